import { expect, test } from "vitest";
import { aroundTurnEnd, club, d8, d20, duel, hold, lean, offers, refusedFreely, speed, spent } from "./support.js";

async function lurking(other, options) {
  const seats = duel({ dex: 12, gear: [club("finesse", "light")] }, other, options);
  await seats[0].switchOn(seats[1], "hiding");
  return seats;
}

async function silenced(move, dice) {
  const [table, hero, foe, , thug] = await lurking();
  const card = await table.act(hero, "stealthGrapple", { target: foe, choices: [move], dice: [d20(2, 10), dice] });
  return [table, hero, foe, thug, card];
}

test.each(["distraction", "stealthGrapple"])("%s is refused in plain sight", async (move) => {
  const [table, hero, foe] = duel();
  expect(await refusedFreely(table, () => table.act(hero, move, { target: foe }))).toMatch(/hiding/);
});

test("the distracted are attacked with advantage until their next turn ends", async () => {
  const [table, hero, foe, ally] = await lurking();
  await table.act(hero, "distraction", { target: foe, dice: [d20(9)] });
  expect(spent(hero)).toEqual(["action"]);
  expect(await aroundTurnEnd(table, foe, () => lean(table, ally, foe))).toEqual([1, 0]);
});

test("the distracted are grappled with advantage, and then surprised", async () => {
  const [table, hero, foe, ally] = await lurking();
  await table.act(hero, "distraction", { target: foe, dice: [d20(9)] });
  await table.act(ally, "grapple", { target: foe, dice: [d20(2, 10)] });
  expect(await aroundTurnEnd(table, foe, () => foe.has("surprised"))).toEqual([true, false]);
});

test.each([
  [10, true],
  [12, false],
])(
  "after a failed Distraction, Perception with advantage of %i against Stealth 11 leaves one hidden: %s",
  async (roll, hidden) => {
    const [table, hero, foe] = await lurking();
    await table.act(hero, "distraction", { target: foe, dice: [d20(8, 10, 2, roll)] });
    expect([foe.has("distracted"), hero.has("hiding")]).toEqual([false, hidden]);
  },
);

test("out of combat the target rolls against a Distraction", async () => {
  const [table, hero, foe] = await lurking();
  await table.endCombat();
  await table.act(hero, "distraction", { target: foe, dice: [d20(3, 3)] });
  expect(foe.has("distracted")).toBe(true);
});

test("a Stealth Grapple needs Stealth above the target's passive Perception", async () => {
  const [table, hero, foe] = await lurking({ wis: 12 });
  expect(await refusedFreely(table, () => table.act(hero, "stealthGrapple", { target: foe }))).toMatch(/too keen/);
});

test("a failed Stealth Grapple gives the grappler away, and provokes a blow or a grab", async () => {
  const [table, hero, foe] = await lurking();
  const card = await table.act(hero, "stealthGrapple", { target: foe, dice: [d20(2, 9)] });
  expect([hero.has("hiding"), offers(card)]).toEqual([false, ["Opportunity attack", "Opportunity Grapple"]]);
});

test("a gag takes the reaction, and leaves the grappler open to others until the hold ends", async () => {
  const [table, hero, foe, thug] = await silenced("Gag", d20(10));
  expect([foe.statuses, spent(hero)]).toEqual([
    ["grappled", "gagged"],
    ["attack", "reaction"],
  ]);
  expect([lean(table, thug, hero), lean(table, foe, hero)]).toEqual([1, 0]);
  await table.act(hero, "release");
  expect([foe.statuses, lean(table, thug, hero)]).toEqual([[], 0]);
});

test.each([
  [9, ["grappled"]],
  [10, ["grappled", "gagged", "suffocating"]],
])("a Choke Hold keeps the lower die, %i", async (roll, statuses) => {
  expect((await silenced("Choke Hold", d20(18, roll)))[2].statuses).toEqual(statuses);
});

test.each([
  ["keeps the hold doubles the damage", [d20(10, 10), d8(4)], 90, true],
  ["fails its check loses the hold", [d20(9)], 100, false],
])("a Silent Takedown that %s", async (_, dice, ...state) => {
  const [table, , foe, , card] = await silenced("Gag", d20(10));
  await table.resume(card, { choices: ["Silent Takedown"], dice });
  expect([foe.hp, foe.has("grappled")]).toEqual(state);
});

test("a Stealth Drag, at a disadvantage, hides the grappler and frees its speed for the turn", async () => {
  const [table, hero, foe] = await silenced("Gag", d20(10));
  await table.act(hero, "stealthDrag", { target: foe, dice: [d20(18, 9)] });
  expect([hero.has("hiding"), speed(table, hero)]).toEqual([true, 30]);
  await table.endTurn(hero);
  expect(speed(table, hero)).toBe(15);
});

test("a captive who can shout cannot be dragged off or taken down unheard", async () => {
  const [table, hero, foe] = await lurking();
  await hold(table, hero, foe);
  expect(await refusedFreely(table, () => table.act(hero, "stealthDrag", { target: foe }))).toMatch(/cry out/);
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe, { maneuver: "silentTakedown" }))).toMatch(
    /cry out/,
  );
});
