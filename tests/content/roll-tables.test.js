import { expect, test } from "vitest";
import { PACKS, packItem } from "../../packs";
import { english } from "../../scripts/english.ts";
import { FORTUNE_TABLES } from "../../src/rules/content/fortune";
import { INJURY_TABLES } from "../../src/rules/content/injuries";
import { SEVERITY_TABLES } from "../../src/rules/content/severity";
import { rowCovering } from "../../src/rules/content/types";
import { DAMAGE_TYPES } from "../../src/rules/vocabulary";

const { documents } = PACKS.find((pack) => pack.name === "tables");
const table = (start) => documents.find(({ name }) => name.toLowerCase().startsWith(start));
const draw = ({ results }, total) => results.filter(({ range }) => range[0] <= total && total <= range[1]);

test.each(DAMAGE_TYPES)("the %s table draws the injury that the rules would, past both ends too", (type) => {
  for (let total = -10; total <= 45; total++) {
    const { key, name, text } = rowCovering(INJURY_TABLES[type], total);
    const documentUuid = `Compendium.grit-and-glory.injuries.Item.${packItem(key)._id}`;
    expect(draw(table(type), total)).toMatchObject([
      { name: english(name), type: "document", documentUuid, description: `<p>${english(text)}</p>` },
    ]);
  }
});

test.each([1, 2, 3, 4])("Severity %i has the rules' dice and ranges", (level) => {
  const { count, faces, rows } = SEVERITY_TABLES[level - 1];
  expect(table(`severity ${level}`)).toMatchObject({
    formula: `${count}d${faces}`,
    results: rows.map(({ range }) => ({ range })),
  });
});

test.each([
  [1, 4, "Escalate", /Severity 2/],
  [1, 12, "Minor", /higher of 2d20.*proficient/],
  [2, 6, "Major", /1d20 and add nothing/],
  [4, 1, "Mortal Wound", /three rounds/],
  [4, 4, "Extreme", /lower of 2d12/],
  [4, 6, "Medium", /lower of 2d20.*Constitution modifier/],
])("Severity %i, total %i, reads %s", (level, total, name, text) => {
  expect(draw(table(`severity ${level}`), total)).toMatchObject([{ name, description: expect.stringMatching(text) }]);
});

test.each([
  ["weapon criticals", "weaponCritical"],
  ["weapon fumbles", "weaponFumble"],
  ["spell criticals", "spellCritical"],
  ["spell fumbles", "spellFumble"],
])("%s have the rules' rows", (name, key) => {
  const results = FORTUNE_TABLES[key].map(({ range, name, text }) => ({
    range,
    name: english(name),
    description: `<p>${english(text)}</p>`,
  }));
  expect(table(name)).toMatchObject({ formula: "1d100", results });
});
