import fc from "fast-check";
import { expect, test } from "vitest";
import { CONDITION_KEYS } from "../../../src/rules/content/conditions.ts";
import { buildRuleset, RULE_GROUPS } from "../../../src/rules/registry.ts";
import { Refusal } from "../../../src/rules/text.ts";
import { DAMAGE_TYPES } from "../../../src/rules/vocabulary.ts";
import { ada, bandit, camp, english, item } from "../support/index.js";
import { bear, DAY, HOUR, MINUTE, rest } from "./rest-support.js";

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 60) };
const pick = (list, number) => list[number % list.length];

const OPTIONAL = [...RULE_GROUPS.wounds, ...RULE_GROUPS.perils, ...RULE_GROUPS.conditions];
const ALL_ON = buildRuleset(Object.fromEntries(OPTIONAL.map(({ id }) => [id, true])));
const TREATMENTS = Object.keys(ALL_ON.moves).filter((id) => ALL_ON.moves[id].care);
const KINDS = ["breather", "short", "long", "full"];

const planFor = (wide) => ({
  healDice: wide % 3 === 0 ? 0 : 1,
  woundDice: wide % 6 === 0 ? 1 : undefined,
  food: wide % 5 > 0,
  water: wide % 7 > 0,
  sleeps: wide % 11 > 0,
  armorOff: wide % 4 > 0,
});

/** Returns nothing where the rules refuse, which they often will. */
async function unlessRefused(attempt) {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    english(error.reason);
    return undefined;
  }
}

const FORWARD = {
  damage: (table, { one, number, wide, hold }) => table.damage(one, number, pick(DAMAGE_TYPES, wide), { hold }),
  venom: (table, { one, number }) => table.damage(one, number % 8, "poison"),
  heal: (table, { one, number }) => table.heal(one, number),
  spell: (table, { one, number }) => table.heal(one, "2d8", { magic: number % 10, divine: true }),
  edit: (table, { one, number }) => table.do("editHitPoints", { actor: one, value: number - 10 }),
  wound: (table, { one, number }) => table.give(one, "wounds", "slashing", { count: 1 + (number % 3) }),
  async injure(table, { one, wide }) {
    await table.give(one, "tokens", pick(DAMAGE_TYPES, wide));
    await table.do("resolveInjuries", { actor: one });
  },
  afflict: (table, { one, wide, number }) =>
    table.switchOn(one, pick(CONDITION_KEYS, wide), { minutes: number % 2 ? number : undefined }),
  sicken: (table, { one, number }) => table.switchOn(one, pick(["poisoned", "diseased"], number)),
  relieve: (table, { one, wide }) =>
    table.do("switchCondition", { actor: one, key: pick([...CONDITION_KEYS, "dead", "dead"], wide), on: false }),
  exert: (table, { one, number }) => table.act(one, "exert", { variant: pick(["softEffort", "unavoidable"], number) }),
  deathSave: (table, { one, hold }) => table.do("deathSave", { actor: one }, { hold }),
  /** Gives the first treatment that is allowed, starting anywhere in the list. */
  async treat(table, { one, other, wide, number, hold }) {
    for (const [index] of TREATMENTS.entries()) {
      const move = pick(TREATMENTS, wide + index);
      if (index > 0 && ["healingMagic", "longRestCare"].includes(move)) continue;
      const order = { target: other, bonus: String(number % 15), amount: 1 + (number % 9), hold };
      if (await unlessRefused(() => table.act(one, move, order))) return;
    }
  },
  refill: (table, { one, number }) => table.act(one, pick(["gatherHerbs", "restockKit"], number)),
  rest: (table, { seats, number, wide }) =>
    rest(table, seats, pick(KINDS, number), { ...planFor(wide), ignoreLimits: number > 17 }),
  convalesce: (table, { seats, number, wide }) =>
    rest(table, seats, "full", { ...planFor(wide), days: 2 + (number % 5) }),
  ownRest: (table, { one, number, wide }) =>
    table.do("ownRest", { kind: pick(KINDS, number), members: [{ actor: one.id, ...planFor(wide) }] }),
  wait: (table, { number, wide }) => table.passTime((number - 5) * pick([MINUTE, HOUR, DAY], wide)),
  async skirmish(table, { one, number, wide, hold }) {
    table.startCombat();
    await unlessRefused(() => FORWARD.wound(table, { one, number }));
    await table.damage(one, number, pick(DAMAGE_TYPES, wide));
    await table.startTurn(one, { hold });
    if (wide % 4 > 0) await table.endCombat({ hold });
  },
  endCombat: (table, { hold }) => table.endCombat({ hold }),
};

const cardsOf = (table) => [...table.history.values()];

const BACKWARD = {
  undo: (table, { number }) => table.undo({ records: [pick(cardsOf(table).slice(-8), number) ?? []].flat() }),
  press(table, { number, wide }) {
    const card = pick(
      cardsOf(table).filter(({ steps }) => steps.some(({ ask }) => ask)),
      number,
    );
    const options = card?.steps.find(({ ask }) => ask).ask.options ?? [];
    // An open choice may have lapsed, so the answer is offered and not demanded.
    return (
      card &&
      table
        .resume({ records: [card] }, { choices: options.length > 0 ? [pick(options, wide).id] : [] })
        .catch((error) => {
          if (!error.message?.startsWith("The rules never asked for")) throw error;
        })
    );
  },
  switchRule: (table, { wide, rules }) => {
    const { id } = pick(OPTIONAL, wide);
    return table.setRules({ ...rules, [id]: !rules[id] });
  },
};

function games(names, hold) {
  const [nat, mostly] = [fc.nat, (odds) => fc.nat(odds).map((number) => number < odds)];
  const move = fc.record({
    name: fc.constantFrom(...names),
    one: nat(2),
    other: nat(2),
    number: nat(35),
    wide: nat(999),
    hold,
  });
  return fc.record({
    seed: nat(),
    rules: fc.record(Object.fromEntries(OPTIONAL.map((rule) => [rule.id, mostly(rule.default ? 7 : 2)]))),
    moves: fc.array(move, { minLength: 1, maxLength: 30, size: "max" }),
  });
}

function seat(options) {
  const kits = () => ["Healer's Kit", "Herbalist's Kit", "Surgeon's Kit"].map((name) => item(name));
  const [table, ...seats] = camp(
    ada({ hp: 60, skills: { med: 1 }, gear: [...kits(), "Breastplate"], system: { wounds: { closed: 17 } } }),
    ada({ name: "Maud", level: 1, con: 8, hp: 25, exhaustion: 3, gear: [item("Healer's Kit", { uses: 2 })] }),
    bandit({ hp: 45, important: options.seed % 2 === 0, skills: { med: 1 }, gear: kits() }),
    options,
  );
  bear(seats[1], "lodgedFragment", { count: 3 });
  return [table, seats];
}

function play(table, seats, rules, { name, one, other, ...move }) {
  const order = { ...move, seats, rules, one: seats[one], other: seats[other] };
  return unlessRefused(() => ({ ...FORWARD, ...BACKWARD })[name](table, order));
}

function impossibilities(who) {
  const { attributes, conditions, wounds, details } = who.system;
  const { hp, hd, death } = attributes;
  const within = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
  const count = (key) => conditions.filter((entry) => entry.key === key).length;
  const isDead = who.has("dead");
  const ids = [...conditions, ...wounds.open].map(({ id }) => id).concat(who.data.items.map(({ _id }) => _id));
  const sound = {
    "hit points out of range": within(hp.value, hp.max) && hp.temp >= 0,
    "a maximum that does not add up": hp.lost >= 0 && hp.max + hp.lost === { Ada: 60, Maud: 25, Bandit: 45 }[who.id],
    "alive with no maximum": isDead || hp.max > 0,
    "Hit Dice out of range": within(hd.spent, details.level),
    "exhaustion out of range": within(who.exhaustion, 6) && within(attributes.mentalExhaustion, 3),
    "on its feet at the last level of exhaustion": isDead || who.exhaustion < 6 || who.has("dying"),
    "not exactly one of up, dying and stable": isDead || count("dying") + count("stable") === (hp.value > 0 ? 0 : 1),
    "a tally out of range": within(death.success, 2) && within(death.failure, isDead ? 3 : 2),
    "a tally on one who is not dying": isDead || who.has("dying") || death.success + death.failure + death.aid === 0,
    "knocked out within the limit":
      isDead || !who.has("knockedOut") || wounds.open.length > who.figures.wounds?.max.total,
    "a negative count": [wounds.closed, wounds.scars, wounds.hideous, ...conditions.map((entry) => entry.count)].every(
      (value) => value >= 0,
    ),
    "uses out of range": who.data.items.every(({ type, system }) => type !== "kit" || within(system.uses, 10)),
    "an id used twice": new Set(ids).size === ids.length,
  };
  return Object.keys(sound).flatMap((fault) => (sound[fault] ? [] : `${who.id}: ${fault}`));
}

const COMMON = ["treat", "treat", "treat", "rest", "injure", "damage", "heal"];

test("no run of harm, treatment, rest, time and undo leaves an impossible state", async () => {
  const names = [...Object.keys({ ...FORWARD, ...BACKWARD }), ...COMMON, "undo", "undo", "undo", "press"];
  const holds = async ({ seed, rules, moves }) => {
    const [table, seats] = seat({ seed, rules });
    for (const move of moves) {
      await play(table, seats, rules, move);
      expect(seats.flatMap(impossibilities)).toEqual([]);
    }
  };
  await fc.assert(fc.asyncProperty(games(names, fc.boolean()), holds), RUNS);
});

test("undoing every step, last first, passes back through the same data and the same times", async () => {
  const restores = async ({ seed, rules, moves }) => {
    const [table, seats] = seat({ seed, rules, automatic: true, keepSilentCards: true });
    const trail = [];
    for (const move of moves) {
      const step = { before: [table.snapshot(), table.now], known: table.history.size, name: move.name };
      await play(table, seats, rules, move);
      trail.unshift({ ...step, cards: [...table.history.keys()].slice(step.known) });
    }
    for (const { before, cards, name } of trail) {
      for (const id of cards.toReversed()) await table.undo({ records: [{ id }] }, { settle: false });
      // What the GM moved by hand is on no card.
      if (name === "wait") table.now = before[1];
      expect([table.snapshot(), table.now]).toEqual(before);
    }
  };
  await fc.assert(fc.asyncProperty(games([...Object.keys(FORWARD), ...COMMON], fc.constant(false)), restores), RUNS);
});
