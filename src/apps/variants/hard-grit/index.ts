import { MODE } from "../../../rules/variants/hard-grit/limits";
import { word } from "../../../words";
import type { RuleView } from "../../rule-views";

export const HARD_GRIT_VIEWS: Record<string, RuleView> = {
  [MODE]: {
    career: {
      rewardsLabel: ({ system }) => word("hardGrit.button", { count: system.vitality.milestonePoints }),
      askReward: async (actor) => (await import("./rewards")).askReward(actor),
      awardLabel: () => word("hardGrit.award.title"),
      askAward: async (party, earners) => (await import("./award")).askMilestones(party, earners),
    },
  },
};
