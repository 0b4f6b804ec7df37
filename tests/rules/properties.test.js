import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/rules/text.ts";
import { ada, bandit, english, fight } from "./support/index.js";

const RUNS = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) };
const CHOICES = ["raise-shield", "daze", "nextRound", "avert", "next", "decline"];
const typeFor = (number) => ["slashing", "piercing", "bludgeoning", "fire"][number % 4];
const pick = (list, number) => list[number % list.length];
const cardAt = (table, number) => ({ records: [pick([...table.history.values()], number) ?? []].flat() });

const FORWARD = {
  attack: (table, { one, other, hold }) => table.attack(one, "Mace", other, { extraDamage: "2d8", hold }),
  spare: (table, { one, other }) => table.attack(one, "Mace", other, { nonlethal: true }),
  damage: (table, { one, number }) => table.damage(one, number, typeFor(number)),
  blast: (table, { one, other, hold }) =>
    table.damage([one, other], "6d6", "fire", { save: { ability: "dex", dc: 12 }, hold }),
  heal: (table, { one, number }) => table.heal(one, number),
  ward: (table, { one, number }) => table.damage(one, number, "temphp"),
  edit: (table, { one, number }) => table.do("editHitPoints", { actor: one, value: number - 5 }),
  wound: (table, { one, number }) => table.give(one, "wounds", typeFor(number), { count: 2 }),
  stanch: (table, { one, other }) => table.do("stopBleeding", { actor: one, patient: other }),
  tend: (table, { one, other }) => table.do("tendDying", { actor: one, patient: other }),
  startTurn: (table, { one, hold }) => one.data.inCombat && table.startTurn(one, { hold }),
  endTurn: (table, { one, hold }) => table.endTurn(one, { hold }),
  endCombat: (table, { hold }) => table.endCombat({ hold }),
  startCombat: (table) => table.startCombat(),
  wait: (table, { number }) => table.passTime(number * 600),
};

const BACKWARD = {
  undo: (table, { number }) => table.undo(cardAt(table, number)),
  amend: (table, { number }) =>
    table.history.size > 0 && table.amend(cardAt(table, number), { ac: (number % 21) - 10 }),
  press(table, { number }) {
    const card = pick(
      [...table.history.values()].filter(({ steps }) => steps.some(({ ask }) => ask)),
      number,
    );
    const offered = card?.steps.find(({ ask }) => ask)?.ask.options?.map(({ id }) => id) ?? [];
    const choices = CHOICES.filter((id) => offered.includes(id));
    return card && table.resume({ records: [card] }, { choices: choices.length > 0 ? [pick(choices, number)] : [] });
  },
};

function games(moves, holds) {
  const move = fc.record({
    name: fc.constantFrom(...moves),
    one: fc.nat(2),
    other: fc.nat(2),
    number: fc.nat(35),
    hold: holds,
  });
  return fc.record({ seed: fc.nat(), moves: fc.array(move, { minLength: 1, maxLength: 40, size: "max" }) });
}

function seat(options) {
  const gear = ["Mace", "Shield", "Aketon", "Coat of Plates"];
  return fight(ada({ gear, hp: 60 }), bandit({ name: "Captain", important: true, hp: 45, gear }), bandit(), options);
}

async function play(table, seats, { name, one, other, ...rest }) {
  try {
    await { ...FORWARD, ...BACKWARD }[name](table, { one: seats[one], other: seats[other], ...rest });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    english(error.reason);
  }
}

function impossibilities(who) {
  const { attributes, conditions, wounds, injuryTokens } = who.system;
  const { passed, failed } = who.deathSaves;
  const down = conditions.filter(({ key }) => ["dying", "stable", "dead"].includes(key)).length;
  const ids = [...conditions, ...wounds.risks, ...wounds.open, ...injuryTokens].map(({ id }) => id);
  const faults = {
    "hit points out of range": who.hp < 0 || who.hp > attributes.hp.max || who.temp < 0,
    "exhaustion out of range": who.exhaustion < 0 || who.exhaustion > 6,
    "not exactly one of up, dying, stable and dead": down !== (who.hp === 0 ? 1 : 0),
    "a tally out of range": Math.min(passed, failed) < 0 || Math.max(passed, failed) > (who.has("dead") ? 3 : 2),
    "a tally on someone who is not dying":
      passed + failed + attributes.death.aid > 0 && !who.has("dying") && !who.has("dead"),
    "knocked out within the limit":
      who.has("knockedOut") && !who.has("dead") && who.wounds.length <= who.figures.wounds.max.total,
    "bleeding outside combat": !who.data.inCombat && wounds.open.some(({ bleeding }) => bleeding > 0),
    "shield wear out of range": who.data.items.some(({ system }) => system.wear < 0 || system.wear > system.ac),
    "an id used twice": new Set(ids).size < ids.length,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

test("no run of play, amendments and undos leaves an impossible state", async () => {
  const moves = [...Object.keys(FORWARD), ...Object.keys(BACKWARD), "undo", "undo", "press", "attack", "startTurn"];
  const holds = async ({ seed, moves }) => {
    const [table, ...seats] = seat({ seed });
    for (const move of moves) {
      await play(table, seats, move);
      expect(seats.flatMap(impossibilities)).toEqual([]);
    }
  };
  await fc.assert(fc.asyncProperty(games(moves, fc.boolean()), holds), RUNS);
});

test("undoing every card, last first, restores the data exactly", async () => {
  const restores = async ({ seed, moves }) => {
    const [table, ...seats] = seat({ seed, automatic: true, keepSilentCards: true });
    const before = table.snapshot();
    for (const move of moves) await play(table, seats, move);
    for (const id of [...table.history.keys()].toReversed()) await table.undo({ records: [{ id }] }, { settle: false });
    expect(table.snapshot()).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(games(Object.keys(FORWARD), fc.constant(false)), restores), RUNS);
});

test("the parts of every sum on every card add up to its total", async () => {
  const addsUp = async ({ seed, moves }) => {
    const [table, ...seats] = seat({ seed, automatic: true });
    for (const move of [...moves, { name: "endCombat" }]) await play(table, seats, move);
    const sums = [...table.history.values()].flatMap(({ steps }) =>
      steps.flatMap(({ notes }) => notes.flatMap(({ sum }) => sum ?? [])),
    );
    const added = sums.map(({ parts }) => parts.reduce((total, { value }) => total + value, 0));
    expect(added).toEqual(sums.map(({ total }) => total));
  };
  await fc.assert(fc.asyncProperty(games(["attack", "blast", "damage", "endTurn"], fc.constant(false)), addsUp), {
    ...RUNS,
    numRuns: 20,
  });
});
