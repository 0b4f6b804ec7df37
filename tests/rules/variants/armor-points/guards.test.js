import { expect, test } from "vitest";
import { sumOf } from "../../../../src/rules/text.ts";
import { dodging, parrying } from "../../../../src/rules/variants/armor-points/guards.ts";
import {
  acOf,
  ada,
  bandit,
  creature,
  d4,
  d8,
  d20,
  english,
  fight,
  hero,
  lost,
  monster,
  srd,
  under,
  use,
} from "./support.js";

const BODY = d20(10);
const RULES = under("dodge-and-parry", "hit-degree");
const HOLD = { ...RULES, automatic: false };
const offered = (cards) => cards.steps.flatMap(({ ask }) => ask?.options?.map(({ label }) => english(label)) ?? []);

test("Volass fails to parry a 19 with an 18, and takes 4 of 15", async () => {
  const knight = (name) => creature(name, { str: 16, con: 16, hp: 30, gear: ["Full Plate", "Greatsword"] });
  const [table, rejgar, volass] = fight(knight("Rejgar"), knight("Volass"), RULES);
  const cards = await table.attack(rejgar, "Greatsword", volass, {
    choices: ["Parry"],
    dice: [d20(14, 13), d4(4, 4, 4), BODY],
  });
  expect([cards.sum("Attack").total, cards.sum("Parry").total, lost(volass)]).toEqual([19, 18, 4]);
});

test("a dodge that equals the attack turns it, and spends the reaction", async () => {
  const [table, foe, seat] = fight(bandit(), ada({ dex: 14 }), HOLD);
  const cards = await table.attack(foe, "Mace", seat, { choices: ["Dodge"], dice: [d20(15, 13)] });
  expect([lost(seat), cards.text]).toEqual([0, expect.stringContaining("turned aside")]);
  expect(offered(await table.attack(foe, "Mace", seat, { dice: [d20(15)] }))).toEqual([]);
});

test.each([
  ["Mace", ["Longsword"], ["Dodge", "Parry"]],
  ["Mace", [], ["Dodge"]],
  ["Shortbow", ["Longsword"], ["Dodge"]],
  ["Shortbow", ["Shield"], ["Dodge", "Parry"]],
])("against a %s, one with %j may %j", async (weapon, gear, ways) => {
  const [table, foe, seat] = fight(bandit(), ada({ gear }), HOLD);
  expect(offered(await table.attack(foe, weapon, seat, { dice: [d20(15)] })).slice(0, -1)).toEqual(ways);
});

test("the blind can do neither", async () => {
  const [table, foe, seat] = fight(bandit(), ada({ gear: ["Shield"] }), HOLD);
  await table.switchOn(seat, "blinded");
  expect(offered(await table.attack(foe, "Mace", seat, { dice: [d20(15, 15)] }))).toEqual([]);
});

test.each([
  ["a shield", () => hero("Fighter", 1, { str: 14, gear: ["Shield"] }), 2, 6],
  [
    "an Arrow-Catching Shield",
    () => hero("Fighter", 1, { has: [srd("Arrow-Catching Shield", { attunement: "attuned" })] }),
    2,
    6,
  ],
  [
    "the Defense style",
    () => hero("Fighter", 1, { has: ["Fighting Style: Defense"], gear: ["Mace", "Chain Shirt"] }),
    3,
    3,
  ],
  ["a monk's Wisdom", () => hero("Monk", 1, { wis: 16, has: ["unarmored-defense-monk"], gear: ["Mace"] }), 5, 5],
  ["a knight's Parry", () => monster("Knight"), 2, 7],
])("with %s, the two rolls add what the book says", (_, make, dodge, parry) => {
  const [table, { data }] = fight(make(), RULES);
  expect([dodging(data, true), parrying(data, true, table.rules)].map(({ bonus }) => sumOf(bonus))).toEqual([
    dodge,
    parry,
  ]);
});

test("a stat block's Parry is offered once, and is its old self when the rule is off", async () => {
  const [table, seat, knight] = fight(ada({ gear: ["Mace"] }), monster("Knight"), HOLD);
  const ids = (cards) => cards.steps.flatMap(({ ask }) => ask?.options?.map(({ id }) => id) ?? []);
  expect(ids(await table.attack(seat, "Mace", knight, { dice: [d20(17)] }))).toEqual(["dodge", "parry", "decline"]);
  await table.setRules({});
  expect(ids(await table.attack(seat, "Mace", knight, { dice: [d20(17)] }))).toContain("ward");
});

test.each([
  [4, 0],
  [5, 1],
  [9, 1],
  [10, 2],
  [14, 2],
  [15, 3],
  [25, 3],
])("a hit by %i adds %i dice", async (margin, dice) => {
  const [table, foe, seat] = fight(bandit(), ada({ con: 10 }), RULES);
  await table.attack(foe, "Mace", seat, {
    bonus: String(margin),
    dice: [d20(13), d8(...Array(1 + dice).fill(1)), BODY],
  });
  expect(lost(seat)).toBe(1 + dice);
});

test("a critical does not double those dice, and a failed dodge above AC lessens them", async () => {
  const [table, foe, seat] = fight(bandit(), ada({ con: 10 }), RULES);
  await table.attack(foe, "Mace", seat, { dice: [d20(20), d8(1, 1, 1), BODY] });
  await table.attack(foe, "Mace", seat, { choices: ["Dodge"], dice: [d20(19, 15), d8(1), BODY] });
  expect(lost(seat)).toBe(4);
});

test("aiming gives one attack advantage, a spell's too, and another action loses it", async () => {
  const [table, mage, foe] = fight(hero("Wizard", 1, { has: ["Fire Bolt"], gear: ["Mace"] }), bandit(), RULES);
  const aim = async () => {
    await table.act(mage, "takeAim");
    await table.endTurn(mage);
    await table.startTurn(mage);
  };
  await aim();
  expect((await table.attack(mage, "Mace", foe, { dice: [d20(2, 3)] })).sum("Attack").edges).toEqual(["Taking aim"]);
  expect(mage.has("takingAim")).toBe(false);
  await aim();
  expect((await use(table, mage, "Fire Bolt", foe, { dice: [d20(2, 3)] })).sum("Attack").edges).toEqual(["Taking aim"]);
  await aim();
  await table.act(mage, "dash");
  expect(mage.has("takingAim")).toBe(false);
});

test("a feint must win outright, and then one melee attack cannot be answered", async () => {
  const [table, foe, seat] = fight(bandit(), ada({ gear: ["Mace"] }), HOLD);
  await table.act(foe, "opposedFeint", { target: seat, dice: [d20(10, 10)] });
  expect(foe.has("feintWon")).toBe(false);
  await table.act(foe, "opposedFeint", { target: seat, dice: [d20(11, 10)] });
  await table.attack(foe, "Shortbow", seat, { dice: [d20(2)] });
  expect(offered(await table.attack(foe, "Mace", seat, { dice: [d20(14), d8(3), BODY] }))).toEqual([]);
  expect(offered(await table.attack(foe, "Mace", seat, { dice: [d20(14)] }))).toContain("Parry");
});

test("a clay golem's Haste adds 2 to its dodge, and no AC once the rule is off", async () => {
  const [table, golem] = fight(monster("Clay Golem"), RULES);
  const before = sumOf(dodging(golem.data, true).bonus);
  await use(table, golem, "Haste");
  expect(sumOf(dodging(golem.data, true).bonus)).toBe(before + 2);
  await table.setRules({});
  expect(acOf(table, golem)).toBe(14);
});
