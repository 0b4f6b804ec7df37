import { FLAVOURS, TWO_FEATURES } from "../../advancement/flavours";
import type { ChapterRules } from "../chapter";
import { movingConcentration } from "./moving";
import { droppedProperties } from "./properties";
import { spells } from "./spells";

export const LORE_RULES: ChapterRules = {
  book: [],
  companion: [
    { id: FLAVOURS, default: false },
    { id: TWO_FEATURES, default: false, requires: [FLAVOURS] },
    droppedProperties,
    spells,
    movingConcentration,
  ],
};
