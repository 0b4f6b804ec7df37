import { CONDITION_KEYS } from "./content/conditions";

/** A heading of the rules reference. Its words are keys of lang/en.json. */
export interface Term {
  name: string;
  /** Other ways in which cards say it. */
  also?: string[];
  /**
   * The keys, or groups of keys, whose sentences use it in this sense. Elsewhere an everyday word, as in "Beaten by
   * thugs", is a link only where the term's own key fills a gap. A term that the rules coined is one "anywhere".
   */
  within: string[] | "anywhere";
  /** While this rule is off, the word means something else on a card, and is no link. */
  rule?: string;
}

const coined = (name: string, more?: Partial<Term>): Term => ({ name, within: "anywhere", ...more });
const status = (key: string, within: string[], more?: Partial<Term>): Term => ({
  name: `status.${key}`,
  within,
  ...more,
});

/** The wording that tells what befalls a creature. */
const HARM = ["life", "fortuneText", "injuryText", "hazard", "critical", "reason", "roll", "wound"];
const ARMOR = { rule: "realistic-armor" };
const WOUNDS = { rule: "wounds" };

/** The terms that cards link to, by the page of the reference that explains them. */
export const TERMS = {
  blows: {
    dominance: coined("field.dominance"),
    critical: coined("attack.critical", { rule: "critical-hits" }),
    reduction: coined("term.reduction", { also: ["figure.dr"], ...ARMOR }),
    soak: { name: "field.soak", within: ["part"], ...ARMOR },
    coverage: { name: "figure.coverage", within: ["field.coverage"], ...ARMOR },
  },
  wounds: {
    threshold: coined("figure.threshold", WOUNDS),
    risk: coined("entry.risks", { also: ["list.risks"], ...WOUNDS }),
    confirmation: coined("roll.confirmation", WOUNDS),
    wound: {
      name: "entry.wounds",
      also: ["list.wounds", "term.wound", "term.wounds"],
      within: ["wound", "bleed.lost", "bleed.overdue", "confirm", "lodged", "opponent.made", "reason.tooManyWounds"],
      ...WOUNDS,
    },
    limit: coined("figure.limit", WOUNDS),
    bleeding: status("bleeding", ["bleed", "aftermath", "reason"], { rule: "bleeding" }),
  },
  injuries: {
    token: coined("entry.tokens", { also: ["list.tokens"] }),
    injury: { name: "term.injury", within: ["injury", "roll", "reason", "death"], rule: "injuries" },
    doomed: coined("status.doomed"),
  },
  dying: {
    bloodied: coined("status.bloodied"),
    beaten: status("beaten", ["reason", "status.wasBeaten"]),
    dying: status("dying", ["life", "care", "deathSave", "death", "reason", "sum", "siege.injury"], {
      also: ["roll.deathSave", "sheet.deathSaves"],
    }),
    stable: status("stable", ["life", "siege.injury"]),
    exhaustion: {
      name: "counter.exhaustion",
      also: ["status.exhausted"],
      within: ["life", "edge.exhaustion", "exhaustion.eased", "rest", "death", "reason", "fortuneText", "injuryText"],
      rule: "expanded-exhaustion",
    },
  },
  // That somebody is dead needs no looking up.
  conditions: Object.fromEntries(CONDITION_KEYS.filter((key) => key !== "dead").map((key) => [key, status(key, HARM)])),
} satisfies Record<string, Record<string, Term>>;
