import { expect, test } from "vitest";
import { catalog } from "../../../../packs/srd/index.ts";
import { presentAc } from "../../../../src/rules/core/armor-class.ts";
import { asRevised } from "../../../../src/rules/reading.ts";
import { concealed } from "../../../../src/rules/world/camp/unidentified.ts";
import { REVISIONS, revises } from "../../../../src/rules/world/lore/revisions.ts";
import { d4, d6, d10, d12, d20, english, spent, srd, study, use } from "./support.js";

test.each(Object.keys(REVISIONS))(
  "%s is a shipped spell with words for its change, and stays as it is stored",
  (key) => {
    const stored = catalog.find("spell", key);
    expect(english(revises(stored).note)).toMatch(/\.$/);
    expect(stored).toEqual(catalog.find("spell", key));
  },
);

test.each([
  ["Arcane Sword", ({ level }) => level, 7, 6],
  ["Resistance", ({ power }) => power.concentration, true, false],
  ["Enthrall", ({ power }) => power.seconds, 60, 600],
  ["Acid Arrow", ({ power }) => power.amounts[1].formula, "2d4", "4d4"],
  ["Find Familiar", ({ power }) => power.minutes, 60, 240],
  ["Animal Messenger", ({ power }) => power.grants[0]?.value, undefined, "10"],
  ["Druidcraft", ({ power }) => power.grants[0]?.key, undefined, "advantage"],
])("%s is changed only under the rule", (name, read, plain, changed) => {
  const figures = [false, true].map((spells) => {
    const [table, mage] = study(name, { rules: { spells } });
    return read(asRevised(mage.data, mage.item(name), table.rules).system);
  });
  expect(figures).toEqual([plain, changed]);
});

test.each([
  ["Barkskin", { cold: 8, slashing: 8, fire: 10, psychic: 10 }],
  ["Stoneskin", { fire: 6, slashing: 1, psychic: 10 }],
  ["Mage Armor", { psychic: 9 }],
  ["Shield of Faith", { fire: 9 }],
  ["Warding Bond", { fire: 4 }],
])("%s leaves %o of 10 damage, until the rule is off", async (name, left) => {
  const [table, mage, foe] = study(name, { level: 7 });
  await use(table, mage, name, foe);
  const taken = async (type) => {
    const { hp } = foe;
    await table.damage(foe, 10, type);
    return hp - foe.hp;
  };
  for (const [type, amount] of Object.entries(left)) expect(await taken(type), type).toBe(amount);
  await table.setRules({ wounds: false, injuries: false });
  expect(await taken("cold")).toBe(name === "Warding Bond" ? 5 : 10);
});

test("Shield takes 5 off force", async () => {
  const [table, mage] = study("Shield");
  await use(table, mage, "Shield");
  const { hp } = mage;
  await table.damage(mage, { force: 7, fire: 3 });
  expect(hp - mage.hp).toBe(4);
});

test("Mage Armor is 10 and the caster's proficiency, and Arcane Sword takes a 6th-level slot", async () => {
  const [table, mage, foe] = study(["Mage Armor", "Arcane Sword"], { level: 11 });
  await use(table, mage, "Mage Armor", foe);
  await use(table, mage, "Arcane Sword");
  expect([presentAc(foe.data, foe.figures.defense, table.rules).total, spent(mage, "spell6")]).toEqual([14, 1]);
});

test("Bane's own save loses 1d4", async () => {
  const [table, mage, foe] = study("Bane");
  await use(table, mage, "Bane", foe, { dice: [d4(2), d20(12)] });
  expect(foe.has("affected")).toBe(true);
});

test("Color Spray blinds whatever the hit points, a round for each level", async () => {
  const [table, mage, foe] = study("Color Spray");
  await use(table, mage, "Color Spray", foe, { level: 3, dice: [d20(2)] });
  await table.passTime(17);
  expect(foe.has("blinded")).toBe(true);
  await table.passTime(1);
  expect(foe.has("blinded")).toBe(false);
});

test("Counterspell feeds back 1d4 a level, and water scours an elemental", async () => {
  const [table, mage, foe] = study(["Counterspell", "Create or Destroy Water"], { foe: { type: "elemental" } });
  await use(table, mage, "Counterspell", foe, { choices: ["Stopped level 2"], dice: [d4(3, 4)] });
  await use(table, mage, "Create or Destroy Water", foe, {
    level: 2,
    choices: ["Scour fire or water"],
    dice: [d12(4, 6), d20(11)],
  });
  expect(foe.hp).toBe(88);
});

test("Enhance Ability adds 2 to the score, and Lesser Restoration lifts exhaustion", async () => {
  const [table, mage, foe] = study(["Enhance Ability", "Lesser Restoration"], { foe: { exhaustion: 2 } });
  await use(table, mage, "Enhance Ability", foe, { variant: "wis" });
  expect(foe.system.conditions[0].origin.boons).toContainEqual({ key: "scoreBonus", value: "wis 2", when: "" });
  await use(table, mage, "Lesser Restoration", foe, { variant: "exhausted" });
  expect(foe.exhaustion).toBe(1);
});

test("a goodberry is a bonus action, gains nothing from Disciple of Life, and needs an eater who is awake", async () => {
  const [table, mage, foe] = study("Goodberry", {
    className: "Cleric",
    more: ["Disciple of Life"],
    foe: { hurtTo: 50 },
  });
  await use(table, mage, "Goodberry");
  table.startCombat();
  await use(table, mage, "Goodberry", foe, { again: true });
  expect([foe.hp, mage.has("bonusSpent")]).toEqual([51, true]);
  await table.switchOn(foe, "unconscious");
  await expect(use(table, mage, "Goodberry", foe, { again: true })).rejects.toThrow();
});

test("a fumbled Inflict Wounds lands on its caster", async () => {
  const [table, mage, foe] = study("Inflict Wounds");
  const { hp } = mage;
  await use(table, mage, "Inflict Wounds", foe, { dice: [d20(1), d10(1, 2, 3)] });
  expect([hp - mage.hp, foe.hp]).toEqual([6, 100]);
});

test("a familiar lends hit points, and its death hurts by tier", async () => {
  const [table, mage] = study("Find Familiar");
  await expect(table.act(mage, "familiarDies")).rejects.toThrow();
  await use(table, mage, "Find Familiar");
  expect([mage.temp, mage.system.conditions[0].origin.hitPoints]).toEqual([3, 3]);
  await table.act(mage, "familiarDies", { dice: [d6(1, 1)] });
  expect([mage.temp, mage.has("stunned"), mage.has("affected")]).toEqual([1, true, false]);
});

test.each([
  ["common", 5],
  ["uncommon", 8],
  ["rare", 12],
  ["veryRare", 15],
  ["legendary", 20],
])("Identify needs, for what is %s, %i", async (rarity, dc) => {
  const [table, mage] = study("Identify", { more: [concealed(srd("Ring of Protection", { rarity }), "Ring")] });
  const { hp } = mage;
  await use(table, mage, "Identify", [], { dice: [d20(dc - 1), d4(2)] });
  expect([hp - mage.hp, (await use(table, mage, "Identify")).waiting]).toEqual([2, []]);
  await table.passTime(86400);
  await use(table, mage, "Identify", [], { dice: [d20(dc)] });
  expect(mage.item("Ring of Protection").system.secret).toBeNull();
});
