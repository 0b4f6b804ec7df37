import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { slotsOf } from "../../../src/rules/powers/slots.ts";
import { Refusal } from "../../../src/rules/text.ts";
import { camp, hero, ogre, use } from "./support.js";

// biome-ignore format: one class a line
const KNOWN = {
  Wizard: ["Scorching Ray", "Magic Missile", "Fireball", "Hold Person", "Sleep", "Haste", "Shield", "Acid Arrow", "Fear", "Invisibility", "Vampiric Touch", "Arcane Recovery"],
  Cleric: ["Bless", "Aid", "Cure Wounds", "Spiritual Weapon", "Hold Person", "Guiding Bolt", "Revivify", "Lesser Restoration", "Death Ward", "Potion of Healing"],
  Barbarian: ["Rage", "Reckless Attack", "Second Wind", "Action Surge", "Bardic Inspiration"],
};

function expectPossible(seats) {
  const ids = seats.flatMap(({ system }) => system.conditions.map(({ id }) => id));
  for (const { system, data, hp } of seats) {
    expect(hp).toBeGreaterThanOrEqual(0);
    expect(hp).toBeLessThanOrEqual(system.attributes.hp.max);
    expect(system.conditions.filter(({ key }) => key === "concentrating").length).toBeLessThan(2);
    for (const { origin } of system.conditions) if (origin?.anchor) expect(ids).toContain(origin.anchor);
    for (const { key, max } of slotsOf(data)) expect([...Array(max + 1).keys()]).toContain(system.spells[key].spent);
  }
}

async function unlessIllegal(play) {
  try {
    return await play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Two fights and the rests after them. Resolves to all that was played, in order. */
async function playOut(seed, meddle) {
  const generator = xoroshiro128plus(seed * 7919);
  const pick = (list) => list[uniformInt(generator, 0, list.length - 1)];
  const heroes = Object.entries(KNOWN).map(([name, has]) => hero(name, 9, { has, gear: ["Mace"], hp: 60, con: 14 }));
  const [table, ...seats] = camp(...heroes, ogre({ type: "humanoid" }), { seed, keepSilentCards: true });
  const start = table.snapshot();
  const played = [];
  const step = async (play) => {
    played.push((await unlessIllegal(play)) ?? []);
    await meddle?.(table, played.flat(), pick);
    expectPossible(seats);
  };
  for (const kind of ["short", "long"]) {
    table.startCombat();
    for (const seat of [...seats, ...seats]) {
      await step(() => table.startTurn(seat));
      const names = KNOWN[seat.id]?.filter((name) => seat.data.items.some((item) => item.name === name)) ?? [];
      for (const name of names.length > 0 ? [pick(names), pick(names)] : [])
        await step(() =>
          seat.data.items.some((item) => item.name === name) ? use(table, seat, name, pick(seats)) : undefined,
        );
      await step(() => table.attack(seat, "Mace", pick(seats.filter((other) => other !== seat))));
      await step(() => table.endTurn(seat));
    }
    await step(() => table.endCombat());
    await step(() => table.passTime(60));
    for (const actor of seats.slice(0, 2)) await step(() => table.do("ownRest", { actor, kind }));
  }
  return { table, seats, start, played: played.flat() };
}

test.each([1, 2])("random casting, undone from the last card to the first, leaves nothing (seed %i)", async (seed) => {
  const { table, seats, start } = await playOut(seed);
  expect([...table.history.values()].filter(({ steps }) => steps[0].kind === "usePower").length).toBeGreaterThan(5);
  for (const card of [...table.history.values()].reverse())
    if (table.history.get(card.id).steps.some(({ state }) => state !== "undone"))
      await table.undo({ records: [card] }, { settle: false });
  expect(table.snapshot()).toEqual(start);
  expectPossible(seats);
});

test.each([11, 12])("no undo out of order leaves an impossible state (seed %i)", async (seed) => {
  let undone = 0;
  await playOut(seed, async (table, played, pick) => {
    if (pick([0, 1, 2]) === 0 && (await unlessIllegal(() => table.undo(pick(played.slice(-12)))))) undone++;
  });
  expect(undone).toBeGreaterThan(3);
});
