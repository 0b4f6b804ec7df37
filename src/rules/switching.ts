import { dequal } from "dequal";
import { hitDiceOf } from "./advancement/classes";
import { readUnder } from "./build";
import { presentAc } from "./core/armor-class";
import { gaugesOf } from "./core/gauges";
import { lentHitPoints } from "./core/set-aside";
import { speedOf } from "./core/speed";
import { settle } from "./core/turns";
import { type Creature, has, isUnconscious, proficiencyBonus } from "./creature";
import { describeDice } from "./dice/formula";
import { seededOracle } from "./dice/seeded";
import { copyForPlay } from "./engine/copy";
import { runStraight, stageFor } from "./engine/straight";
import { deriveFigures } from "./figures";
import { itemsOfType } from "./items";
import type { Ruleset } from "./ruleset";
import { type Text, t } from "./text";

export interface Difference {
  label: Text;
  /** Missing where the figure does not exist under those rules. */
  before?: Text;
  after?: Text;
}

/** A copy of the creature as it would be once these rules had settled on it. */
function settledUnder(creature: Creature, rules: Ruleset, now: number): Creature {
  const copy = copyForPlay(creature);
  readUnder(copy, rules);
  copy.figures = undefined;
  runStraight(stageFor(rules, now, [copy]), seededOracle(0), settle, { actor: copy.id });
  return copy;
}

const STATE = t("switching.state");

function stateOf(creature: Creature): Text {
  const state =
    ["dead", "dying", "stable", "reeling"].find((key) => has(creature, key)) ??
    (isUnconscious(creature) ? "unconscious" : undefined);
  return state ? t(`status.${state}`) : t("switching.up");
}

function figuresOf(creature: Creature, rules: Ruleset): [label: Text, value: Text | undefined][] {
  const { defense, wounds } = deriveFigures(creature, rules);
  const {
    attributes: { hp },
    injuryTokens,
    wounds: { open },
  } = creature.system;
  const ifAny = (count: number, isKept: unknown) => (isKept && count > 0 ? count : undefined);
  const hasInjuries = rules.active.has("injuries");
  return [
    [t("counter.hp"), `${hp.value}/${hp.max}`],
    [t("sum.ac"), presentAc(creature, defense, rules).total],
    [t("part.proficiency"), proficiencyBonus(creature)],
    [t("switching.hitDice"), describeDice(hitDiceOf(creature))],
    [t("switching.speed"), speedOf(creature, rules).total],
    [t("figure.coverage"), (defense.gap ?? defense.coverage).total || undefined],
    [t("figure.threshold"), wounds?.threshold.total],
    [t("list.wounds"), ifAny(open.length, wounds)],
    [t("list.tokens"), ifAny(injuryTokens.length, hasInjuries)],
    [t("switching.injuries"), ifAny(itemsOfType(creature, "injury").length, rules.active.has("injury-effects"))],
    [STATE, stateOf(creature)],
    ...gaugesOf(creature, rules).map(({ label, value, max }): [Text, Text] => [
      label,
      max ? `${value}/${max.total}` : value,
    ]),
  ];
}

/** What a change of rules would do to one creature's figures. Pure. */
export function differences(creature: Creature, from: Ruleset, to: Ruleset, now: number): Difference[] {
  const rows = new Map<string, Difference>();
  for (const [side, rules] of [
    ["before", from],
    ["after", to],
  ] as const) {
    for (const [label, value] of figuresOf(settledUnder(creature, rules, now), rules)) {
      const key = JSON.stringify(label);
      rows.set(key, { ...rows.get(key), label, [side]: value });
    }
  }
  return [...rows.values()].filter(({ before, after }) => !dequal(before, after));
}

/** What a GM is told beforehand: all about a character, and of an NPC in a combat or at 0 hit points a change of state. */
export function foretold(creature: Creature, from: Ruleset, to: Ruleset, now: number): Difference[] {
  if (creature.kind === "character") return differences(creature, from, to, now);
  const isAtStake = creature.place || creature.system.attributes.hp.value <= 0 || lentHitPoints(creature) > 0;
  return isAtStake ? differences(creature, from, to, now).filter(({ label }) => label === STATE) : [];
}
