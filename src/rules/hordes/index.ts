import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const HORDES_RULES: readonly RuleModule[] = [];
export const HORDES_ACTIONS = [] as Action[];
export const HORDES_STEPS = [] as Procedure[];
