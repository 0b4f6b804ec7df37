import type { Creature } from "../rules/creature";
import { word } from "../words";

/** What a condition or a mark does to this creature, under the rules that are on. */
export const conditionHint = (creature: Creature, key: string): string =>
  word(creature.reading?.conditions?.[key]?.hint ?? `mark.${key}`);
