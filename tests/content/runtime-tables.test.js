import { describe, expect, test } from "vitest";
import { english } from "../../scripts/english.ts";
import { FORTUNE_TABLES } from "../../src/rules/content/fortune";
import { INJURY_TABLES } from "../../src/rules/content/injuries";
import { SEVERITY_TABLES } from "../../src/rules/content/severity";
import { rowCovering } from "../../src/rules/content/types";
import { DAMAGE_TYPES } from "../../src/rules/vocabulary";

const span = ([low, high]) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const totalsOf = (rows) => rows.flatMap((row) => span(row.range));
const keysOf = (rows) => new Set(rows.map((row) => row.key));

describe("injury tables", () => {
  test.each(DAMAGE_TYPES)("%s has nine injuries that cover the d20 once", (type) => {
    const rows = INJURY_TABLES[type];
    expect(rows).toHaveLength(9);
    expect(totalsOf(rows)).toEqual(span([1, 20]));
    for (const row of rows) expect(row.key).toMatch(new RegExp(`^${type}(-[a-z]+)+$`));
  });

  test("each of the 117 injuries has its own key", () => {
    expect(keysOf(Object.values(INJURY_TABLES).flat()).size).toBe(117);
  });

  test.each([
    ["slashing", 14, "Festering Wound", /10 successful DC 15 Medicine.*once a day/],
    ["slashing", -3, "Lose an Eye", /blinded/],
    ["slashing", 27, "Minor Scar", /6th level/],
    ["bludgeoning", 2, "Broken Leg", /8 weeks/],
    ["bludgeoning", 6, "Broken Ribs", /DC 10 Constitution.*10 days/],
    ["acid", 7, "Major Neuralgia", /DC 15 Constitution.*20 days/],
    ["cold", 15, "Minor Neuralgia", /DC 10 Constitution.*10 days/],
    ["poison", 5, "Minor Kidney Failure", /DC 10 Constitution.*6 successful.*once a week/],
    ["lightning", 5, "Arc Flash", /fire table/],
    ["psychic", 16, "Minor Headaches", /any healing magic/],
    ["thunder", 16, "Minor Headaches", /6th level/],
  ])("%s %i is %s", (type, total, name, text) => {
    const row = rowCovering(INJURY_TABLES[type], total);
    expect([english(row.name), english(row.text)]).toEqual([name, expect.stringMatching(text)]);
  });
});

describe("Severity tables", () => {
  test("they roll 4d6, 3d8, 2d6 and 1d12, and cover each total once", () => {
    expect(SEVERITY_TABLES.map(({ count, faces }) => `${count}d${faces}`)).toEqual(["4d6", "3d8", "2d6", "1d12"]);
    for (const { count, faces, rows } of SEVERITY_TABLES) expect(totalsOf(rows)).toEqual(span([count, count * faces]));
  });

  test.each([
    [1, 6, "escalate"],
    [1, 12, { grade: "minor", adds: "proficientSave", faces: 20, edge: 1 }],
    [1, 22, { grade: "major", adds: "nothing", faces: 20, edge: 1 }],
    [2, 16, { grade: "medium", adds: "save", faces: 20, edge: 0 }],
    [3, 7, { grade: "minor", adds: "check", faces: 20, edge: 1 }],
    [4, 2, "doom"],
    [4, 3, { grade: "extreme", adds: "nothing", faces: 12, edge: -1 }],
  ])("Severity %i, total %i", (level, total, outcome) => {
    expect(rowCovering(SEVERITY_TABLES[level - 1].rows, total).outcome).toEqual(outcome);
  });

  test("the last table never escalates", () => {
    expect(SEVERITY_TABLES[3].rows.map((row) => row.outcome)).not.toContain("escalate");
  });
});

describe("critical and fumble tables", () => {
  test.each([
    ["weaponCritical", 18],
    ["weaponFumble", 16],
    ["spellCritical", 17],
    ["spellFumble", 16],
  ])("%s has %i distinct rows that cover the d100 once", (key, count) => {
    expect(FORTUNE_TABLES[key]).toHaveLength(count);
    expect(keysOf(FORTUNE_TABLES[key]).size).toBe(count);
    expect(totalsOf(FORTUNE_TABLES[key])).toEqual(span([1, 100]));
  });

  test.each([
    ["weaponCritical", 75, /prone/],
    ["weaponFumble", 95, /2d6.*DC 15/],
    ["weaponFumble", 80, /surprised/],
    ["spellCritical", 79, /10d8/],
    ["spellFumble", 80, /last in initiative/],
  ])("%s %i", (key, total, text) => {
    expect(english(rowCovering(FORTUNE_TABLES[key], total).text)).toMatch(text);
  });
});
