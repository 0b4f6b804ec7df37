import { expect, test } from "vitest";
import { newSpells } from "../../../../packs/lore/index.ts";
import {
  checkAmount,
  checkBoonValue,
  checkCircumstances,
  checkEffectValue,
} from "../../../../src/rules/powers/check-values.ts";
import { d4, d6, d12, d20, d100, spent, study, use } from "./support.js";

const FAILS = { dice: [d20(2)] };

test.each(newSpells.documents)(
  "$name can be read, is cast and undone, and is refused while the rule is off",
  async ({ name, system: { power } }) => {
    for (const { formula } of power.amounts) checkAmount(formula);
    for (const effect of power.effects) checkEffectValue(effect);
    for (const boon of power.grants) {
      checkBoonValue(boon, true);
      checkCircumstances(boon.when, []);
    }
    const [table, mage, foe] = study(name, { level: 15 });
    const before = table.snapshot();
    await table.undo(await use(table, mage, name, foe, { dice: { Whim: [d100(1)] }[name] }));
    expect(table.snapshot()).toEqual(before);
    await table.setRules({});
    await expect(use(table, mage, name, foe)).rejects.toThrow();
  },
);

test.each([
  ["Tongue-Tied", "Light"],
  ["Fumble Fingers", "Fire Bolt"],
  ["Sticky Fingers", "Light"],
])("%s stops %s, and a save is proof for ten minutes", async (name, stopped) => {
  const [table, mage, foe] = study(name, { foe: { casts: [stopped] } });
  await use(table, mage, name, foe, { dice: [d20(11)] });
  await table.passTime(599);
  await expect(use(table, mage, name, foe)).rejects.toThrow();
  await table.passTime(1);
  await use(table, mage, name, foe, { dice: [d20(10)] });
  expect(foe.has("shruggedOff")).toBe(false);
  await expect(use(table, foe, stopped, mage)).rejects.toThrow();
});

test("Boggle wastes a casting but not its slot, for a round to each point of proficiency", async () => {
  const [table, mage, foe] = study("Boggle", { foe: { casts: ["Mage Armor"] } });
  await use(table, mage, "Boggle", foe);
  await table.passTime(17);
  await use(table, foe, "Mage Armor", foe, { dice: [d20(10)] });
  expect([spent(foe, "spell1"), foe.system.conditions.length]).toEqual([0, 1]);
  await use(table, foe, "Mage Armor", foe, { dice: [d20(11)] });
  await table.passTime(1);
  expect([spent(foe, "spell1"), foe.system.conditions.map(({ origin }) => origin.name)]).toEqual([1, ["Mage Armor"]]);
});

test("Bend Arrow and Bolt turns a ranged hit into a miss, for a slot", async () => {
  const [table, mage, foe] = study("Bend Arrow and Bolt", { foe: { casts: ["Fire Bolt"] } });
  table.startCombat();
  const { hp } = mage;
  await use(table, foe, "Fire Bolt", mage, { dice: [d20(15)], choices: ["bendMissile"] });
  expect([mage.hp, spent(mage, "spell1"), mage.has("reactionSpent")]).toEqual([hp, 1, true]);
});

test.each([
  ["sp", [2, 11], true],
  ["ep", [11], true],
  ["gp", [11, 2], false],
])("Coin a Phrase with %s", async (coin, dice, saves) => {
  const [table, mage, foe] = study("Coin a Phrase");
  const cards = await use(table, mage, "Coin a Phrase", foe, { choices: [coin], dice: [d20(...dice)] });
  expect(cards.sum("Charisma").total >= 11).toBe(saves);
});

test.each([
  [13, 1],
  [12, 0],
])("Entropy at %i against 10 and a 2nd-level spell spends %i slots", async (die, slots) => {
  const [table, mage, foe] = study("Entropy");
  await use(table, mage, "Entropy", foe, { choices: ["2"], dice: [d20(die, 10)] });
  expect([spent(mage, "spell2"), mage.system.conditions.length]).toEqual([slots, slots]);
});

test("Protection from Cantrips stops a cantrip's attack and its save", async () => {
  const [table, mage, foe] = study("Protection from Cantrips", { foe: { casts: ["Fire Bolt", "Acid Splash"] } });
  await use(table, mage, "Protection from Cantrips");
  expect((await use(table, foe, "Fire Bolt", mage)).waiting).toEqual([]);
  await use(table, foe, "Acid Splash", [mage, foe], { dice: [d6(4), d20(2)] });
  expect([mage.hp, foe.hp]).toEqual([mage.system.attributes.hp.max, 96]);
});

test("Shadow of Misfortune has advantage on the cursed", async () => {
  const [table, mage, foe] = study(["Shadow of Misfortune", "Bane"]);
  await use(table, mage, "Bane", foe, { dice: [d4(1), d20(2)] });
  await use(table, mage, "Shadow of Misfortune", foe, { dice: [d20(2, 9), d4(1, 2, 3, 4)] });
  expect(foe.hp).toBe(90);
});

test("Warp Wood withers a plant, and takes 4 off a weapon", async () => {
  const [grove, druid, tree] = study("Warp Wood", { foe: { type: "plant" } });
  await use(grove, druid, "Warp Wood", tree, { choices: ["Wither it"], dice: [d6(1, 1, 1, 1, 1)] });
  const [table, mage, foe] = study("Warp Wood");
  await use(table, mage, "Warp Wood", foe, { choices: ["Warp the Mace"] });
  const cards = await table.attack(foe, "Mace", mage, { dice: [d20(9)] });
  expect([tree.hp, cards.sum("Attack").total]).toEqual([95, 7]);
});

test.each([
  [1, 25, "comes true"],
  [1, 26, "Nothing"],
  [3, 35, "comes true"],
])("Whim at level %i on %i", async (level, die, said) => {
  const [table, mage] = study("Whim");
  expect((await use(table, mage, "Whim", [], { level, dice: [d100(die)] })).text).toContain(said);
});

test("Know Alignment rolls Insight for each aura", async () => {
  const [table, mage, foe] = study("Know Alignment");
  await use(table, mage, "Know Alignment");
  expect((await use(table, mage, "Know Alignment", foe, { again: true, ...FAILS })).text).toMatch(/aura.*Insight.*10/s);
});

test("the vacuum burns each round, calls for a save from the second and kills in the sixth", async () => {
  const [table, mage, foe] = study("Magnificent Vacuum", { level: 15, foe: { con: 30 } });
  await use(table, mage, "Magnificent Vacuum", foe);
  table.startCombat();
  await table.startTurn(foe);
  await table.endTurn(foe, { dice: [d12(7)] });
  expect(foe.hp).toBe(93);
  for (const threat of ["incapacitated", "blinded", "stunned", "paralyzed"]) {
    await table.startTurn(foe, { dice: [d20(2)] });
    expect(foe.has(threat), threat).toBe(true);
  }
  await table.startTurn(foe);
  expect(foe.has("dead")).toBe(true);
});

test("Sanitize gives a hit point, and advantage to whoever treats its target", async () => {
  const [table, mage, foe] = study("Sanitize", { rules: { wounds: true }, foe: { kind: "character" } });
  table.startCombat();
  await table.give(foe, "wounds", "slashing");
  await use(table, mage, "Sanitize", foe);
  const cards = await table.do("stopBleeding", { actor: mage, patient: foe }, { dice: [d20(2, 3)] });
  expect([foe.temp, JSON.stringify(cards.records).includes('{"label":"Sanitize","sign":1}')]).toEqual([1, true]);
});
