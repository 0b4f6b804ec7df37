import type { Condition, Creature } from "../../creature";

export const SICKNESS_DC = 12;

/** After two, three and four failures. Each is the `source` of Diseased, so that whatever cures a disease cures it. */
export const STAGES: readonly string[] = ["minorSickness", "regionalSickness", "rareSickness"];

export function sicknessOf({ system }: Creature): Condition | undefined {
  return system.conditions.find(({ key, source }) => key === "diseased" && STAGES.includes(source));
}
