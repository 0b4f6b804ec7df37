import type { Ability, DamageType } from "../../../src/rules/vocabulary";

/** Each kind of dragon: its damage, the shape of its breath and the save against it. */
export const DRAGONS: [kind: string, damage: DamageType, shape: "line" | "cone", save: Ability][] = [
  ["Black", "acid", "line", "dex"],
  ["Blue", "lightning", "line", "dex"],
  ["Brass", "fire", "line", "dex"],
  ["Bronze", "lightning", "line", "dex"],
  ["Copper", "acid", "line", "dex"],
  ["Gold", "fire", "cone", "dex"],
  ["Green", "poison", "cone", "con"],
  ["Red", "fire", "cone", "dex"],
  ["Silver", "cold", "cone", "con"],
  ["White", "cold", "cone", "con"],
];
