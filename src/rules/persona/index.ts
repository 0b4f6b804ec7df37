import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const PERSONA_RULES: readonly RuleModule[] = [];
export const PERSONA_ACTIONS = [] as Action[];
export const PERSONA_STEPS = [] as Procedure[];
