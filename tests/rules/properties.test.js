import fc from "fast-check";
import { expect, test } from "vitest";
import { buildRuleset } from "../../src/rules/registry.ts";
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

const { moves: MOVES, traits } = buildRuleset();
const MANEUVERS = Object.keys(traits).filter((key) => traits[key].maneuver);
const HOLDS = [
  "grapple",
  "restrain",
  "pin",
  "escape",
  "dirtyFighting",
  "bodyShield",
  "stealthGrapple",
  "disarm",
  "shove",
];

/** Presses any one of the open buttons: a reaction, a follow-up or a choice. */
function answer(table, { number, cards = [...table.history.values()] }) {
  const open = cards.flatMap((card) =>
    card.steps.flatMap(({ ask }) => ask?.options?.map(({ id }) => ({ card, id })) ?? []),
  );
  const { card, id } = pick(open, number) ?? {};
  return card && table.resume({ records: [card] }, { choices: [id] });
}

function twist(table, { number, cards = [...table.history.values()] }) {
  const open = cards.flatMap((card) =>
    card.steps.flatMap(({ state, twists = [] }) =>
      state === "done" ? twists.map(({ label }) => ({ card, label })) : [],
    ),
  );
  const { card, label } = pick(open, number) ?? {};
  return card && table.twist({ records: [card] }, english(label));
}

function swing(table, { one, other, wide, number }, order) {
  const { name } = pick(
    one.data.items.filter(({ type }) => type === "weapon"),
    number,
  ) ?? { name: "unarmed" };
  return table.attack(one, name, other, { dominance: pick(["auto", "attacker", "defender"], wide), ...order });
}

/** Many of these are illegal when they come up, which is part of the test. */
const TACTICS = {
  move: (table, { one, other, wide, number }) =>
    table.act(one, pick(Object.keys(MOVES), wide), { target: other, threats: [other], superiority: number % 7 === 0 }),
  wrestle: (table, { one, other, wide }) =>
    table.act(one, pick(HOLDS, wide), { target: other, dominance: "attacker", bonus: "5" }),
  tighten: async (table, { one, other }) => {
    for (const move of HOLDS.slice(0, 3)) await table.act(one, move, { target: other, bonus: "10" });
  },
  swing: (table, move) => swing(table, move, { opportunity: move.number % 5 === 0 }),
  maneuver: (table, move) =>
    swing(table, move, {
      maneuver: pick(MANEUVERS, move.wide),
      superiority: move.number % 3 === 0,
      threats: [move.other],
    }),
  afflict: (table, { one, number }) => table.switchOn(one, pick(["hiding", "prone", "stunned", "hiding"], number)),
  inspire: (table, { one, number }) =>
    table.do("inspire", { actor: one, use: pick(["initiative", "failure", "token", "check"], number) }),
  initiative: (table, { one }) => table.do("rollInitiative", { actors: [one] }),
  startTurn: FORWARD.startTurn,
  endTurn: FORWARD.endTurn,
  startRound: (table) => table.startRound(),
};

/** These go back to a card, at once or long after. */
const AFTERTHOUGHTS = { answer, twist };

function games(moves, holds) {
  const move = fc.record({
    name: fc.constantFrom(...moves),
    one: fc.nat(2),
    other: fc.nat(2),
    number: fc.nat(35),
    wide: fc.nat(999),
    hold: holds,
  });
  return fc.record({ seed: fc.nat(), moves: fc.array(move, { minLength: 1, maxLength: 40, size: "max" }) });
}

function seat(options) {
  const gear = ["Mace", "Shield", "Aketon", "Coat of Plates"];
  return fight(ada({ gear, hp: 60 }), bandit({ name: "Captain", important: true, hp: 45, gear }), bandit(), options);
}

function seatTacticians(options) {
  const trained = {
    str: 14,
    hp: 80,
    skills: { ath: 1, ste: 1, ins: 1 },
    system: { resources: { superiority: { value: 1, max: 1 } } },
  };
  const seats = fight(
    ada({ ...trained, gear: ["Rapier"] }),
    bandit({ ...trained, name: "Captain", important: true, gear: ["Mace", "Shield", "Breastplate"] }),
    ada({ ...trained, name: "Cade", gear: ["Quarterstaff"] }),
    { ...options, rules: { "fumbles-without-exhaustion": true } },
  );
  seats[0].party.inspiration = 3;
  return seats;
}

async function play(table, seats, { name, one, other, ...rest }) {
  try {
    await { ...FORWARD, ...BACKWARD, ...TACTICS, ...AFTERTHOUGHTS }[name](table, {
      one: seats[one],
      other: seats[other],
      ...rest,
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    english(error.reason);
  }
}

/** Answers and twists the newest card while it is the newest, so that the cards stay in the order of their changes. */
async function finishCards(table, known, { wide, number }) {
  const id = [...table.history.keys()].at(-1);
  for (let round = 0; round < 4 && id && !known.has(id) && id === [...table.history.keys()].at(-1); round++) {
    const name = round === 1 && wide % 3 === 0 ? "twist" : "answer";
    await play(table, [], { name, number: number + round, cards: [table.history.get(id)] });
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

function tacticalFaults(table, who) {
  const bears = (id, key, other) =>
    table.creatures.get(id).system.conditions.some((entry) => entry.key === key && entry.other === other);
  const every = (keys, holds) => who.system.conditions.every(({ key, other }) => !keys.includes(key) || holds(other));
  const { value, max } = who.system.resources.superiority;
  const sound = {
    "grappled by nobody": every(["grappled"], (other) => bears(other, "holding", who.id)),
    "holding nobody": every(["holding"], (other) => bears(other, "grappled", who.id)),
    "a tighter hold with no grapple": every(["restrained", "pinned", "gagged", "suffocating"], (other) =>
      bears(who.id, "grappled", other),
    ),
    "a captive's benefit with no captive": every(["bodyShielded", "stealthHold"], (other) =>
      bears(who.id, "holding", other),
    ),
    "holding while out of the fight": !(who.has("holding") && (who.unconscious || who.has("stunned"))),
    "superiority dice out of range": value >= 0 && value <= max,
    "Inspiration Points out of range": table.party.inspiration >= 0 && table.party.inspiration <= 3,
  };
  return Object.keys(sound).filter((fault) => !sound[fault]);
}

test("no run of moves, maneuvers, reactions, twists and undos leaves an impossible state", async () => {
  const moves = [
    ...Object.keys({ ...TACTICS, ...AFTERTHOUGHTS }),
    "undo",
    "amend",
    "answer",
    "answer",
    "move",
    "wrestle",
    "swing",
  ];
  const holds = async ({ seed, moves }) => {
    const [table, ...seats] = seatTacticians({ seed });
    for (const move of moves) {
      await play(table, seats, move);
      expect(seats.flatMap((who) => [...impossibilities(who), ...tacticalFaults(table, who)])).toEqual([]);
    }
  };
  await fc.assert(fc.asyncProperty(games(moves, fc.constant(false)), holds), RUNS);
});

test("undoing every move, reaction and twist, last first, restores the data exactly", async () => {
  const state = (table) => [
    table.snapshot(),
    { ...table.party },
    [...table.creatures.values()].map(({ place }) => place.initiative),
  ];
  const restores = async ({ seed, moves }) => {
    const [table, ...seats] = seatTacticians({ seed, keepSilentCards: true });
    const before = state(table);
    for (const move of moves) {
      const known = new Set(table.history.keys());
      await play(table, seats, move);
      await finishCards(table, known, move);
    }
    for (const id of [...table.history.keys()].toReversed()) await table.undo({ records: [{ id }] }, { settle: false });
    expect(state(table)).toEqual(before);
  };
  await fc.assert(
    fc.asyncProperty(games([...Object.keys(TACTICS), "swing", "wrestle"], fc.constant(false)), restores),
    RUNS,
  );
});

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
