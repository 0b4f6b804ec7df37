import { CONDITIONS, type ConditionEffects, type ConditionKey } from "../content/conditions";
import { type Creature, has, isDead, isUnconscious } from "../creature";
import type { Play, Procedure } from "../engine/play";
import type { Modifiers, RollContext } from "../ruleset";
import { Refusal, t } from "../text";

const TOO_EXHAUSTED_TO_REACT = 4;

function isCondition(key: string): key is ConditionKey {
  return Object.hasOwn(CONDITIONS, key);
}

/** The conditions that bear on rolls, each once. */
export function conditionsOf(creature: Creature): ConditionKey[] {
  const keys: ConditionKey[] = isUnconscious(creature) && !isDead(creature) ? ["unconscious"] : [];
  for (const { key } of creature.system.conditions) if (isCondition(key) && !keys.includes(key)) keys.push(key);
  for (const key of creature.statuses) if (isCondition(key) && !keys.includes(key)) keys.push(key);
  return keys;
}

export function conditionThat(creature: Creature, effect: keyof ConditionEffects): ConditionKey | undefined {
  return conditionsOf(creature).find((key) => effect in CONDITIONS[key]);
}

export function requireAbleToAct(creature: Creature): void {
  const key = conditionThat(creature, "incapacitates");
  if (key) throw new Refusal("cannotAct", { name: creature.name, status: t(`status.${key}`) });
}

export function canReact(creature: Creature): boolean {
  return (
    creature.system.attributes.exhaustion < TOO_EXHAUSTED_TO_REACT &&
    !has(creature, "reactionSpent") &&
    !conditionThat(creature, "incapacitates") &&
    !conditionThat(creature, "noReactions")
  );
}

/** A step of its own, so that amending an attack in a later round does not spend that round's reaction too. */
export const spendReaction: Procedure<{ actor: string }> = {
  kind: "spendReaction",
  run(play, { actor }) {
    const creature = play.creature(actor);
    if (creature.inCombat) play.addCondition(creature, "reactionSpent", "reaction", { ends: "turnStart" });
  },
};

export function conditionModifiers({ kind, creature, ability, target, near }: RollContext, into: Modifiers): void {
  for (const key of conditionsOf(creature)) {
    const effects: ConditionEffects = CONDITIONS[key];
    const label = t(`status.${key}`);
    const saves = ability === "dex" ? effects.dexteritySaves : undefined;
    const sign = { attack: effects.attacks, check: effects.checks, save: saves }[kind];
    if (sign) into.edges.push({ label, sign });
    if (kind === "save" && effects.failsStrengthAndDexteritySaves && (ability === "str" || ability === "dex")) {
      into.fails = label;
    }
  }
  for (const key of target ? conditionsOf(target) : []) {
    const sign = (CONDITIONS[key] as ConditionEffects).attacked?.[near ? 0 : 1];
    if (sign) into.edges.push({ label: t("edge.target", { status: t(`status.${key}`) }), sign });
  }
}

export function exhaustionModifiers({ kind, creature, ability, exhaustion }: RollContext, into: Modifiers): void {
  const level = exhaustion ?? creature.system.attributes.exhaustion;
  const physical = ability === "str" || ability === "dex";
  const from = kind !== "check" ? 3 : physical ? 1 : 2;
  if (level >= from) into.edges.push({ label: t("edge.exhaustion", { level }), sign: -1 });
}

export function endConditions(play: Play, creature: Creature, isOver: (ends: string) => boolean): void {
  for (const entry of creature.system.conditions.filter(({ ends }) => isOver(ends))) {
    play.remove(creature, "conditions", entry, "timeUp");
    if (isCondition(entry.key))
      play.log?.say(creature, t("condition.ended", { status: t(`status.${entry.key}`) }), "good");
  }
}

/** A step apart from the rest of the turn, so that undoing a condition does not take back that turn's bleeding. */
export const tickConditions: Procedure<{ actor: string; phase: "turnStart" | "turnEnd" }> = {
  kind: "tickConditions",
  consequence: true,
  run(play, { actor, phase }) {
    const creature = play.creature(actor);
    endConditions(play, creature, (ends) => ends === phase);
    if (phase === "turnEnd") return;
    for (const entry of creature.system.conditions.filter(({ ends }) => ends === "nextTurnEnd")) {
      play.patch(creature, "conditions", entry, { ends: "turnEnd" }, "turn");
    }
  },
};

export function scheduleTick(play: Play, creature: Creature, phase: "turnStart" | "turnEnd"): void {
  if (creature.system.conditions.some(({ ends }) => ends !== "never")) {
    play.next(tickConditions, { actor: creature.id, phase });
  }
}
