import { why } from "../../core/moves";
import { type Creature, condition, has } from "../../creature";
import type { Phrase } from "../../text";

/** Why there is no opportunity attack on this target, nor anything in its place. Disengaging does not cover an approach. */
export function opportunityRefusal(creature: Creature, target: Creature, approaches = false): Phrase | undefined {
  const marked = condition(creature, "marking");
  if (marked && marked.other !== target.id) return why("marksAnother");
  return has(target, "disengaged") && !approaches ? why("disengaged", { name: target.name }) : undefined;
}
