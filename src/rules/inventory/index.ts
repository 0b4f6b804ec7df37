import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

export const INVENTORY_RULES: readonly RuleModule[] = [];
export const INVENTORY_ACTIONS = [] as Action[];
export const INVENTORY_STEPS = [] as Procedure[];

/** What can be done with belongings whatever rules are on. */
export const everyday: RuleModule = { id: "everyday", default: true };
