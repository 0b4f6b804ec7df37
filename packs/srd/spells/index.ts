import { blankSpellData, type Power } from "../../../src/rules/powers/data";
import { type Entry, itemPack } from "../../documents";
import { printedSpells } from "./printed";

const FOLDERS = ["Cantrips", "1st Level", "2nd Level", "3rd Level", ...[4, 5, 6, 7, 8, 9].map((n) => `${n}th Level`)];

const entries = printedSpells.map(({ name, ...system }): Entry<"spell"> => {
  const { formatVersion: _, key: __, ...blank } = blankSpellData();
  return { name, icon: "magic-swirl", system: { ...blank, ...system } };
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
