import { expect, test } from "vitest";
import { d4, d6, d8, d10, d20, item } from "../support/index.js";
import { buttons, duel, outcome, ruling, withProperty } from "./support.js";

const fixed = (flat, natural) => ({ kind: "npc", system: { attributes: { ac: { flat, natural } } } });
const bonusOf = async (weapon, foe) => (await duel(weapon, { foe }).attack([d20(2)])).sum("Attack roll").total - 4;

test.each([
  [14, 1],
  [15, 2],
  [16, 2],
  [17, 3],
  [18, 3],
  [19, 6],
])("at Strength %i a Slow weapon makes %i of six attacks", async (str, allowed) => {
  const { attack } = duel("Maul", { hero: { str } });
  const rulings = [];
  for (let tries = 0; tries < 6; tries++) rulings.push(await ruling(attack()));
  expect(rulings.filter((said) => said === "allowed")).toHaveLength(allowed);
});

test("Slow counts opportunity attacks, until the wielder's next turn", async () => {
  const { table, hero, attack } = duel("Maul");
  await attack([d20(2)]);
  expect(await ruling(attack([], { opportunity: true }))).toMatch(/Slow/);
  await table.startTurn(hero);
  expect(await ruling(attack())).toBe("allowed");
});

test.each([
  ["a cuirass", "Ring Mail", [d20(11), d4(4)], 2],
  ["a jack", "Boiled Leather", [d20(11), d4(4)], 4],
  ["a hauberk on an exceptional hit", "Hide Tunic", [d20(19), d4(4)], 4],
  ["a hauberk on a critical", "Chain Shirt", [d20(20), d4(2, 2)], 4],
])("4 damage from a Weak weapon against %s", async (_, armor, dice, taken) => {
  const { attack, lost } = duel("Whip", { foe: { gear: [armor] } });
  await attack(dice);
  expect(lost()).toBe(taken);
});

test.each([
  ["armor AC 12, whatever Dexterity and a shield add", { dex: 14, gear: ["Chain Shirt", "Shield"] }, 1],
  ["armor AC 13", { gear: ["Chain Shirt", "Aketon"] }, 0],
  ["armor that magic raises to AC 13", { gear: [item("Chain Shirt", { magicBonus: 1 })] }, 0],
  ["natural armor", fixed(11, true), 0],
])("Sharp (1) against %s", async (_, foe, bonus) => {
  expect(await bonusOf("Talon Spear", foe)).toBe(bonus);
});

test.each([
  ["natural armor of 15", fixed(15, true), 2],
  ["natural armor of 14", fixed(14, true), 0],
  ["mail that is not Hard", { gear: ["Chainmail"] }, 0],
])("Sundering (2) against %s", async (_, foe, bonus) => {
  expect(await bonusOf("Mace", foe)).toBe(bonus);
});

test("Sundering adds nothing to damage", async () => {
  const { attack, lost } = duel("Mace", { foe: { gear: ["Breastplate"] } });
  await attack([d20(9), d8(4)]);
  expect(lost()).toBe(4);
});

test("a technique takes proficiency", async () => {
  expect(await bonusOf(item("Mace", { proficient: false }), { gear: ["Breastplate"] })).toBe(-2);
});

test("Finesse on a weapon that is not Light takes Strength 11", async () => {
  const total = async (str) => (await duel("Rapier", { hero: { str, dex: 16 } }).attack([d20(2)])).sum("Attack").total;
  expect([await total(10), await total(11)]).toEqual([4, 7]);
});

test("a hit by only 4 offers no trip", async () => {
  expect(buttons(await duel("Crook").attack([d20(12), d4(1, 1)]))).toEqual([]);
});

test("the other end is offered after the Attack action, and not after an opportunity attack", async () => {
  const { attack } = duel("Dire Flail");
  expect(buttons(await attack([d20(2)]))).toEqual(["Strike with the other end"]);
  expect(buttons(await attack([d20(2)], { opportunity: true }))).toEqual([]);
});

test("a sweep that misses its first target misses the second", async () => {
  const { attack, foe, other, lost } = duel("Waraxe", { foe: { gear: ["Chainmail"] } });
  const card = await attack([d20(9)], { at: [foe, other], maneuver: "sweep" });
  expect([card.lines.includes("Miss (Sweeping)"), lost(other)]).toEqual([true, 0]);
});

test.each([
  ["Sabre", "without Reach the target is too low to strike from the saddle"],
  ["Combat Lance", "allowed"],
])("a Mounted Strike with a %s on a prone foe", async (weapon, said) => {
  const { table, hero, foe, attack } = duel(weapon);
  await table.switchOn(hero, "mounted");
  await table.switchOn(foe, "prone");
  expect(await ruling(attack([], { maneuver: "rideDown" }))).toBe(said);
});

test("an armored glove beats down only a defenseless foe", async () => {
  const { table, foe, attack, lost } = duel("Armored Glove");
  expect(await ruling(attack([], { maneuver: "beatDown" }))).toBe("the target is not defenseless enough");
  await table.switchOn(foe, "restrained");
  await attack([d20(8, 8), d6(5)], { maneuver: "beatDown" });
  expect(lost()).toBe(7);
});

test("a Limit of stationary hinders only after moving", async () => {
  const { attack } = duel(withProperty("Club", "limit", "stationary"));
  expect(outcome(await attack([d20(15)]))).toBe("Hit");
  await attack([d20(2, 2)], { maneuver: "charge" });
  expect(outcome(await attack([d20(15, 3)]))).toBe("Miss");
});

test("taking Aim does not break a Limit of stationary", async () => {
  const { attack, act, foe } = duel([withProperty("Hunter's Bow", "limit", "stationary"), "Arrow"]);
  await act("aim", [], { target: foe });
  expect(outcome(await attack([d20(3, 15)]))).toBe("Hit");
});

test("a critical with a weapon not made for sparing deals its full, lethal damage", async () => {
  const { attack, foe } = duel("Longsword", { foe: { kind: "npc", hp: 8 } });
  await attack([d20(20), d10(4, 4)], { nonlethal: true });
  expect(foe.has("dead")).toBe(true);
});

test("a critical with a Nonlethal weapon still spares", async () => {
  const { attack, foe } = duel("Club", { foe: { kind: "npc", hp: 8 } });
  await attack([d20(20), d8(4, 4), d4(1)], { nonlethal: true });
  expect([foe.unconscious, foe.has("dead")]).toEqual([true, false]);
});

test.each([
  ["a magical +2", { magicBonus: 2 }, 2, 2],
  ["a masterwork +2", { masterwork: 2 }, 0, 2],
  ["an enchanted masterwork +2", { masterwork: 2, magicBonus: 1 }, 2, 2],
])("%s weapon adds to the attack and the damage as the book says", async (_, make, toHit, damage) => {
  const { attack, lost } = duel(item("Club", make));
  const card = await attack([d20(8), d8(1)]);
  expect([card.sum("Attack roll").total - 10, lost() - 1]).toEqual([toHit, damage]);
});
