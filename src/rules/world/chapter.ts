import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

/** A chapter's switches: the main book's, and the companions', which are off by default. They load at start-up. */
export interface ChapterRules {
  book: readonly RuleModule[];
  companion: readonly RuleModule[];
}

/** These load on first use, so none of them can be a `consequence` or `urgent`. */
export interface ChapterProcedures {
  actions: readonly Action[];
  steps: readonly Procedure[];
}
