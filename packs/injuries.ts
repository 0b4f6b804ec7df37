import { ICONS } from "../src/icons";
import { INJURY_TABLES } from "../src/rules/content/injuries";
import { DAMAGE_TYPES, type DamageType } from "../src/rules/vocabulary";
import { capitalized, type Entry, itemPack } from "./documents";

function entries(type: DamageType): Entry<"injury">[] {
  return INJURY_TABLES[type].map(({ key, name, region, text }) => ({
    name,
    icon: ICONS.injury,
    key,
    system: { description: text, type, region },
  }));
}

export const injuries = itemPack(
  "injuries",
  "Injuries",
  "injury",
  Object.fromEntries(DAMAGE_TYPES.map((type) => [capitalized(type), entries(type)])),
);
