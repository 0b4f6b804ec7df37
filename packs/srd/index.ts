import { Catalog } from "../../src/rules/catalog";
import type { ItemPack, Pack } from "../documents";
import { PACKS } from "../index";
import { flavours, newSpells } from "../lore";
import { backgrounds, classes, features, races, subclasses } from "./characters";
import { equipment, magicItems } from "./equipment";
import { spells } from "./spells";

/** Generated from packages whenever they are built, so that the SRD's text is never part of this project's source. */
const SRD_PACKS: readonly ItemPack[] = [
  equipment,
  magicItems,
  spells,
  classes,
  subclasses,
  features,
  races,
  backgrounds,
];

const STANDING_PACKS: readonly Pack[] = [...PACKS, ...SRD_PACKS];

export const ALL_PACKS: readonly Pack[] = [...STANDING_PACKS, flavours, newSpells];

/** Every item that the system ships, but for those that come with an optional rule. */
export const catalog = new Catalog(STANDING_PACKS.flatMap((pack) => (pack.type === "Item" ? pack.documents : [])));
