import { Catalog } from "../../src/rules/catalog";
import type { ItemPack, Pack } from "../documents";
import { PACKS } from "../index";
import { backgrounds, classes, features, races, subclasses } from "./characters";
import { equipment, magicItems } from "./equipment";
import { spells } from "./spells";

/** Generated from packages whenever they are built, so that the SRD's text is never part of this project's source. */
export const SRD_PACKS: readonly ItemPack[] = [
  equipment,
  magicItems,
  spells,
  classes,
  subclasses,
  features,
  races,
  backgrounds,
];

export const ALL_PACKS: readonly Pack[] = [...PACKS, ...SRD_PACKS];

/** Every item that the system ships. */
export const catalog = new Catalog(ALL_PACKS.flatMap((pack) => (pack.type === "Item" ? pack.documents : [])));
