import type { ContactData } from "../rules/persona/data";
import { group, modelOf, type Schema, whole, wholeOrNull } from "./fields";
import { basics } from "./item-basics";

export function personaFields(): Schema {
  return { persona: group({ socialDays: whole(0) }) };
}

export class ContactModel extends modelOf<ContactData>() {
  static defineSchema(): Schema {
    return { ...basics(), bond: wholeOrNull() };
  }
}
