import type { RuleModule } from "../../ruleset";
import type { ChapterRules } from "../chapter";
import { bedDown, takeOffDressing } from "./night";

export const makingCamp: RuleModule = {
  id: "making-camp",
  default: true,
  on: { restBegins: bedDown, rested: takeOffDressing },
};
export const optionalDetail: RuleModule = { id: "optional-detail", default: false };
export const nightWatch: RuleModule = { id: "night-watch", default: false, requires: [makingCamp.id] };
export const forageSkinning: RuleModule = { id: "forage-skinning", default: false, replaces: [optionalDetail.id] };
export const campSurvival: RuleModule = { id: "camp-survival", default: false, requires: [makingCamp.id] };

export const CAMP_RULES: ChapterRules = {
  book: [makingCamp, optionalDetail],
  companion: [nightWatch, forageSkinning, campSurvival],
};
