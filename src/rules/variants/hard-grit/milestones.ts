import * as v from "valibot";
import type { Gift } from "../../advancement/data";
import type { Interview } from "../../advancement/interview";
import type { Creature } from "../../creature";
import { defineAction, references, wholeNumber } from "../../engine/action";
import { Refusal, t } from "../../text";
import { CAP, MODE } from "./limits";

export const POINTS = "vitality.milestonePoints";
export const MOST_AWARDED = 30;
export const IMPROVEMENT_PRICE = 6;
/** The levels of a subclass that each unlock opens. */
export const UNLOCKS = [
  { from: 6, to: 10, price: 8 },
  { from: 11, to: 16, price: 12 },
  { from: 17, to: 20, price: 16 },
] as const;

/** Of the level that is gained. The first is free. */
export const priceOfLevel = (level: number): number => (level > 1 ? Math.min(CAP, level) : 0);

export const hasEarnedLevel = ({ system }: Creature): boolean =>
  system.vitality.milestonePoints >= priceOfLevel(system.details.level + 1);

/** As with experience, a level that is not earned can be taken, and its card says so. */
export function payForLevel(talk: Interview, before: Creature): void {
  const { details, vitality } = before.system;
  const price = priceOfLevel(details.level + 1);
  if (talk.isFirst) {
    // One with a typed level keeps the right to climb back to it.
    for (let level = 2; level <= details.level; level++) talk.add(POINTS, priceOfLevel(level));
    if (details.level > 1) talk.warnings.push(t("hardGrit.typedLevel", { level: details.level }));
  } else if (hasEarnedLevel(before)) talk.add(POINTS, -price);
  else talk.warnings.push(t("hardGrit.unpaid", { price, held: vitality.milestonePoints }));
}

/** The gifts of one reward share a `source`, which starts with what was bought: "improvement", or a subclass's id. */
export const rewardSource = (bought: string, id: string): string => `${bought} ${id}`;

export const boughtBy = ({ source }: Pick<Gift, "source">): string => source.split(" ")[0] ?? "";

/** The sources of its rewards of one kind, or of all, in the order bought. */
export function rewardsHeld({ system }: Creature, bought?: string): string[] {
  const gifts = system.advancement.gifts.filter((gift) => gift.rule === MODE && (!bought || boughtBy(gift) === bought));
  return [...new Set(gifts.map(({ source }) => source))];
}

/** The highest level of a subclass whose abilities it has the use of. */
export const reachIn = (creature: Creature, subclass: string): number =>
  UNLOCKS[rewardsHeld(creature, subclass).length - 1]?.to ?? CAP;

export const awardMilestonePoints = defineAction({
  kind: "awardMilestonePoints",
  askedBy: "gm",
  schema: v.object({ actors: v.pipe(references, v.nonEmpty()), count: wholeNumber(1, MOST_AWARDED) }),
  title: () => t("step.awardMilestonePoints"),
  run(play, { actors, count }) {
    if (!play.rules.active.has(MODE)) throw new Refusal("noHardGrit");
    for (const actor of new Set(actors)) {
      const creature = play.creature(actor);
      play.add(creature, "milestonePoints", count, "award");
      play.log?.say(
        creature,
        t("hardGrit.award.gains", { count, held: creature.system.vitality.milestonePoints }),
        "good",
      );
    }
  },
});
