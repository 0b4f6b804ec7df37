import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const OPPONENTS_RULES: readonly RuleModule[] = [];
export const OPPONENTS_ACTIONS = [] as Action[];
export const OPPONENTS_STEPS = [] as Procedure[];
