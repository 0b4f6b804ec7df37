import { activeBoons } from "../boons/circumstances";
import { hasReactionLeft, headsOf } from "../boons/head-count";
import { type Condition, type Creature, condition, has } from "../creature";
import type { Play } from "../engine/play";
import { type Phrase, t } from "../text";
import { conditionThat, effectsOf } from "./conditions";

export const TURN_COSTS = ["action", "bonus", "reaction", "interaction", "movement"] as const;

/** An "attack" is one of those that the Attack action gives. */
export type Cost = (typeof TURN_COSTS)[number] | "attack";

export function attacksMade({ system }: Creature, item?: string): number {
  let count = 0;
  for (const entry of system.conditions) {
    if (item === undefined ? entry.key === "attackSpent" : entry.item === item && entry.key.endsWith("Spent")) count++;
  }
  return count;
}

/** It stays spent until the creature's next turn starts, so off its turn this tells what it did on its last one. */
export function hasSpent(creature: Creature, cost: Cost): boolean {
  if (cost === "reaction") return !hasReactionLeft(creature);
  return has(creature, `${cost}Spent`) || (cost === "action" && has(creature, "attackSpent"));
}

/** Movement that was spent on standing still, as Aim spends it, is no move. */
export function hasMoved({ system }: Creature): boolean {
  const count = (key: string) => system.conditions.filter((entry) => entry.key === key).length;
  return count("movementSpent") > count("stoodStill");
}

export function attacksLeft(creature: Creature): number {
  const allowed = conditionThat(creature, "oneAttack") ? 1 : (headsOf(creature) ?? creature.system.attributes.attacks);
  return has(creature, "actionSpent") ? 0 : Math.max(0, allowed - attacksMade(creature));
}

const HEAVY_EXHAUSTION = 4;

const RIVALS: Record<string, readonly Cost[]> = {
  actionOrBonus: ["action", "bonus"],
  actionOrMovement: ["action", "movement"],
};

function isUsedUp(creature: Creature, cost: Cost): boolean {
  if (cost === "reaction") return !hasReactionLeft(creature, true);
  return cost === "attack" ? attacksLeft(creature) === 0 : hasSpent(creature, cost);
}

const surgeFor = (creature: Creature, cost: Cost) =>
  cost === "attack" || cost === "action" ? condition(creature, "surging") : undefined;

export function giveBack(play: Play, creature: Creature, cost: Cost): void {
  const keys = [`${cost}Spent`, ...(cost === "action" ? ["attackSpent"] : [])];
  for (const entry of creature.system.conditions.filter(({ key }) => keys.includes(key))) play.expire(creature, entry);
}

/** Why the creature should not be able to pay this now. It is only ever a warning. */
export function costWarning(creature: Creature, cost: Cost): Phrase | undefined {
  if (!creature.inCombat) return undefined;
  if (isUsedUp(creature, cost) && !surgeFor(creature, cost)) return t(`spent.${cost}`);
  const kind = cost === "attack" ? "action" : cost;
  const level = creature.system.attributes.exhaustion;
  const weary = {
    status: t("edge.exhaustion", { level }),
    effects: { limit: "actionOrBonus", noReactions: true } as const,
  };
  const limits = effectsOf(creature).map(({ key, effects }) => ({ status: t(`status.${key}`), effects }));
  for (const { status, effects } of level >= HEAVY_EXHAUSTION ? [...limits, weary] : limits) {
    const rivals = RIVALS[effects.limit ?? ""] ?? [];
    const clashes = rivals.includes(kind) && rivals.some((other) => other !== kind && hasSpent(creature, other));
    const isBarred =
      kind === "reaction"
        ? effects.noReactions
        : effects.limit === "noActions" || (effects.limit === "actionOnly" && (cost === "bonus" || cost === "attack"));
    if (clashes || isBarred) return t("spent.limited", { status, cost: t(`cost.${kind}`) });
  }
  return undefined;
}

/** `source` is the Combat Option, if any. */
type SpentOn = Partial<Pick<Condition, "item" | "other" | "source">>;

/** Only one of a turn's attacks may be a Combat Option. */
function optionWarning({ system }: Creature, cost: Cost, { source }: SpentOn): Phrase | undefined {
  const isSecond =
    cost === "attack" && source && system.conditions.some((entry) => entry.key === "attackSpent" && entry.source);
  return isSecond ? t("spent.option") : undefined;
}

/** Records a cost as paid, with what it was spent on. Returns false where the creature tried to act and could not. */
export function spend(play: Play, creature: Creature, cost: Cost, on: SpentOn = {}): boolean {
  if (!creature.inCombat) return true;
  const readied = cost === "action" || cost === "attack" ? condition(creature, "readyToAct") : undefined;
  if (readied) {
    play.expire(creature, readied);
    return true;
  }
  const surge = surgeFor(creature, cost);
  if (surge && isUsedUp(creature, cost)) {
    play.remove(creature, "conditions", surge, "turn");
    giveBack(play, creature, "action");
  }
  const warning = play.log && (costWarning(creature, cost) ?? optionWarning(creature, cost, on));
  if (warning) play.log?.say(creature, warning, "warning");
  const startsAction = cost === "action" || (cost === "attack" && !has(creature, "attackSpent"));
  const acts = !startsAction || play.rules.on.beforeAction.every((hook) => hook(play, creature));
  play.addCondition(creature, `${acts ? cost : "action"}Spent`, "turn", { ends: "turnStart", ...on });
  return acts;
}

/** A creature that has marked a foe reacts to nobody else, and has a second reaction for an opportunity attack on it. */
export function canReact(creature: Creature, against: string, opportunity = false): boolean {
  if (creature.system.attributes.exhaustion >= HEAVY_EXHAUSTION) return false;
  if (conditionThat(creature, "incapacitates") || conditionThat(creature, "noReactions")) return false;
  if (activeBoons(creature, "noReactions").length > 0) return false;
  const marked = condition(creature, "marking");
  if (marked && marked.other !== against) return false;
  return hasReactionLeft(creature, opportunity) || (opportunity && marked?.count === 0);
}
