import { expect, test } from "vitest";
import { d4, d8, d10, d20, item } from "../support/index.js";
import { duel, outcome, ruling } from "./support.js";

const offHand = { using: "Dagger", maneuver: "offHand" };

test("an off-hand attack follows a light weapon's, for a bonus action and with no ability modifier", async () => {
  const { attack, hero, lost } = duel(["Shortsword", "Dagger"], { hero: { str: 16 } });
  expect(await ruling(attack([], offHand))).toBe("it follows an attack made this turn");
  await attack([d20(2)]);
  await attack([d20(8), d4(3)], offHand);
  expect([lost(), hero.has("bonusSpent")]).toEqual([3, true]);
});

test.each([
  [["Mace", "Dagger"], "it takes a second light melee weapon in hand"],
  [["Shortsword", "Dagger", "Shield"], "it takes two free hands"],
])("there is no off-hand attack with %j", async (gear, said) => {
  const { attack } = duel(gear);
  await attack([d20(2)]);
  expect(await ruling(attack([], offHand))).toBe(said);
});

test("an off-hand attack from a buckler's hand gives up its AC until the next turn", async () => {
  const { table, attack, hero, acOf } = duel(["Shortsword", "Dagger", "Buckler"]);
  await attack([d20(2)]);
  expect(acOf(hero)).toBe(11);
  await attack([d20(2)], offHand);
  expect(acOf(hero)).toBe(10);
  await table.startTurn(hero);
  expect(acOf(hero)).toBe(11);
});

test("a buckler's AC can be kept by attacking with disadvantage", async () => {
  const { attack, hero, acOf } = duel(["Longsword", "Buckler"]);
  expect([outcome(await attack([d20(15, 3)], { keepGuard: true })), acOf(hero)]).toEqual(["Miss", 11]);
});

test("a Versatile weapon cannot take both hands beside a shield", async () => {
  expect(await ruling(duel(["Warhammer", "Shield"]).attack([], { twoHanded: true }))).toBe("it takes two free hands");
});

test("a destroyed shield cannot bash", async () => {
  expect(await ruling(duel(item("Shield", { wear: 2 })).attack())).toBe("Hero no longer has that weapon.");
});

const stance = { "two-handed-strength": true };

test.each([
  [12, 1],
  [14, 1],
  [16, 2],
  [20, 3],
  [26, 4],
])("at Strength %i the two-handed stance adds %i damage", async (str, extra) => {
  const { attack, act, lost } = duel("Longsword", { hero: { str }, rules: stance });
  await act("powerStance");
  await attack([d20(7), d10(1)]);
  expect(lost()).toBe(1 + (str - 10) / 2 + extra);
});

test("the stance adds nothing to a one-handed blow, and bars Combat Options", async () => {
  const { attack, act, lost } = duel("Warhammer", { hero: { str: 16 }, rules: stance });
  await act("powerStance");
  await attack([d20(7), d8(1)]);
  expect([lost(), await ruling(attack([], { maneuver: "powerAttack" }))]).toEqual([
    4,
    "it is held back: Two-handed stance",
  ]);
});

test("a planted shield shelters one ally, can be turned to another, and is no help against a flanker", async () => {
  const { table, act, hero, foe, other, acOf } = duel("Tower Shield", { hero: { str: 15 } });
  await act("plantShield", [], { target: other });
  expect([acOf(hero), acOf(other)]).toEqual([15, 12]);
  const save = await table.do("test", { actor: hero, test: { kind: "save", ability: "dex" } }, { dice: [d20(10)] });
  expect(save.sum("Dexterity").total).toBe(15);
  const flank = await table.attack(foe, "unarmed", hero, { flanking: true, dice: [d20(2, 2)] });
  expect(flank.sum("Armor Class").total).toBe(10);
  await act("plantShield", [], { target: foe });
  expect([acOf(other), acOf(foe)]).toEqual([10, 12]);
  await act("liftShield");
  expect([acOf(hero), acOf(foe)]).toEqual([14, 10]);
});
