import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { demoEncounter } from "../../../packs/demo/encounter.ts";
import { areRivals, checkChoices, switched } from "../../../src/rules/choices.ts";
import { gaugesOf } from "../../../src/rules/core/gauges.ts";
import { forecastHere } from "../../../src/rules/forecast/tally.ts";
import { buildRuleset, PRESETS, presetChoices, RULE_MODULES } from "../../../src/rules/registry.ts";
import { readRulesFile, writeRulesFile } from "../../../src/rules/rules-file.ts";
import { differences } from "../../../src/rules/switching.ts";
import { Refusal } from "../../../src/rules/text.ts";
import { DAMAGE_TYPES } from "../../../src/rules/vocabulary.ts";
import { bandit, brenna, camp, english, fight, hero, item, ogre, refusal, use } from "../powers/support.js";

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 80) };
const pick = (list, number) => list[number % list.length];

/** A preset with switches turned one by one, as a GM would turn them. */
const legalRules = fc
  .tuple(
    fc.constantFrom(...Object.keys(PRESETS)),
    fc.array(fc.tuple(fc.constantFrom(...RULE_MODULES), fc.boolean()), { maxLength: 30, size: "max" }),
  )
  .map(([preset, turns]) =>
    turns.reduce((choices, [{ id }, on]) => switched(choices, id, on, RULE_MODULES), PRESETS[preset]),
  );

const cast = () => [
  brenna({ gear: ["Aketon", "Chain Shirt", "Longsword", "Shield", "Healer's Kit"] }),
  hero("Cleric", 3, { wis: 16, gear: ["Mace"], has: ["Cure Wounds", "Guiding Bolt", "Burning Hands", "Bless", "Aid"] }),
  bandit({ str: 16, level: 5 }),
  ogre({ str: 19, hp: 59, level: 7, important: true, system: { traits: { size: "lg" } } }),
];

const weaponOf = ({ data }, number) =>
  pick(
    data.items.filter(({ type }) => type === "weapon"),
    number,
  ).name;

const MOVES = {
  attack: (table, { one, other, number }) =>
    table.attack(one, weaponOf(one, number), other, { bonus: String(number % 8), nonlethal: number % 9 === 0 }),
  maneuver(table, { one, other, number, wide }) {
    const maneuver = pick(
      Object.keys(table.rules.traits).filter((id) => table.rules.traits[id].maneuver),
      wide,
    );
    return table.attack(one, weaponOf(one, number), other, { maneuver });
  },
  act: (table, { one, other, wide }) => table.act(one, pick(Object.keys(table.rules.moves), wide), { target: other }),
  spell: (table, { seats, other, number }) =>
    use(table, seats[1], pick(["Cure Wounds", "Guiding Bolt", "Burning Hands", "Bless", "Aid"], number), other),
  damage: (table, { one, number, wide }) => table.damage(one, number, pick(DAMAGE_TYPES, wide)),
  heal: (table, { one, number }) => table.heal(one, number, { magic: number % 3 }),
  edit: (table, { one, number }) => table.do("editHitPoints", { actor: one, value: number - 8 }),
  async turn(table, { one, other }) {
    await table.endTurn(one);
    table.now += 6;
    await table.startTurn(other);
  },
  async rest(table, { seats, number }) {
    await table.endCombat();
    const members = seats.map(({ id }) => ({ actor: id, healDice: number % 2 }));
    await allowed(() => table.do("partyRest", { kind: pick(["breather", "short", "long", "full"], number), members }));
    table.startCombat();
  },
};
const NAMES = [...Object.keys(MOVES), "attack", "attack", "attack", "turn", "turn", "damage"];

async function allowed(attempt) {
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    english(error.reason);
  }
}

const games = (names) =>
  fc.record({
    seed: fc.nat(),
    rules: legalRules,
    moves: fc.array(
      fc.record({
        name: fc.constantFrom(...names),
        one: fc.nat(3),
        step: fc.nat(2),
        number: fc.nat(35),
        wide: fc.nat(999),
      }),
      { minLength: 1, maxLength: 25, size: "max" },
    ),
  });

function play(table, seats, { name, one, step, ...move }) {
  return allowed(() => MOVES[name](table, { ...move, seats, one: seats[one], other: pick(seats, one + 1 + step) }));
}

function impossibilities(table, who) {
  const { attributes, vitality, spells } = who.system;
  const { hp, death } = attributes;
  const within = (value, most = Infinity) => Number.isInteger(value) && value >= 0 && value <= most;
  const gauges = gaugesOf(who.data, table.rules);
  const sound = {
    "hit points out of range": within(hp.value, hp.max) && within(hp.temp),
    "a count out of range": [
      ...Object.values(vitality),
      ...Object.values(spells).map(({ spent }) => spent),
      attributes.hd.spent,
    ].every((value) => within(value)),
    "exhaustion or death saves out of range":
      within(attributes.exhaustion, 6) && within(death.success, 3) && within(death.failure, 3),
    "a gauge out of range": gauges.every(
      ({ value, max, countsDown }) => Number.isInteger(value) && (!countsDown || value <= max.total),
    ),
    "both dying and stable": !(who.has("dying") && who.has("stable")),
    "a state that its own model calls contradictory": !table.rules.vitality.contradiction(who.data),
    "an AC that is no number": Number.isInteger(who.ac),
  };
  for (const { label, note = "" } of gauges) [label, note].map(english);
  return Object.keys(sound).flatMap((fault) => (sound[fault] ? [] : `${who.id}: ${fault}`));
}

test("a fight under any legal set of rules, switched on the way, raises no error and leaves no impossible state", async () => {
  const holds = async ({ seed, rules, moves }, later) => {
    checkChoices(rules, RULE_MODULES);
    const [table, ...seats] = fight(...cast(), { seed });
    await table.setRules(rules);
    for (const [index, move] of moves.entries()) {
      if (index === 15) await table.setRules(later);
      await play(table, seats, move);
      expect(seats.flatMap((who) => impossibilities(table, who))).toEqual([]);
    }
  };
  await fc.assert(fc.asyncProperty(games(NAMES), legalRules, holds), RUNS);
}, 300_000);

test("under any legal set of rules, undoing every card passes back through the same data", async () => {
  const restores = async ({ seed, rules, moves }) => {
    const [table, ...seats] = fight(...cast(), { seed, keepSilentCards: true });
    await table.setRules(rules);
    const trail = [];
    for (const move of moves) {
      const [before, known] = [table.snapshot(), table.history.size];
      await play(table, seats, move);
      trail.unshift({ before, cards: [...table.history.keys()].slice(known) });
    }
    for (const { before, cards } of trail) {
      for (const id of cards.toReversed()) await table.undo({ records: [{ id }] }, { settle: false });
      expect(table.snapshot()).toEqual(before);
    }
  };
  await fc.assert(fc.asyncProperty(games(NAMES.filter((name) => name !== "rest")), restores), {
    ...RUNS,
    numRuns: RUNS.numRuns / 2,
  });
}, 300_000);

test("the forecast plays the demo fight under any legal set of rules", () => {
  const plays = (choices, seed) => {
    const { win, totalLoss, draw, rounds } = forecastHere(demoEncounter({ choices, seed, fights: 2 }));
    expect([win + totalLoss + draw, rounds.mean > 0]).toEqual([1, true]);
  };
  fc.assert(fc.property(legalRules, fc.nat(), plays), { ...RUNS, numRuns: RUNS.numRuns / 2 });
}, 300_000);

describe.each(Object.keys(PRESETS))("the preset %s", (id) => {
  test("is legal, and what it turns on is in play", () => {
    checkChoices(presetChoices(id), RULE_MODULES);
    const { active } = buildRuleset(PRESETS[id]);
    expect(Object.keys(PRESETS[id]).filter((rule) => PRESETS[id][rule] !== active.has(rule))).toEqual([]);
  });

  test("can be tried mid-campaign and left again with nothing lost", async () => {
    const [table, ...seats] = camp(...cast(), { seed: 1 });
    for (const [index, seat] of seats.entries()) await table.damage(seat, 3 * index + 1, "fire");
    await table.give(seats[0], "wounds", "slashing", { count: 2 });
    await table.give(seats[0], "tokens", "piercing");
    seats[1].data.items = [...seats[1].data.items, item("Broken Arm")];
    await table.setRules({});
    const before = table.snapshot();
    const foretold = differences(seats[1].data, table.rules, buildRuleset(PRESETS[id]), 0);
    await table.setRules(PRESETS[id]);
    const { value, max } = seats[1].system.attributes.hp;
    expect(foretold.find(({ label }) => label.key === "counter.hp")?.after ?? "14/18").toBe(`${value}/${max}`);
    await table.setRules({});
    expect(table.snapshot()).toEqual(before);
  });
});

test("switching a rule on switches its rivals off, and each clash has its reason", () => {
  for (const rule of RULE_MODULES) {
    const rivals = RULE_MODULES.filter((other) => areRivals(rule, other));
    if (rivals.length > 0 || rule.replaces) english({ key: `rule.${rule.id}.clash` });
    for (const { id } of rivals) {
      expect(switched({ [id]: true }, rule.id, true, RULE_MODULES)).toMatchObject({ [id]: false, [rule.id]: true });
    }
  }
  expect(RULE_MODULES.filter(({ excludes }) => excludes).length).toBeGreaterThan(0);
});

describe("a file of rules", () => {
  const chosen = {
    choices: presetChoices("perils"),
    masteries: { ...buildRuleset().masteries, trained: { bonus: 5, reroll: 0, points: 9 } },
  };
  const file = writeRulesFile(chosen, RULE_MODULES);

  test("reads back the same, also as Windows saves it", () => {
    expect(readRulesFile(file, RULE_MODULES)).toEqual(chosen);
    expect(readRulesFile(`\uFEFF${file.replaceAll("\n", "\r\n")}`, RULE_MODULES)).toEqual(chosen);
  });

  test.each([
    ["is cut short", file.slice(0, 200), /not JSON/],
    ["is an actor", '{"name":"Ada","type":"character"}', /not a file of rules/],
    ["is null", "null", /not a file of rules/],
    ["names no known rule", file.replace('"wounds"', '"wonds"'), /wonds/],
    ["has a word for a switch", file.replace('"wounds": true', '"wounds": "yes"'), /rules\.wounds/],
    ["has a wild figure", file.replace('"bonus": 5', '"bonus": 500'), /masteries\.trained\.bonus/],
    ["is newer", file.replace('"format": 1', '"format": 99'), /newer release/],
    ["is huge", file + " ".repeat(100_000), /at most 100 KB/],
  ])("that %s is refused", async (_, text, cause) =>
    expect(await refusal(() => readRulesFile(text, RULE_MODULES))).toMatch(cause),
  );
});
