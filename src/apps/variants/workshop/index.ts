import type { RuleView } from "../../rule-views";

export const WORKSHOP_VIEWS: Record<string, RuleView> = {
  morale: { tools: { morale: { icon: "fa-flag", place: "tracker", load: () => import("./morale") } } },
  "encounter-reactions": {
    tools: { reactions: { icon: "fa-comments", place: "actors", load: () => import("./reactions") } },
  },
  madness: { tools: { madness: { icon: "fa-brain", place: "actors", load: () => import("./madness") } } },
};
