import { blankSpellData, type Power } from "../../../src/rules/powers/data";
import { type Entry, itemPack } from "../../documents";
import { CANTRIPS } from "./cantrips";
import { LEVEL_1 } from "./level-1";
import { LEVEL_2 } from "./level-2";
import { LEVEL_3 } from "./level-3";
import { LEVEL_4 } from "./level-4";
import { LEVEL_5 } from "./level-5";
import { LEVEL_6 } from "./level-6";
import { LEVEL_7 } from "./level-7";
import { LEVEL_8 } from "./level-8";
import { LEVEL_9 } from "./level-9";
import { printedSpells } from "./printed";
import { joined } from "./table";

const FOLDERS = ["Cantrips", "1st Level", "2nd Level", "3rd Level", ...[4, 5, 6, 7, 8, 9].map((n) => `${n}th Level`)];

const TABLES = [CANTRIPS, LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4, LEVEL_5, LEVEL_6, LEVEL_7, LEVEL_8, LEVEL_9];

const entries = printedSpells.map(({ name, ...printed }): Entry<"spell"> => {
  const row = TABLES[printed.level]?.[name];
  if (!row) throw new Error(`The spell ${name} has no row in its level's table`);
  const [icon, ...parts] = row;
  const { formatVersion: _, key: __, ...blank } = blankSpellData();
  return { name, icon, system: { ...blank, ...printed, power: joined(printed.power, ...parts) } };
});

export const spells = itemPack(
  "spells",
  "Spells",
  "spell",
  Object.fromEntries(FOLDERS.map((folder, level) => [folder, entries.filter(({ system }) => system.level === level)])),
);

/** A copy of what a spell does, for a wand or a scroll that casts it. */
export function spellPower(name: string): Power {
  const spell = entries.find((entry) => entry.name.toLowerCase() === name.toLowerCase());
  if (!spell) throw new Error(`The SRD has no spell named "${name}"`);
  return structuredClone(spell.system.power);
}
