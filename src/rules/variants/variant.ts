import type { RuleChoices } from "../choices";
import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";

/** Rules from one part of a book of alternatives, with the procedures that their cards may name. */
export interface Variant {
  rules: readonly RuleModule[];
  actions: readonly Action[];
  steps: readonly Procedure[];
  /** What its book's preset sets. */
  preset: RuleChoices;
}
