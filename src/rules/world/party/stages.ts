import { abilityModifier, type Condition, type Creature } from "../../creature";
import { type Explained, explained, t } from "../../text";

export const SICKNESS_DC = 12;

/** After two, three and four failures. Each is the `source` of Diseased, so that whatever cures a disease cures it. */
export const STAGES: readonly string[] = ["minorSickness", "regionalSickness", "rareSickness"];

export function sicknessOf({ system }: Creature): Condition | undefined {
  return system.conditions.find(({ key, source }) => key === "diseased" && STAGES.includes(source));
}

/** Never less than one. */
export function daysWithoutFood(creature: Creature): Explained {
  const hardiness = Math.max(-2, abilityModifier(creature, "con"));
  return explained([
    { label: t("rule.starvation.name"), value: 3 },
    { label: t("ability.con"), value: hardiness },
  ]);
}
