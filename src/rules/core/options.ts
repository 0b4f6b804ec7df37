import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import type { Ruleset } from "../ruleset";
import { type Part, type Phrase, t } from "../text";

/** The book's 21 Combat Options, which a Fighting Style picks from. */
export const COMBAT_OPTIONS = [
  "powerAttack",
  "feint",
  "shove",
  "stagger",
  "deflect",
  "counter",
  "raiseShield",
  "opportunityGrapple",
  "giveGround",
  "aim",
  "charge",
  "driveBack",
  "brace",
  "lunge",
  "dirtyFighting",
  "sunder",
  "bodyShield",
  "distraction",
  "stealthGrapple",
  "stealthDrag",
  "coupDeGrace",
] as const;

export function optionRefusal(creature: Creature, option: string, rules: Ruleset): Phrase | undefined {
  for (const hook of rules.on.forbidsOption) {
    const refusal = hook(creature, option);
    if (refusal) return refusal;
  }
  return undefined;
}

export function superiorityRefusal(creature: Creature, use: { superiority?: boolean } | undefined): Phrase | undefined {
  if (!use?.superiority) return t("illegal.noSuperiorityHere");
  return creature.system.resources.superiority.value > 0 ? undefined : t("illegal.noSuperiorityLeft");
}

export function spendSuperiority(play: Play, creature: Creature): Part {
  const label = t("part.superiority");
  const { faces } = creature.system.resources.superiority;
  play.add(creature, "superiority", -1, "superiority");
  return { label, value: play.rollTotal({ key: "superiority", actor: creature.id, label, count: 1, faces }) };
}
