import { passive } from "../core/contest";
import { type Move, why } from "../core/moves";
import { abilityModifier, type Creature, condition, has, isDead, isUnconscious, proficiencyBonus } from "../creature";
import { switchId } from "../dice/d20";
import type { Play } from "../engine/play";
import type { Modifiers, RollContext, Ruleset } from "../ruleset";
import { type Explained, explained, t } from "../text";
import type { Alertness } from "./data";

const SENSE_BONUS = 3;
const ALERT_ROLL = 10;
const LOOKOUTS = ["enemies", "secretDoors", "traps", "behavior", "other"] as const;

export function alertnessOf({ system: { watch } }: Creature): Alertness {
  return watch.busy ? "unaware" : watch.alertness;
}

/** What its alertness makes of the usual 10 + Perception, which is Low Alert. */
function alertnessBonus(creature: Creature): number {
  const rank = creature.system.skills.prc.value;
  const alertness = alertnessOf(creature);
  if (alertness === "high") return rank > 0 ? 0 : proficiencyBonus(creature);
  if (alertness === "low") return 0;
  return 0 - (rank > 0 ? Math.floor(rank * proficiencyBonus(creature)) : Math.max(0, abilityModifier(creature, "wis")));
}

export const isSenseless = (creature: Creature): boolean =>
  isDead(creature) || isUnconscious(creature) || has(creature, "petrified");

/** Levels of alertness are for NPCs. A character declares what it is alert for. */
export function passivePerception(creature: Creature, rules: Ruleset): Explained {
  const level = { label: t(`alertness.${alertnessOf(creature)}`), value: alertnessBonus(creature) };
  return explained([
    ...passive(creature, ["prc"], rules).parts,
    ...(creature.kind === "npc" ? [level] : []),
    ...creature.system.watch.senses.map((label) => ({ label, value: SENSE_BONUS })),
  ]);
}

export const stayAlert: Move = {
  costs: [],
  variants: ({ actor }) => [...LOOKOUTS, ...(has(actor, "alert") ? ["nothing"] : [])],
  variantGroup: "lookout",
  forbids: ({ actor }) =>
    has(actor, "concentrating") ? why("unable", { status: t("status.concentrating") }) : undefined,
  run(play, { actor, variant }) {
    play.removeCondition(actor, "alert", "released");
    if (variant === "nothing") play.log?.say(actor, t("condition.ended", { status: t("status.alert") }));
    else {
      play.addCondition(actor, "alert", "condition", { source: variant });
      play.log?.say(actor, t("stealth.alertFor", { what: t(`lookout.${variant}`) }), "good");
    }
  },
};

export function loseAlert(play: Play, creature: Creature): void {
  const entry = condition(creature, "alert");
  if (!entry) return;
  play.expire(creature, entry);
  play.log?.say(creature, t("condition.ended", { status: t("status.alert") }), "aside");
}

/** It is the GM's to allow, so the roll's window can switch it off. */
export function alertRoll({ kind, skill, creature, flip }: RollContext, into: Modifiers): void {
  const entry = kind === "check" && skill === "prc" ? condition(creature, "alert") : undefined;
  if (!entry) return;
  const label = t("stealth.alertFor", { what: t(`lookout.${entry.source}`) });
  into.switches.push({ label, sign: 1, on: true, adds: true });
  if (!flip?.includes(switchId(label)) && (into.least?.value ?? 0) < ALERT_ROLL)
    into.least = { label, value: ALERT_ROLL };
}
