import { actorOf } from "../../packs/demo/actors";
import { BRIGANDS, PARTY } from "../../packs/demo/cast";
import { declareAttack } from "../../src/rules/core/attack";
import { conditionThat } from "../../src/rules/core/conditions";
import { turnEnd, turnStart } from "../../src/rules/core/turns";
import type { Creature } from "../../src/rules/creature";
import { seededOracle } from "../../src/rules/dice/seeded";
import { parseInput } from "../../src/rules/engine/action";
import type { Oracle, Stage } from "../../src/rules/engine/play";
import { runStraight } from "../../src/rules/engine/straight";
import { deriveFigures, initiativeBonus } from "../../src/rules/figures";
import { buildRuleset } from "../../src/rules/registry";

const rules = buildRuleset();
const MAX_ROUNDS = 50;

function template(id: string, { type, system, items }: ReturnType<typeof actorOf>) {
  const creature: Creature = { id, name: id, kind: type, system, items, statuses: [], inCombat: true, hidden: false };
  creature.figures = deriveFigures(creature, rules);
  const order = parseInput(declareAttack.schema, { actor: id, item: items[0]?._id, targets: [] });
  return { creature, order, initiative: initiativeBonus(creature, rules).total };
}

const FIGHTERS = [
  ...PARTY.map((hero) => template(hero.name, actorOf(hero, "character"))),
  ...BRIGANDS.flatMap((foe) => foe.tokens.map((name) => template(name, actorOf(foe, "npc")))),
];

/** Copies only what a fight changes. */
function fresh(creature: Creature): Creature {
  const { system } = creature;
  const attributes = { ...system.attributes, hp: { ...system.attributes.hp }, death: { ...system.attributes.death } };
  const wounds = { ...system.wounds, risks: [], open: [] };
  return { ...creature, system: { ...system, attributes, wounds, injuryTokens: [], conditions: [] } };
}

/** The demo fight to its end: each fighter attacks the first foe still standing. Returns the attacks made. */
function fight(oracle: Oracle): number {
  const roll = () => oracle.roll({ key: "initiative", actor: null, label: "", count: 1, faces: 20 }, false)[0] ?? 0;
  const turns = FIGHTERS.map(({ creature, order, initiative }) => ({
    creature: fresh(creature),
    order,
    place: roll() + initiative,
  }));
  turns.sort((a, b) => b.place - a.place);
  const creatures = new Map(turns.map(({ creature }) => [creature.id, creature]));
  let ids = 0;
  const stage: Stage = {
    rules,
    now: 0,
    turn: "",
    party: { inspiration: 0 },
    fighters: () => [...creatures.keys()],
    find: (id) => creatures.get(id),
    newId: () => String(ids++),
  };
  const isStanding = (creature: Creature) => !conditionThat(creature, "incapacitates");

  let attacks = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const { creature, order } of turns) {
      const foe = turns.find((other) => other.creature.kind !== creature.kind && isStanding(other.creature))?.creature;
      if (!foe) return attacks;
      runStraight(stage, oracle, turnStart, { actor: creature.id });
      if (isStanding(creature)) {
        runStraight(stage, oracle, declareAttack, { ...order, targets: [foe.id] });
        attacks++;
      }
      // Only these two can have anything to settle as this turn ends.
      runStraight(stage, oracle, turnEnd, { actor: foe.id, own: false });
      runStraight(stage, oracle, turnEnd, { actor: creature.id, own: true });
    }
  }
  return attacks;
}

export function benchFights(fights = 10_000): string[] {
  const oracle = seededOracle(1);
  for (let warmUp = 0; warmUp < fights / 10; warmUp++) fight(oracle);
  let attacks = 0;
  const start = performance.now();
  for (let count = 0; count < fights; count++) attacks += fight(oracle);
  const seconds = (performance.now() - start) / 1000;
  return [
    `Pure rules, 4 against 6: ${Math.round(fights / seconds)} fights a second (${(attacks / fights).toFixed(1)} attacks a fight)`,
  ];
}
