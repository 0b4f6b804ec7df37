import type { RuleModule } from "../../ruleset";
import type { ChapterRules } from "../chapter";

export const realisticTravel: RuleModule = { id: "realistic-travel", default: true };

export const JOURNEY_RULES: ChapterRules = {
  book: [realisticTravel],
  companion: ["travel-pace", "terrain", "travel-conditions", "encounters", "armour-exertion"].map((id) => ({
    id,
    default: false,
    requires: [realisticTravel.id],
  })),
};
