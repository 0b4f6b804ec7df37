import { keyOf } from "../../src/rules/catalog";
import { FORTUNE_TABLES } from "../../src/rules/content/fortune";
import type { FortuneTableKey } from "../../src/rules/content/types";
import type { TableEntry } from "./table";

function table(key: FortuneTableKey, name: string, icon: string, text: string): TableEntry {
  return { key: keyOf(name), name, icon, formula: "1d100", text, rows: FORTUNE_TABLES[key] };
}

const WORN_OUT = "by an attacker with Exhaustion 3 or more";

export const fortune = [
  table("weaponCritical", "Weapon Criticals", "saber-slash", "For a natural 20 with a weapon."),
  table("weaponFumble", "Weapon Fumbles", "falling", `For a natural 1 with a weapon, ${WORN_OUT}.`),
  table("spellCritical", "Spell Criticals", "fire-spell-cast", "For a natural 20 with a spell."),
  table("spellFumble", "Spell Fumbles", "bright-explosion", `For a natural 1 with a spell, ${WORN_OUT}.`),
];
