import type { Action } from "../engine/action";
import type { RuleModule } from "../ruleset";
import { awardExperience, awardMilestone, milestones } from "./experience";

export const ingeniousProficiency: RuleModule = { id: "ingenious-proficiency", default: true };
export const poverty: RuleModule = { id: "poverty-and-equipment", default: false };

export const ADVANCEMENT_RULES: readonly RuleModule[] = [ingeniousProficiency, poverty, milestones];
export const ADVANCEMENT_ACTIONS = [awardExperience, awardMilestone] as Action[];
