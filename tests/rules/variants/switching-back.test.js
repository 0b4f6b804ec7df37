import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/core/clock.ts";
import { buildRuleset, PRESETS } from "../../../src/rules/registry.ts";
import { foretold } from "../../../src/rules/switching.ts";
import { maximumWounds } from "../../../src/rules/variants/vigor/pool.ts";
import { bandit, brenna, camp, d20, english, fight, ogre } from "../powers/support.js";

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 80) };

const CRITICAL = { "critical-damage": true };
const VIGOR = { "wounds-and-vigor": true };
const BODY_GRIT = { "body-grit": true };
const MODELS = { plain: { wounds: false }, wounds: {}, vigor: VIGOR, critical: CRITICAL, "body and grit": BODY_GRIT };
const RULES = [
  ...Object.values(MODELS),
  ...Object.values(PRESETS),
  { "on-deaths-door": true },
  { "reduced-hit-points": true },
  { ...BODY_GRIT, "reduced-hit-points": true },
];

const giant = { type: { value: "giant" } };
const cast = () => [
  brenna(),
  bandit(),
  bandit({ name: "Captain", important: true }),
  ogre({ name: "Brute", hp: 59, level: 7, system: { details: giant } }),
  ogre({ name: "Chief", hp: 59, level: 7, important: true, system: { details: giant } }),
];

const stateOf = (who) =>
  ["dead", "dying", "stable", "reeling"].find((key) => who.has(key)) ?? (who.unconscious ? "unconscious" : "up");

/** All but what the rules that were visited keep for their own return, which does nothing while they are off. */
function stored(table) {
  const all = structuredClone(table.snapshot());
  for (const { system } of Object.values(all)) {
    Object.assign(system.vitality, { keptHp: 0, givenHp: 0 });
    // The clock of a heavy load starts afresh on purpose.
    system.conditions = system.conditions.filter(({ key }) => !["setAside", "laden"].includes(key));
  }
  return all;
}

/** Switches to each in turn and then back. Nobody may die, start dying or be revived on the way. */
async function tour(table, seats, home, stops) {
  const fates = () => seats.map((who) => [who.id, who.has("dead"), who.has("dying")]);
  const [before, fated] = [stored(table), fates()];
  for (const rules of [...stops, home]) {
    await table.setRules(rules);
    expect(fates()).toEqual(fated);
  }
  expect(stored(table)).toEqual(before);
}

const drop = (table, who, past, options) => table.damage(who, who.hp + past, "fire", options);

describe.each(
  [
    ["dying", {}, brenna, (table, who) => drop(table, who, 1)],
    ["stable", {}, bandit, (table, who) => drop(table, who, 0, { nonlethal: true })],
    ["dead", {}, bandit, (table, who) => drop(table, who, 0)],
    ["unconscious", {}, bandit, (table, who) => table.give(who, "wounds", "slashing", { count: 4 })],
    ["reeling", VIGOR, brenna, (table, who) => drop(table, who, 1)],
    ["reeling", VIGOR, bandit, (table, who) => drop(table, who, 1)],
    ["dying", VIGOR, brenna, (table, who) => drop(table, who, 10).then(() => drop(table, who, 9))],
    ["reeling", CRITICAL, brenna, (table, who) => drop(table, who, 1, { dice: d20(10, 20) })],
    ["unconscious", CRITICAL, brenna, (table, who) => drop(table, who, 0, { dice: d20(1) })],
    ["unconscious", CRITICAL, bandit, (table, who) => drop(table, who, 0, { dice: d20(1) })],
    ["dying", BODY_GRIT, brenna, (table, who) => drop(table, who, 3)],
    ["stable", BODY_GRIT, bandit, (table, who) => drop(table, who, 3, { nonlethal: true })],
  ].map(([state, home, make, fell]) => ({ state, home, make, fell, name: make().name })),
)("$name, $state under $home,", ({ state, home, make, fell }) => {
  test.each(Object.keys(MODELS))("is as it was after a switch to %s and back", async (model) => {
    const [table, who] = fight(make(), { rules: home, seed: 1 });
    await fell(table, who);
    expect(stateOf(who)).toBe(state);
    await tour(table, [who], home, [MODELS[model]]);
  });
});

test("whatever state blows have left them in, a tour of other rules changes nobody", async () => {
  const blow = fc.record({
    past: fc.integer({ min: -2, max: 12 }),
    nonlethal: fc.nat(4).map((n) => n === 0),
    turn: fc.boolean(),
  });
  const rules = fc.constantFrom(...RULES);
  const blows = fc.array(fc.array(blow, { minLength: 1, maxLength: 3 }), { minLength: 5, maxLength: 5 });
  const holds = async (seed, home, stops, blows) => {
    const [table, ...seats] = fight(...cast(), { seed, automatic: true });
    await table.setRules(home);
    for (const [index, who] of seats.entries()) {
      for (const { past, nonlethal, turn } of blows[index]) {
        if (who.has("dead")) break;
        await table.damage(who, Math.max(1, who.hp + past), "fire", { nonlethal });
        if (turn) await table.startTurn(who);
      }
    }
    await tour(table, seats, home, stops);
  };
  await fc.assert(
    fc.asyncProperty(fc.nat(), rules, fc.array(rules, { minLength: 1, maxLength: 3 }), blows, holds),
    RUNS,
  );
}, 300_000);

test("a rule that leaves the dying less body than they are below 0 does not kill them", async () => {
  const [table, chief] = fight(cast().at(-1), { rules: BODY_GRIT, seed: 1 });
  await drop(table, chief, 5);
  expect(stateOf(chief)).toBe("dying");
  await tour(table, [chief], BODY_GRIT, [{ ...BODY_GRIT, "reduced-hit-points": true }]);
});

const GRIT = { ...VIGOR, "hard-grit-mode": true };

test.each([
  ["up", 1, VIGOR, GRIT],
  ["dying", 0, GRIT, VIGOR],
])("one that is %s with %i Wound points stays so where a rule changes its maximum", async (state, left, home, away) => {
  const [table, who] = fight(brenna({ level: 17 }), { rules: home, seed: 1 });
  const maximum = () => maximumWounds(who.data).total;
  const before = maximum();
  who.system.vitality.woundPoints = before - left;
  await table.setRules(home);
  expect(stateOf(who)).toBe(state);
  await tour(table, [who], home, [away]);
  await table.setRules(away);
  expect(maximum()).not.toBe(before);
});

describe("while its rule is off", () => {
  async function felled(save, seat = camp) {
    const [table, who] = seat(bandit(), { rules: CRITICAL, seed: 1 });
    await drop(table, who, 0, { dice: d20(save) });
    await table.setRules({});
    return [table, who];
  }

  test("one that was up at 0 has 1 hit point, and keeps what it is healed", async () => {
    const [table, who] = await felled(20);
    expect([who.hp, stateOf(who)]).toEqual([1, "up"]);
    await table.heal(who, 4);
    await table.setRules(CRITICAL);
    expect([who.hp, stateOf(who)]).toEqual([5, "up"]);
  });

  test("one that was out cold is stable, and wakes for good in an hour", async () => {
    const [table, who] = await felled(1);
    expect([who.hp, stateOf(who)]).toEqual([0, "stable"]);
    await table.passTime(HOUR);
    await table.setRules(CRITICAL);
    expect([who.hp, stateOf(who)]).toEqual([1, "up"]);
  });

  test("a blow still kills, and switching back raises nobody", async () => {
    const [table, who] = await felled(1, fight);
    await table.damage(who, 1, "fire");
    await table.setRules(CRITICAL);
    expect(stateOf(who)).toBe("dead");
  });
});

test("the preview tells of an NPC only where its state would change", async () => {
  const [table, ...seats] = fight(bandit(), bandit({ name: "Second" }), bandit({ name: "Third" }), { rules: CRITICAL });
  await drop(table, seats[0], 0, { dice: d20(1) });
  await drop(table, seats[1], 0, { dice: d20(20) });
  const told = seats.map(({ data }) =>
    foretold(data, table.rules, buildRuleset(), 0).map(({ before, after }) =>
      [before, after].map((text) => english(text)),
    ),
  );
  expect(told).toEqual([[["Unconscious", "Stable"]], [["Reeling", "Conscious"]], []]);
});
