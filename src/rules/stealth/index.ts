import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const STEALTH_RULES: readonly RuleModule[] = [];
export const STEALTH_ACTIONS = [] as Action[];
export const STEALTH_STEPS = [] as Procedure[];
