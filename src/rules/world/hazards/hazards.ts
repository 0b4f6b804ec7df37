import { condition, has } from "../../creature";
import type { Procedure } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { airClock } from "./burial";
import { exposuresOf } from "./data";
import { HAZARD_MOVES, keepFooting, recoverOutside, warnOfFooting } from "./escape";
import { blinkAwaySand, hazardClocks, hazardStrikes, sandInEyes, strikeAgain } from "./strike";

/** Turns and the clock call for these, so they are there from the start. */
export const HAZARD_STEPS = [hazardStrikes, blinkAwaySand, keepFooting] as Procedure[];

export const creatingHazards: RuleModule = {
  id: "creating-hazards",
  default: true,
  moves: HAZARD_MOVES,
  on: {
    turnStart: warnOfFooting,
    turnEnd(play, creature, own) {
      if (!own) return;
      for (const exposure of exposuresOf(creature))
        if (exposure.hazard.again === "turn") strikeAgain(play, creature, exposure);
      if (sandInEyes(creature)) play.next(blinkAwaySand, { actor: creature.id });
    },
    dashed(play, creature) {
      if (has(creature, "onUnsteadyGround")) play.next(keepFooting, { actor: creature.id });
    },
    nextDue: (creature) => [...hazardClocks(creature), ...airClock(creature)],
    settle: recoverOutside,
    gauges(creature) {
      const buried = condition(creature, "buried");
      if (!buried) return [];
      const note = t("hazard.digDc", { dc: buried.count });
      return [{ label: t("hazard.checksToDig"), value: Number(buried.item), note, alarming: true }];
    },
  },
};
