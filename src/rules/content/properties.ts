import { splitDamage } from "../core/weapon";
import { parseFormula } from "../dice/formula";
import type { Property } from "../item-basics";
import type { AnyItem } from "../items";
import { Refusal, t } from "../text";
import { DROPPED_PROPERTIES, PROPERTIES, type PropertyKey } from "../vocabulary";

const ARMOR: readonly PropertyKey[] = [
  "beatdown",
  "bulky",
  "concealed",
  "cumbersome",
  "hard",
  "noisy",
  "stealthy",
  "visor",
];
const SHIELD: readonly PropertyKey[] = [
  "bashing",
  "bulky",
  "cover",
  "freeHanded",
  "heavy",
  "light",
  "nonlethal",
  "worn",
];
const RANGED: readonly PropertyKey[] = [
  "buckshot",
  "caliber",
  "loading",
  "mag",
  "misfire",
  "pellets",
  "pointBlank",
  "stock",
  "strength",
  "velocity",
  "volley",
];
const EITHER: readonly PropertyKey[] = [
  "brutal",
  "concealed",
  "critical",
  "heavy",
  "light",
  "limit",
  "sharp",
  "slow",
  "sundering",
  "twoHanded",
  "vicious",
  "wounding",
];
const NOT_FOR_WEAPONS: readonly PropertyKey[] = [
  "bashing",
  "bulky",
  "cover",
  "cumbersome",
  "hard",
  "noisy",
  "stealthy",
  "visor",
];

/** The properties that mean something on an item of this kind. */
export function propertiesFor(item: AnyItem): readonly PropertyKey[] {
  if (item.type === "armor") return item.system.slot === "shield" ? SHIELD : ARMOR;
  if (item.type === "ammunition") return ["brutal", "critical", "sharp", "sundering", "vicious", "wounding"];
  if (item.type !== "weapon") return [];
  return item.system.ranged
    ? [...RANGED, ...EITHER, ...DROPPED_PROPERTIES]
    : PROPERTIES.filter((key) => !RANGED.includes(key) && !NOT_FOR_WEAPONS.includes(key));
}

const number = (initial: string) => ({ initial, pattern: /^\d{1,3}$/ });
const damage = (initial: string) => ({ initial, isDamage: true });

/** What goes in a property's brackets. One that is not listed takes nothing. */
export const PROPERTY_VALUES: Partial<Record<PropertyKey, { initial: string; pattern?: RegExp; isDamage?: boolean }>> =
  {
    bashing: damage("1d4 bludgeoning"),
    beatdown: damage("1d4"),
    buckshot: number("3"),
    caliber: number("1"),
    fragile: number("4"),
    limit: { initial: "mounted", pattern: /./ },
    loading: { initial: "1", pattern: /^\d{0,3}$/ },
    mag: { initial: "2", pattern: /^[1-9]\d{0,2}$/ },
    misfire: number("1"),
    ongoing: number("1"),
    restraining: { initial: "hand", pattern: /^(all|body|hand|legs|shield)(\s*[/,]\s*(all|body|hand|legs|shield))*$/i },
    sharp: number("1"),
    strength: number("11"),
    sundering: number("1"),
    versatile: { initial: "1d8" },
    visor: { initial: "", pattern: /^(lowered)?$/i },
  };

export function checkPropertyValue({ key, value }: Property): void {
  const typed = value.trim();
  const takes = PROPERTY_VALUES[key];
  if (!takes) {
    if (typed !== "") throw new Refusal("bareProperty", { property: t(`property.${key}`), typed });
    return;
  }
  const { initial, pattern, isDamage } = takes;
  if (!(pattern ?? /./).test(typed))
    throw new Refusal("badProperty", { property: t(`property.${key}`), typed, example: initial || "lowered" });
  if (!pattern) parseFormula(isDamage ? splitDamage(typed).formula : typed);
}
