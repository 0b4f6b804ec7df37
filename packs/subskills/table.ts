import type { Skill } from "../../src/rules/vocabulary";
import type { Entry } from "../documents";

export function subskillsOf(
  skill: Skill,
  rows: [name: string, icon: string, description: string][],
): Entry<"subskill">[] {
  return rows.map(([name, icon, description]) => ({
    name,
    icon,
    system: { description, skill, mastery: "trained", specialty: "", training: 0, learning: false },
  }));
}
