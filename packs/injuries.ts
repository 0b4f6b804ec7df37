import { english } from "../scripts/english";
import { ICONS } from "../src/icons";
import { INJURY_TABLES } from "../src/rules/content/injuries";
import { injuryData } from "../src/rules/content/injury-rules";
import { DAMAGE_TYPES, type DamageType } from "../src/rules/vocabulary";
import { capitalized, type Entry, itemPack } from "./documents";

function entries(type: DamageType): Entry<"injury">[] {
  return INJURY_TABLES[type].map((row) => ({
    name: english(row.name),
    icon: ICONS.injury,
    key: row.key,
    system: injuryData(type, row),
  }));
}

export const injuries = itemPack(
  "injuries",
  "Injuries",
  "injury",
  Object.fromEntries(DAMAGE_TYPES.map((type) => [capitalized(type), entries(type)])),
);
