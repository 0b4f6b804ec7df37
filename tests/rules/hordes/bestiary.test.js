import { expect, test } from "vitest";
import { monsters } from "../../../packs/srd/monsters/index.ts";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { setUpAttack } from "../../../src/rules/core/attack-setup.ts";
import { forecastHere } from "../../../src/rules/forecast/tally.ts";
import { makeHorde, makeSwarm } from "../../../src/rules/hordes/template.ts";
import { DEFAULT_MASTERIES } from "../../../src/rules/modules/subskills.ts";
import { planPower, powerOrder } from "../../../src/rules/powers/plan.ts";
import { powerAttacks } from "../../../src/rules/powers/use.ts";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { brenna, english, horde, levy, ogre } from "./support.js";

const rules = buildRuleset();

function attacksOf(source) {
  const [crowd, foe] = [creatureFrom(source), ogre({ name: "Target" })];
  const stage = { rules, now: 0, turn: "", fighters: () => [], find: (id) => (id === foe.id ? foe : crowd) };
  const order = powerOrder(crowd, crowd.items.find(({ name }) => name === "Multiattack")._id, { targets: [foe.id] });
  try {
    return powerAttacks(planPower(stage, order), order).filter(
      (attack) => setUpAttack(stage, attack).setup.weapon.damage.length > 0,
    ).length;
  } catch (error) {
    return error.reason ? english(error.reason) : error.message;
  }
}

test.each([
  ["horde", makeHorde, [4, 5]],
  ["swarm", makeSwarm, [2]],
])("every monster makes a %s that can attack", (_kind, make, counts) => {
  expect(monsters.documents.length).toBeGreaterThan(300);
  const faults = monsters.documents.flatMap((monster) => {
    const crowd = make(monster);
    const attacks = attacksOf(crowd);
    const isSound = new Set(crowd.items.map(({ _id }) => _id)).size === crowd.items.length;
    return counts.includes(attacks) && isSound ? [] : `${monster.name}: ${attacks}`;
  });
  expect(faults).toEqual([]);
});

test("a swarm of spiders keeps their venom", () => {
  const bite = makeSwarm(monsters.documents.find(({ name }) => name === "Spider")).items[0].system;
  expect([bite.damage.formula, bite.extraDamage]).toEqual(["2d4", { formula: "2d4", type: "poison" }]);
});

test("the forecast plays a horde, which beats a fighter whom one of its members does not", () => {
  const winAgainst = (foe) =>
    forecastHere({
      party: [brenna({ str: 16, gear: ["Longsword", "Chain Shirt"] })],
      foes: [foe],
      choices: {},
      masteries: DEFAULT_MASTERIES,
      now: 0,
      fights: 100,
      seed: 1,
      partyTactic: "focus",
      foeTactic: "focus",
    }).win;
  expect(winAgainst(creatureFrom(levy()))).toBeGreaterThan(0.9);
  expect(winAgainst(horde())).toBeLessThan(0.1);
});
