import type { Procedure } from "../../engine/play";
import type { ChapterProcedures } from "../chapter";
import { divineItem } from "./divining";
import { keepFocus } from "./moving";
import { spellSequel } from "./spell-tools";

export const LORE_PROCEDURES: ChapterProcedures = {
  actions: [],
  steps: [divineItem, keepFocus, spellSequel] as Procedure[],
};
