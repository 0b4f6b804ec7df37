import { describe, expect, test } from "vitest";
import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import { chanceOfDisease } from "../../../../src/rules/world/hazards/common-disease.ts";
import { isContagious } from "../../../../src/rules/world/party/sickness.ts";
import { hero as adventurer, srd, use } from "../../powers/support.js";
import { camp, creature, d6, d20, d100, english, totalling } from "../../support/index.js";
import { household } from "../downtime/support.js";
import { toneOf } from "../support.js";

const DAY = 86_400;
const hero = (options = {}, name = "Ada") => creature(name, { hp: 30, ...options });
const gauges = (table, seat) =>
  gaugesOf(seat.data, table.rules).map(({ label, value }) => `${english(label)} ${value}`);

describe("staged diseases", () => {
  const rules = { "staged-disease": true };
  const infect = (table, disease, seat, route = "certain", dice = []) =>
    table.do("infect", { disease, targets: [seat], route }, { dice });

  test("plague kills on the fourth day, in one step of the clock", async () => {
    const [table, ada] = camp(hero(), { rules });
    await infect(table, "plague", ada, "touch", d20(20));
    expect(isContagious(ada.data)).toBe(true);
    await table.passTime(DAY - 1);
    expect(gauges(table, ada)).toEqual(["Bubonic plague 0"]);
    const card = await table.passTime(2 * DAY + 1, { dice: d20(20, 20, 15) });
    expect(card.sum("Bubonic plague").total).toBe(18);
    expect([ada.unconscious, ada.has("dead"), ada.has("buboScarred")]).toEqual([true, false, true]);
    expect((await table.passTime(30 * DAY, { dice: d20(20, 20) })).text).toContain("contagious for a week");
    expect([ada.has("dead"), ada.has("diseased")]).toEqual([true, false]);
  });

  test("smallpox rises to a coma, falls back, and leaves ten years of immunity", async () => {
    const [table, ada] = camp(hero(), { rules });
    await infect(table, "smallpox", ada, "air", d20(14));
    await table.passTime(20 * DAY, { dice: [d20(14), d20(16), d20(20, 16), d20(1, 1)], settle: false });
    expect([gauges(table, ada), ada.unconscious]).toEqual([["Smallpox 4"], true]);
    const mending = await table.passTime(16 * DAY, { dice: [d20(17, 17), d20(17, 17), d20(17), d20(15)] });
    expect(toneOf(mending, "stage 1")).toBe("good");
    expect([ada.has("diseased"), ada.unconscious]).toEqual([false, false]);
    await table.passTime(3600 * DAY);
    expect((await infect(table, "smallpox", ada)).text).toContain("immune");
    await table.passTime(50 * DAY);
    expect((await infect(table, "smallpox", ada)).text).toContain("infected");
  });

  test("care and gloves guard against a touch", async () => {
    const [table, ada] = camp(hero({ gear: [srd("Gloves of Missile Snaring")] }), { rules });
    await infect(table, "smallpox", ada, "careful", d20(15));
    await infect(table, "smallpox", ada, "careful", [d20(14), d20(2, 15)]);
    expect(ada.has("diseased")).toBe(false);
  });

  test("Lesser Restoration cures smallpox, but not plague", async () => {
    const priest = adventurer("Cleric", 3, { name: "Bo", wis: 16, has: ["Lesser Restoration"] });
    const [table, ada, bo] = camp(hero(), priest, { rules });
    for (const disease of ["plague", "smallpox"]) await infect(table, disease, ada);
    const card = await use(table, bo, "Lesser Restoration", ada, { variant: "diseased" });
    expect(card.text).toContain("level 5 or more");
    expect(gauges(table, ada)).toEqual(["Bubonic plague 0"]);
  });

  test("refusals, Undo, and the rule switched off", async () => {
    const [table, ada] = camp(hero(), { rules });
    const before = table.snapshot();
    await expect(infect(table, "plague", ada, "air")).rejects.toThrow("notAirborne");
    const card = await infect(table, "plague", ada);
    await table.passTime(DAY);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
    await infect(table, "plague", ada);
    await table.setRules({});
    expect((await table.passTime(9 * DAY)).lines).toEqual([]);
    await expect(infect(table, "plague", ada)).rejects.toThrow("ruleIsOff");
  });

  test("the sheet says what the stage does, and a second exposure adds nothing", async () => {
    const [table, ada] = camp(hero(), { rules });
    await infect(table, "smallpox", ada);
    await table.passTime(4 * DAY);
    expect((await infect(table, "smallpox", ada)).text).toContain("has it already");
    expect(gaugesOf(ada.data, table.rules).map(({ note }) => english(note))).toEqual([expect.stringMatching(/^Fever/)]);
  });

  test("a second bout of smallpox gives ten more years", async () => {
    const [table, ada] = camp(hero(), { rules });
    for (const years of [10, 9]) {
      await infect(table, "smallpox", ada);
      await table.passTime((years * 365 + 4) * DAY, { dice: d20(20) });
    }
    expect((await infect(table, "smallpox", ada)).text).toContain("immune");
  });
});

describe("the weekly disease", () => {
  const rules = { disease: true };
  const risk = (table, seat, dice, factors = []) => table.do("testHealth", { targets: [seat], factors }, { dice });

  test.each([
    ["outbreak", 16],
    ["warfare", 8],
    ["exposure", 7],
    ["dungeon", 6],
  ])("%s makes it %i in 100", async (factor, chance) => {
    const [table, ada] = camp(hero(), { rules });
    await risk(table, ada, d100(chance + 1), [factor]);
    const before = table.snapshot();
    const card = await risk(table, ada, [d100(chance), d6(4, 4)], [factor]);
    expect(ada.has("diseased")).toBe(true);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    [3, 3, ["Grave disease 21"]],
    [7, 3, ["Grave disease 21"]],
    [8, 1, ["Mild disease 7"]],
    [11, 1, ["Mild disease 7"]],
    [12, 0, []],
  ])("a severity of %i", async (total, exhaustion, shown) => {
    const [table, ada] = camp(hero({ con: 12 }), { rules });
    await risk(table, ada, [d100(1), totalling(2, 6, total - 1)]);
    expect([ada.exhaustion, gauges(table, ada), ada.has("poisoned")]).toEqual([exhaustion, shown, total === 12]);
  });

  test("a paladin is all but safe", async () => {
    const [table, ada] = camp(adventurer("Paladin", 1), { rules });
    expect((await risk(table, ada, [], ["warfare", "exposure"])).lines).toEqual(["Stays healthy"]);
    expect((await risk(table, ada, d100(2), ["outbreak"])).sum("Chance of disease").total).toBe(1);
  });

  test("a 2 kills in 1d6 weeks", async () => {
    const [table, ada] = camp(hero(), { rules });
    await risk(table, ada, [d100(1), d6(1, 1), d6(2)]);
    await table.passTime(14 * DAY - 1);
    expect(ada.has("dead")).toBe(false);
    expect(ada.exhaustion).toBe(0);
    await table.passTime(1);
    expect([ada.has("dead"), ada.has("diseased")]).toEqual([true, false]);
  });

  test("a rest makes the roll once a week, and bed rest cures", async () => {
    const [table, ada] = camp(hero(), { rules });
    const rest = (days, dice) => table.do("partyRest", { kind: "full", days, members: [{ actor: ada.id }] }, { dice });
    await rest(1, [d100(1), d6(4, 4)]);
    await rest(6);
    expect([ada.exhaustion, gauges(table, ada)]).toEqual([1, ["Mild disease 1"]]);
    await rest(1, d100(2));
    expect(ada.has("diseased")).toBe(false);
  });

  test("it is refused while off", async () => {
    const [table, ada] = camp(hero());
    await expect(risk(table, ada)).rejects.toThrow("ruleIsOff");
  });

  test.each([
    ["wretched", 6],
    ["modest", 1],
    ["aristocratic", -1],
  ])("a %s life makes it %i", (lifestyle, chance) => {
    expect(chanceOfDisease(hero({ gear: [household({ lifestyle })] }), []).total).toBe(chance);
  });

  test.each(["sanitized", "upperPlanes"])("%s takes 5 off", async (factor) => {
    const [table, ada] = camp(hero(), { rules });
    expect((await risk(table, ada, d100(99), ["outbreak", factor])).sum("Chance of disease").total).toBe(11);
  });

  test("its exhaustion comes on top of what there was", async () => {
    const [table, ada] = camp(hero({ exhaustion: 1 }), { rules });
    await risk(table, ada, [d100(1), d6(4, 4)]);
    expect(ada.exhaustion).toBe(2);
  });

  test("a passing illness ends after a day, or with a full rest of 12 hours", async () => {
    const [table, ada] = camp(hero(), { rules });
    await risk(table, ada, [d100(1), d6(6, 6)]);
    await table.passTime(DAY);
    expect(ada.has("poisoned")).toBe(false);
    await table.setRules({ ...rules, "body-grit": true, rests: true });
    await risk(table, ada, [d100(1), d6(6, 6)]);
    await table.do("partyRest", { kind: "full", advance: false, members: [{ actor: ada.id }] });
    expect(ada.has("poisoned")).toBe(false);
  });

  test("the healthy roll once in each week of rest", async () => {
    const [table, ada] = camp(hero(), { rules });
    for (const days of [7, 7]) {
      await table.do("partyRest", { kind: "full", days, members: [{ actor: ada.id }] }, { dice: d100(2) });
      expect(ada.has("diseased")).toBe(false);
    }
  });
});
