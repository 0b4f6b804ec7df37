import { type Creature, condition } from "../creature";
import { toHundredths } from "../numbers";
import { type Explained, sumOf, type Text, t } from "../text";
import type { Tuning } from "../tuning";
import { roomOf } from "./arrangement";
import { capacityOf } from "./capacity";
import { poundsOf } from "./coins";

export type LoadLevel = "light" | "medium" | "heavy" | "staggering" | "crushing";

export interface Load {
  level: LoadLevel;
  label: Text;
}

/** All that a creature has on it, by where it is. */
export function weightOf(creature: Creature, tuning: Tuning, room = roomOf(creature, tuning)): Explained {
  const pounds = {
    worn: 0,
    prepared: 0,
    stowed: 0,
    other: 0,
    coins: poundsOf(creature.system.currency, tuning.coinsAPound),
  };
  for (const placement of room.placements.values()) {
    const place = room.slotted || placement.place === "worn" ? placement.place : "other";
    if (room.isBorne(placement)) pounds[place] += placement.pounds;
  }
  const parts = Object.entries(pounds)
    .filter(([, value]) => value > 0)
    .map(([key, value]) => ({ label: t(`load.part.${key}`), value: toHundredths(value) }));
  return { total: toHundredths(sumOf(parts)), parts };
}

/** An NPC's stat block already counts its gear, so only what it heaves is a load to it. */
function levelByWeight(creature: Creature, tuning: Tuning): LoadLevel {
  const gear = creature.kind === "character" ? weightOf(creature, tuning).total : 0;
  const total = gear + (condition(creature, "heaving")?.count ?? 0);
  const capacity = capacityOf(creature);
  if (gear > capacity.maximum) return "crushing";
  return (["light", "medium", "heavy"] as const).find((level) => total <= capacity[level]) ?? "staggering";
}

/** The one load that a creature bears: that of its weight, or the Medium load of armor too Bulky for it. */
export function loadOf(creature: Creature, tuning: Tuning): Load {
  const level = tuning.gearIsLoad ? levelByWeight(creature, tuning) : "light";
  if (level === "light" && tuning.armorLoad(creature)) return { level: "medium", label: t("armor.mediumLoad") };
  return { level, label: t(`load.level.${level}`) };
}
