import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const ZONES_RULES: readonly RuleModule[] = [];
export const ZONES_ACTIONS = [] as Action[];
export const ZONES_STEPS = [] as Procedure[];
