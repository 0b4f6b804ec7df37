import { blankBasics, type ItemBasics } from "../item-basics";
import { keyed } from "../vocabulary";

export const RELATIONSHIPS = ["unknown", "hostile", "complicated", "neutral", "friendly", "veryFriendly"] as const;
export type Relationship = (typeof RELATIONSHIPS)[number];

export const MAX_FAVORS = 99;

export interface ContactData extends ItemBasics {
  /** The total of the roll that made the bond, or null before it is rolled. */
  bond: number | null;
  /** The bond sets it, and the story may change it. */
  relationship: Relationship;
  role: string;
  home: string;
  /** Favors that the contact owes the character, and the reverse. */
  owes: number;
  isOwed: number;
}

export function blankContactData(): ContactData {
  return { ...blankBasics(), bond: null, relationship: "unknown", role: "", home: "", owes: 0, isOwed: 0 };
}

/** The rulebook's list is missing, so this one is ours. */
export const PERSONALITY_TRAITS = ["bravery", "reasoning", "discipline", "stoicism", "stability", "optimism"] as const;

/** From double disadvantage to double advantage. */
export const LEANINGS = [-2, -1, 0, 1, 2] as const;

export const SKETCHES = ["appearance", "ideals", "bonds", "flaws"] as const;

/** The part of a creature's data that is about who it is. Its texts are plain. */
export interface PersonaData {
  persona: Record<"biography" | (typeof SKETCHES)[number], string> & {
    /** Days of downtime spent in company. */
    socialDays: number;
    traits: Record<(typeof PERSONALITY_TRAITS)[number], number>;
    ownTraits: { id: string; name: string; leaning: number }[];
  };
}

export function blankPersonaData(): PersonaData {
  return {
    persona: {
      biography: "",
      ...keyed(SKETCHES, () => ""),
      socialDays: 0,
      traits: keyed(PERSONALITY_TRAITS, () => 0),
      ownTraits: [],
    },
  };
}
