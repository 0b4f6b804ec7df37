import type { Creature } from "../creature";
import type { ArmorData, WeaponData } from "../items";

/** Whether a weapon fits words such as "simple", "martial finesse", "simple blade melee" or "rapier". All must hold. */
export function weaponFits(weapon: WeaponData, words: string): boolean {
  const own = [
    weapon.key,
    weapon.base,
    weapon.category,
    weapon.group,
    weapon.ranged ? "ranged" : "melee",
    ...weapon.properties.map(({ key }) => key),
  ];
  return words.split(" ").every((word) => word !== "" && own.includes(word));
}

export function knowsWeapon({ system }: Pick<Creature, "system">, weapon: WeaponData): boolean {
  const isInnate = weapon.category === "natural" || weapon.category === "spell";
  return isInnate || system.traits.weaponProf.some((words) => weaponFits(weapon, words));
}

/** Armor training is "jack", "hauberk", "cuirass" or "shield". Only a character with a class can lack it. */
export function knowsArmor({ system, items }: Pick<Creature, "system" | "items">, { slot, frame }: ArmorData): boolean {
  const needed = slot === "shield" ? slot : frame;
  return needed === "none" || system.traits.armorProf.includes(needed) || !items.some(({ type }) => type === "class");
}
