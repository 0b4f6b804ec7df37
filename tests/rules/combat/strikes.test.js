import { describe, expect, test } from "vitest";
import {
  aroundTurnEnd,
  club,
  d8,
  d20,
  diceLeft,
  duel,
  hold,
  lean,
  refusal,
  refusedFreely,
  sling,
  speed,
  spent,
  superiority,
  weapon,
} from "./support.js";

const spear = (...properties) => weapon("Spear", properties, { damage: { types: ["piercing"] } });

test.each([
  ["Power Attack with a Finesse weapon", "powerAttack", club("finesse"), {}, /Finesse/],
  ["Power Attack with a sling", "powerAttack", sling(), {}, /melee/],
  ["Power Attack without proficiency", "powerAttack", weapon("Club", [], { proficient: false }), {}, /proficiency/],
  ["Stagger with a point", "stagger", spear(), {}, /bludgeoning/i],
  ["Lunge with a club", "lunge", club(), { dominance: "attacker" }, /piercing/i],
  ["Lunge with a Heavy weapon", "lunge", spear("heavy"), { dominance: "attacker" }, /Heavy/],
  ["Lunge with a Light weapon", "lunge", spear("light"), { dominance: "attacker" }, /Light/],
  ["Lunge without Dominance", "lunge", spear(), {}, /Dominance/],
  ["a Charge of 15 feet", "charge", club(), { run: 15 }, /20 feet/],
  ["Coup de Grace on a foe who can fight", "coupDeGrace", club(), {}, /defenseless/],
  ["a superiority die that is not there", "powerAttack", club(), { superiority: true }, /no superiority die/],
  ["a superiority die on a plain attack", undefined, club(), { superiority: true }, /does not add/],
])("%s is refused, and costs nothing", async (_, maneuver, arm, order, reason) => {
  const [table, hero, foe] = duel({ gear: [arm] });
  expect(await refusedFreely(table, () => table.attack(hero, arm.name, foe, { maneuver, ...order }))).toMatch(reason);
});

test.each([
  [16, 10, 88],
  [10, 13, 93],
])("at Strength %i, Power Attack takes 5 off the roll and adds 2 and Strength, at least 1", async (str, roll, hp) => {
  const [table, hero, foe] = duel({ str });
  const card = await table.attack(hero, "Club", foe, { maneuver: "powerAttack", dice: [d20(roll), d8(4)] });
  expect([card.sum("Attack").total, foe.hp]).toEqual([10, hp]);
});

test("a superiority die adds to both rolls, is paid once through an amendment, and comes back with Undo", async () => {
  const [table, hero, foe] = duel(superiority(2));
  const order = { maneuver: "powerAttack", superiority: true, dice: [d8(6), d20(7), d8(4)] };
  const card = await table.attack(hero, "Club", foe, order);
  expect([card.sum("Attack").total, foe.hp, diceLeft(hero)]).toEqual([10, 87, 1]);
  await table.amend(card, { bonus: "1" });
  expect([foe.hp, diceLeft(hero)]).toEqual([87, 1]);
  await table.undo(card);
  expect([foe.hp, diceLeft(hero)]).toEqual([100, 2]);
});

test("Stagger slows by 10 feet and bars Dash, Disengage and Dodge until the target's next turn ends", async () => {
  const [table, hero, foe] = duel();
  const card = await table.attack(hero, "Club", foe, { maneuver: "stagger", dice: [d20(13), d8(1)] });
  expect(card.sum("Attack").total).toBe(10);
  for (const move of ["dash", "disengage", "dodge"])
    expect(await refusedFreely(table, () => table.act(foe, move))).toMatch(/Staggered/);
  expect(await aroundTurnEnd(table, foe, () => speed(table, foe))).toEqual([20, 30]);
});

test("a target staggered to a speed of 0 falls", async () => {
  const [table, hero, foe] = duel({}, { system: { attributes: { movement: { walk: 10 } } } });
  await table.attack(hero, "Club", foe, { maneuver: "stagger", dice: [d20(13), d8(1)] });
  expect(foe.has("prone")).toBe(true);
});

test("a Stagger that deals no damage slows nobody", async () => {
  const [table, hero, foe] = duel({}, { resists: ["bludgeoning"] });
  await table.attack(hero, "Club", foe, { maneuver: "stagger", dice: [d20(13), d8(1)] });
  expect(speed(table, foe)).toBe(30);
});

test("a Lunge reaches 5 feet further, and provokes the foes beside the attacker", async () => {
  const [table, hero, foe, , thug] = duel({ gear: [spear()] });
  expect(await refusal(table.attack(hero, "Spear", foe, { distance: 10 }))).toMatch(/10 feet away/);
  const order = { maneuver: "lunge", dominance: "attacker", distance: 10, threats: [thug] };
  const card = await table.attack(hero, "Spear", foe, { ...order, dice: [d20(10), d8(4)] });
  expect([foe.hp, card.waiting]).toEqual([96, ["Thug"]]);
});

test.each([
  [20, 20, 4],
  [60, 16, 3],
  [60, 8, 1],
])("a Charge of %i feet at Constitution %i has advantage and adds %i", async (run, con, extra) => {
  const [table, hero, foe] = duel({ con });
  await table.attack(hero, "Club", foe, { maneuver: "charge", run, dice: [d20(2, 10), d8(4)] });
  expect([foe.hp, spent(hero)]).toEqual([96 - extra, ["action", "movement"]]);
});

describe("Coup de Grace", () => {
  async function finish(roll) {
    const [table, hero, foe] = duel({}, { important: true, dex: 16, hurtTo: 41 });
    await table.switchOn(foe, "paralyzed");
    return [table, foe, await table.attack(hero, "Club", foe, { maneuver: "coupDeGrace", dice: [d20(2, roll)] })];
  }

  test.each([
    [8, 0, true],
    [7, 21, false],
  ])("a %i + 2 against the AC without Dexterity leaves %i of 41 hit points", async (roll, ...state) => {
    const [, foe] = await finish(roll);
    expect([foe.hp, foe.has("dying")]).toEqual(state);
  });

  test.each([
    [8, 0],
    [7, 0],
    [6, 21],
  ])("amending a %i by 1 reads the hit points from before the blow", async (roll, hp) => {
    const [table, foe, card] = await finish(roll);
    await table.amend(card, { bonus: "1" });
    expect(foe.hp).toBe(hp);
  });

  test("a pinned foe can be finished, at a disadvantage", async () => {
    const [table, hero, foe] = duel({ str: 14, gear: [club("light")] });
    await hold(table, hero, foe, "pin");
    expect([lean(table, hero, foe), lean(table, hero, foe, { maneuver: "coupDeGrace" })]).toEqual([1, 0]);
  });
});
