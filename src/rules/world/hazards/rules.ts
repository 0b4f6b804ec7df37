import type { RuleModule } from "../../ruleset";
import type { ChapterRules } from "../chapter";
import { weeklyDisease } from "./common-disease";
import { creatingHazards } from "./hazards";
import { stagedDisease } from "./staged-disease";

export const itemSaves: RuleModule = { id: "item-saves", default: false };

export const HAZARDS_RULES: ChapterRules = {
  book: [creatingHazards],
  companion: [stagedDisease, weeklyDisease, itemSaves],
};
