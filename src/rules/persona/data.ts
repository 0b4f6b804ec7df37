import { blankBasics, type ItemBasics } from "../item-basics";

export interface ContactData extends ItemBasics {
  /** The total of the roll that made the bond, or null before it is rolled. */
  bond: number | null;
}

export function blankContactData(): ContactData {
  return { ...blankBasics(), bond: null };
}

/** The part of a creature's data that is about who it is. */
export interface PersonaData {
  persona: { /** Days of downtime spent in company. */ socialDays: number };
}

export function blankPersonaData(): PersonaData {
  return { persona: { socialDays: 0 } };
}
