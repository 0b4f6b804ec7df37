import type { Creature } from "../../creature";
import type { GearItem } from "../../items";
import type { Ruleset } from "../../ruleset";
import { craftOn } from "./data";

export function studyOf({ id }: Creature, item: GearItem) {
  return craftOn(item).students.find((student) => student.id === id) ?? { id, failures: 0, knows: false };
}

/** Whether it must be studied before this creature can attune to it. */
export function awaitsStudy({ active }: Ruleset, creature: Creature, item: GearItem): boolean {
  return active.has("attunement") && item.system.attunement === "required" && !studyOf(creature, item).knows;
}
