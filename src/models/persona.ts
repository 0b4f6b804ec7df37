import { type ContactData, MAX_FAVORS, PERSONALITY_TRAITS, RELATIONSHIPS, SKETCHES } from "../rules/persona/data";
import { keyed } from "../rules/vocabulary";
import { entries, group, modelOf, oneOf, type Schema, text, whole, wholeOrNull } from "./fields";
import { basics } from "./item-basics";

const leaning = () => whole(0, -2, 2);

export function personaFields(): Schema {
  return {
    persona: group({
      biography: text(),
      ...keyed(SKETCHES, text),
      socialDays: whole(0),
      traits: group(keyed(PERSONALITY_TRAITS, leaning)),
      ownTraits: entries({ name: text(), leaning: leaning() }),
    }),
  };
}

export class ContactModel extends modelOf<ContactData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      bond: wholeOrNull(),
      relationship: oneOf(RELATIONSHIPS),
      role: text(),
      home: text(),
      owes: whole(0, 0, MAX_FAVORS),
      isOwed: whole(0, 0, MAX_FAVORS),
    };
  }
}
