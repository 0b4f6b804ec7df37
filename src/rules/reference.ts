import { CONDITION_KEYS } from "./content/conditions";

/** A heading of the rules reference. Its words are keys of lang/en.json. */
export interface Term {
  name: string;
  /** Other ways in which cards say it. */
  also?: string[];
  /** While this rule is off, the word means something else on a card, and is no link. */
  rule?: string;
}

const status = (key: string, rule?: string): Term => ({ name: `status.${key}`, rule });

/** The terms that cards link to, by the page of the reference that explains them. */
export const TERMS = {
  blows: {
    dominance: { name: "field.dominance" },
    critical: { name: "attack.critical" },
    reduction: { name: "term.reduction", also: ["figure.dr"], rule: "realistic-armor" },
    soak: { name: "field.soak", rule: "realistic-armor" },
    coverage: { name: "figure.coverage", rule: "realistic-armor" },
  },
  wounds: {
    threshold: { name: "figure.threshold", rule: "wounds" },
    risk: { name: "entry.risks", also: ["list.risks"], rule: "wounds" },
    confirmation: { name: "roll.confirmation", rule: "wounds" },
    wound: { name: "entry.wounds", also: ["list.wounds", "term.wound", "term.wounds"], rule: "wounds" },
    limit: { name: "figure.limit", rule: "wounds" },
    bleeding: status("bleeding", "bleeding"),
  },
  injuries: {
    token: { name: "entry.tokens", also: ["list.tokens"] },
    injury: { name: "term.injury", rule: "injuries" },
    doomed: status("doomed"),
  },
  dying: {
    bloodied: status("bloodied"),
    beaten: status("beaten"),
    dying: { ...status("dying"), also: ["roll.deathSave", "sheet.deathSaves"] },
    stable: status("stable"),
    exhaustion: { name: "counter.exhaustion", also: ["status.exhausted"] },
  },
  // That somebody is dead needs no looking up.
  conditions: Object.fromEntries(CONDITION_KEYS.filter((key) => key !== "dead").map((key) => [key, status(key)])),
} satisfies Record<string, Record<string, Term>>;
