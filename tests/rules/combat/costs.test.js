import { expect, test } from "vitest";
import { aroundTurnStart, club, d8, d20, duel, english, refusedFreely, spent, weapon } from "./support.js";

const warnings = ({ notes }) => notes.filter(({ tone }) => tone === "warning").map(({ text }) => english(text));
const swing = (table, hero, foe, order) => table.attack(hero, "Club", foe, { ...order, dice: [d20(2)] });
const twice = { system: { attributes: { attacks: 2 } } };

test("an attack too many is made, with a warning, and a new turn brings them back", async () => {
  const [table, hero, foe] = duel(twice);
  await swing(table, hero, foe);
  expect(warnings(await swing(table, hero, foe))).toEqual([]);
  expect((await swing(table, hero, foe)).lines).toEqual(["No attack is left this turn", "Miss"]);
  await table.startTurn(hero);
  expect(warnings(await swing(table, hero, foe))).toEqual([]);
});

test("a second Combat Option among a turn's attacks draws a warning", async () => {
  const [table, hero, foe] = duel({ system: { attributes: { attacks: 3 } } });
  expect(warnings(await swing(table, hero, foe, { maneuver: "powerAttack" }))).toEqual([]);
  expect(warnings(await swing(table, hero, foe))).toEqual([]);
  const second = await table.act(hero, "driveBack", { target: foe, dice: [d20(15)] });
  expect(warnings(second)).toEqual(["Only one attack a turn can be a Combat Option"]);
});

test("an action after an attack is taken, with a warning", async () => {
  const [table, hero, foe] = duel(twice);
  await swing(table, hero, foe);
  expect([warnings(await table.act(hero, "dodge")), hero.has("dodging")]).toEqual([
    ["The action is already spent"],
    true,
  ]);
});

test.each(["action", "bonus", "reaction", "interaction", "movement"])(
  "the %s is marked and cleared by hand, and comes back as the next turn starts",
  async (cost) => {
    const [table, hero] = duel();
    const track = (isSpent) => table.do("trackTurn", { actor: hero, cost, spent: isSpent });
    await track(true);
    await track(false);
    expect(spent(hero)).toEqual([]);
    await track(true);
    expect(await aroundTurnStart(table, hero, () => spent(hero))).toEqual([[cost], []]);
  },
);

test("drawing a weapon to attack is the free item interaction", async () => {
  const [table, hero, foe] = duel({ gear: [weapon("Club", [], { equipped: false })] });
  await swing(table, hero, foe);
  expect(spent(hero)).toEqual(["attack", "interaction"]);
});

test("the dazed are warned off a bonus action after their action", async () => {
  const [table, hero, foe] = duel();
  await table.switchOn(hero, "dazed");
  await swing(table, hero, foe);
  expect(warnings(await table.act(hero, "tumble", { target: foe, dice: [d20(15)] }))).toEqual([
    "Dazed: no bonus action is left",
  ]);
});

test("the surprised are warned off acting until their first turn ends", async () => {
  const [table, hero, foe] = duel();
  await table.switchOn(hero, "surprised");
  const react = async () => warnings(await swing(table, hero, foe, { opportunity: true }));
  await table.startTurn(hero);
  expect(warnings(await swing(table, hero, foe))).toEqual(["Surprised: no action is left"]);
  await table.endTurn(hero);
  expect(await react()).toEqual([]);
});

test("outside combat nothing is counted", async () => {
  const [table, hero, foe] = duel();
  await table.endCombat();
  await swing(table, hero, foe);
  expect([warnings(await swing(table, hero, foe)), spent(hero)]).toEqual([[], []]);
});

test("an off-hand attack follows a Light weapon's, as a bonus action with no Strength on its damage", async () => {
  const [table, hero, foe] = duel({ str: 16, gear: [club("light"), weapon("Stick", ["light"])] });
  const offHand = (dice) => table.attack(hero, "Stick", foe, { maneuver: "offHand", dice });
  expect(await refusedFreely(table, offHand)).toMatch(/follows an attack/);
  await swing(table, hero, foe);
  await offHand([d20(10), d8(4)]);
  expect([foe.hp, spent(hero)]).toEqual([96, ["attack", "bonus"]]);
});

test("what lasts a turn ends on the card that ends the fight, and nothing is said of the dead", async () => {
  const [table, hero, foe] = duel();
  for (const seat of [hero, foe]) await table.act(seat, "dodge");
  await table.damage(foe, 300, "cold");
  const cards = await table.endCombat();
  expect(cards.records).toHaveLength(1);
  expect(cards.lines.filter((line) => line.includes("Dodging"))).toHaveLength(1);
  expect([hero.has("dodging"), foe.has("dodging")]).toEqual([false, false]);
});
