import { actorOf } from "../../packs/demo/actors";
import { BRIGANDS, PARTY } from "../../packs/demo/cast";
import { declareAttack } from "../../src/rules/core/attack";
import { conditionThat } from "../../src/rules/core/conditions";
import { makeMove } from "../../src/rules/core/moves";
import { turnEnd, turnStart } from "../../src/rules/core/turns";
import { UNARMED } from "../../src/rules/core/weapon";
import type { Creature } from "../../src/rules/creature";
import { seededOracle } from "../../src/rules/dice/seeded";
import { parseInput } from "../../src/rules/engine/action";
import type { Oracle, Stage } from "../../src/rules/engine/play";
import { runStraight } from "../../src/rules/engine/straight";
import { deriveFigures, initiativeBonus } from "../../src/rules/figures";
import { buildRuleset } from "../../src/rules/registry";
import { unlessRefused } from "../../src/rules/text";

const rules = buildRuleset();
const MAX_ROUNDS = 50;
const CHORE = parseInput(makeMove.schema, { actor: "anyone", move: "reload" });

type Order = ReturnType<typeof template>["order"];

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
  const attributes = {
    ...system.attributes,
    hp: { ...system.attributes.hp },
    hd: { ...system.attributes.hd },
    death: { ...system.attributes.death },
  };
  const wounds = { ...system.wounds, risks: [], open: [] };
  return { ...creature, system: { ...system, attributes, wounds, injuryTokens: [], conditions: [] } };
}

/** Attacks, unless the weapon must first be loaded or cleared. Whoever has lost the use of it fights on unarmed. */
function act(stage: Stage, oracle: Oracle, creature: Creature, order: Order): boolean {
  const weapon = creature.items.find(({ _id }) => _id === order.item);
  const chore =
    weapon?.type === "weapon" && (weapon.system.jammed === 1 ? "clearMisfire" : weapon.system.fired > 0 && "reload");
  const done = unlessRefused(() => {
    if (chore) runStraight(stage, oracle, makeMove, { ...CHORE, actor: creature.id, move: chore });
    else runStraight(stage, oracle, declareAttack, order);
    return true;
  });
  if (!done) unlessRefused(() => runStraight(stage, oracle, declareAttack, { ...order, item: UNARMED }));
  return !chore;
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
      if (isStanding(creature)) attacks += Number(act(stage, oracle, creature, { ...order, targets: [foe.id] }));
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
