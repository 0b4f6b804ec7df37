import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const SIEGE_RULES: readonly RuleModule[] = [];
export const SIEGE_ACTIONS = [] as Action[];
export const SIEGE_STEPS = [] as Procedure[];
