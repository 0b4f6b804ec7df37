import { classesOf } from "../../rules/advancement/classes";
import type { Creature } from "../../rules/creature";
import { itemsOfType } from "../../rules/items";

/** "Hill Dwarf Cleric 3 / Fighter 1". */
export function careerOf(creature: Creature): string {
  const classes = classesOf(creature).map(({ name, system }) => `${name} ${system.levels}`);
  return [itemsOfType(creature, "race")[0]?.name, classes.join(" / ")].filter(Boolean).join(" ");
}
