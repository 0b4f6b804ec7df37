import type { RuleModule } from "../../ruleset";
import type { ChapterRules } from "../chapter";

export const runningABusiness: RuleModule = { id: "running-a-business", default: true };
export const hirelings: RuleModule = { id: "henchmen-and-hirelings", default: true };

export const BUSINESS_RULES: ChapterRules = { book: [runningABusiness, hirelings], companion: [] };
