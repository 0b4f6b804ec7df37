import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const ADVANCEMENT_RULES: readonly RuleModule[] = [];
export const ADVANCEMENT_ACTIONS = [] as Action[];
export const ADVANCEMENT_STEPS = [] as Procedure[];
