import { SYSTEM_ID } from "../../src/icons";
import { INJURY_TABLES } from "../../src/rules/content/injuries";
import { DAMAGE_TYPES, type DamageType } from "../../src/rules/vocabulary";
import { capitalized } from "../documents";
import { injuries as items } from "../injuries";
import { stableId } from "../keys";
import type { TableEntry } from "./table";

/** A RollTable finds nothing outside its ranges, so the end rows stretch past any total that modifiers can make. */
const LOWEST = -20;
const HIGHEST = 99;

const TYPE_ICONS: Record<DamageType, string> = {
  bludgeoning: "broken-bone",
  piercing: "arrowed",
  slashing: "sword-wound",
  acid: "acid-blob",
  cold: "snowflake-2",
  fire: "flame",
  force: "magic-swirl",
  lightning: "lightning-arc",
  necrotic: "death-zone",
  poison: "poison-bottle",
  psychic: "brain",
  radiant: "sunbeams",
  thunder: "sonic-boom",
};

const HOW_TO_ROLL = "The Severity table says which dice to roll and what to add. Higher is milder.";

const KNOCKOUTS: Partial<Record<DamageType, string>> = {
  bludgeoning: " For a creature felled by too many wounds, a total under 4 reads as 4.",
  piercing: " For a creature felled by bleeding, a total under 4 reads as 4.",
};

export const injuries = DAMAGE_TYPES.map(
  (type): TableEntry => ({
    key: `${type}-injuries`,
    name: `${capitalized(type)} Injuries`,
    icon: TYPE_ICONS[type],
    formula: "1d20",
    text: HOW_TO_ROLL + (KNOCKOUTS[type] ?? ""),
    rows: INJURY_TABLES[type].map((row, index, rows) => ({
      ...row,
      range: [index === 0 ? LOWEST : row.range[0], index === rows.length - 1 ? HIGHEST : row.range[1]],
      documentUuid: `Compendium.${SYSTEM_ID}.${items.name}.Item.${stableId(items.name, row.key)}`,
    })),
  }),
);
