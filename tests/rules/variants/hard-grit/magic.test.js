import { describe, expect, test } from "vitest";
import { demoEncounter } from "../../../../packs/demo/encounter.ts";
import { DAY, HOUR } from "../../../../src/rules/core/clock.ts";
import { forecastHere } from "../../../../src/rules/forecast/tally.ts";
import { slotsOf } from "../../../../src/rules/powers/slots.ts";
import { camp, hero, item, ogre, refusal, spent, use } from "../../powers/support.js";
import { ON, read, seated, veteran } from "./support.js";

const HIGH = { ...ON, "high-magic": true };
const SPELLS = [
  "Mage Armor",
  "Haste",
  "Greater Invisibility",
  "Ice Storm",
  "Telekinesis",
  "True Seeing",
  "Teleport",
  "Foresight",
];
const slots = (creature) =>
  slotsOf(creature)
    .slice(0, 9)
    .map(({ max }) => max)
    .join("");
const staff = (rarity, value, more) =>
  item("Quarterstaff", { rarity, boons: [{ when: "", key: "spellSlot", value: String(value) }], ...more });

async function wizard(rules, { int = 20, has = [] } = {}) {
  const [table, ...seats] = camp(hero("Wizard", 11, { int, has: [...SPELLS, ...has] }), ogre(), { seed: 1 });
  await table.setRules(rules);
  return [table, ...seats];
}

test("spells stop at 3rd level", async () => {
  const [table, mage] = await wizard(ON, { has: [staff("rare", 4)] });
  expect(slots(mage.data)).toBe("432000000");
  expect(await refusal(() => use(table, mage, "Greater Invisibility", mage))).toMatch(/no spell above 3rd/);
  await use(table, mage, "Haste", mage);
  expect(spent(mage, "spell3")).toBe(1);
});

test("Spellcasting Limits asks for 10 + the spell's level", async () => {
  const limits = { ...ON, "spellcasting-limits": true };
  const [table, mage] = await wizard(limits, { int: 12 });
  expect(await refusal(() => use(table, mage, "Haste", mage))).toMatch(/takes Intelligence 13/);
  await use(table, mage, "Mage Armor", mage, { slot: "spell3" });
  const [other, abler] = await wizard(limits, { int: 13 });
  await use(other, abler, "Haste", abler);
  expect([spent(mage, "spell3"), spent(abler, "spell3")]).toEqual([1, 1]);
});

describe("High Magic", () => {
  test.each([
    ["uncommon", 4, "433000000"],
    ["rare", 4, "432100000"],
    ["rare", 5, "432100000"],
    ["veryRare", 7, "432001000"],
    ["legendary", 9, "432000001"],
  ])("a %s item with a slot of level %i gives %s", (rarity, level, all) => {
    expect(slots(read(hero("Wizard", 5, { has: [staff(rarity, level)] }), HIGH))).toBe(all);
    expect(slots(read(hero("Wizard", 5, { has: [staff(rarity, level, { equipped: false })] }), HIGH))).toBe(
      "432000000",
    );
  });

  test("an item's slot casts a 4th-level spell, whose concentration needs the item", async () => {
    const [table, mage] = await wizard(HIGH, { has: [staff("rare", 4)] });
    table.startCombat();
    await use(table, mage, "Greater Invisibility", mage);
    await table.startTurn(mage);
    expect([spent(mage, "spell4"), mage.has("concentrating")]).toEqual([1, true]);
    mage.data.items = mage.data.items.filter(({ name }) => name !== "Quarterstaff");
    await table.endTurn(mage);
    await table.startTurn(mage);
    expect([mage.has("concentrating"), mage.has("invisible")]).toEqual([false, false]);
  });

  describe("an item's slot recovers at dawn", () => {
    const longRest = (table, { id }) => table.do("partyRest", { kind: "long", members: [{ actor: id }] });

    test("and not a second before, nor by a rest", async () => {
      const [table, mage] = await wizard(HIGH, { has: [staff("rare", 4)] });
      table.now = 7 * HOUR;
      await use(table, mage, "Haste", mage);
      await use(table, mage, "Greater Invisibility", mage, { settle: false });
      await longRest(table, mage);
      expect([spent(mage, "spell3"), spent(mage, "spell4")]).toEqual([0, 1]);
      await table.passTime(DAY + 6 * HOUR - 1 - table.now);
      expect(spent(mage, "spell4")).toBe(1);
      const dawn = await table.passTime(1);
      expect(spent(mage, "spell4")).toBe(0);
      await table.undo(dawn, { settle: false });
      expect(spent(mage, "spell4")).toBe(1);
    });

    test("in the middle of a night's rest, though it was ticked off by hand", async () => {
      const [table, mage] = await wizard(HIGH, { has: [staff("rare", 4)] });
      table.now = 23 * HOUR;
      mage.data.system.spells.spell4.spent = 1;
      await table.setRules(HIGH);
      await table.passTime(HOUR);
      expect(spent(mage, "spell4")).toBe(1);
      await longRest(table, mage);
      expect(spent(mage, "spell4")).toBe(0);
    });

    test("but one given back by hand earns nothing more", async () => {
      const [table, mage] = await wizard(HIGH, { has: [staff("uncommon", 3)] });
      for (let cast = 0; cast < 3; cast++) await use(table, mage, "Haste", mage);
      mage.data.system.spells.spell3.spent = 0;
      await table.setRules(HIGH);
      await use(table, mage, "Haste", mage);
      await table.passTime(DAY);
      expect(spent(mage, "spell3")).toBe(1);
    });

    test.each([
      ["dawn", 2, (table) => table.passTime(3 * DAY)],
      ["a rest", 1, longRest],
    ])("beside two of the caster's own, so %s leaves %i spent", async (_, left, wait) => {
      const [table, mage] = await wizard(HIGH, { has: [staff("uncommon", 3)] });
      table.now = 7 * HOUR;
      for (let cast = 0; cast < 3; cast++) await use(table, mage, "Haste", mage);
      await wait(table, mage);
      expect(spent(mage, "spell3")).toBe(left);
    });
  });

  test.each([
    ["Greater Invisibility", 3, undefined, "uncommon"],
    ["Telekinesis", 10, "uncommon", "rare"],
    ["True Seeing", 10, "uncommon", "rare"],
    ["Teleport", 30, "rare", "veryRare"],
    ["Foresight", 30, "rare", "veryRare"],
  ])("a ritual of %s takes a circle of %i, and uses it up", async (spell, casters, small, enough) => {
    const [table, mage] = await wizard(HIGH);
    const cast = () => use(table, mage, spell, mage, { slot: "ritual" });
    if (small) await table.act(mage, "gatherCircle", { variant: small });
    expect(await refusal(cast)).toContain(`circle of ${casters} casters`);
    await table.act(mage, "gatherCircle", { variant: enough });
    await cast();
    expect(mage.has("ritualCircle")).toBe(false);
  });

  test("an attack spell is no ritual", async () => {
    const [table, mage, foe] = await wizard(HIGH);
    await table.act(mage, "gatherCircle", { variant: "veryRare" });
    expect(await refusal(() => use(table, mage, "Ice Storm", foe, { slot: "ritual" }))).toMatch(/as a ritual/);
  });
});

test("the forecast fights level 11 characters at level 5", () => {
  const party = ["fighter", "wizard"].map((key) => ({ ...seated(veteran(key, 11)), id: key }));
  const foes = [1, 2, 3].map((n) =>
    ogre({ name: `Ogre ${n}`, str: 20, cr: 5, hp: 70, system: { attributes: { attacks: 2 } } }),
  );
  const wins = (choices) => forecastHere({ ...demoEncounter({ choices, seed: 1, fights: 20 }), party, foes }).win;
  expect(wins({}) - wins(ON)).toBeGreaterThan(0.3);
});
