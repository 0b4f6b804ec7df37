import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const POWERS_RULES: readonly RuleModule[] = [];
export const POWERS_ACTIONS = [] as Action[];
export const POWERS_STEPS = [] as Procedure[];
