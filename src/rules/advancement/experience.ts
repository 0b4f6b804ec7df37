import * as v from "valibot";
import type { Creature } from "../creature";
import { defineAction, references, wholeNumber } from "../engine/action";
import type { RuleModule } from "../ruleset";
import { Refusal, t } from "../text";

export const milestones: RuleModule = { id: "milestones", default: false };

export const HIGHEST_LEVEL = 20;
export const MAX_AWARD = 1_000_000;

// biome-ignore format: a table
const THRESHOLDS = [
  0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000,
  85_000, 100_000, 120_000, 140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
];
// biome-ignore format: a table
const WORTH = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900,
  7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000,
  33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];

export const experienceFor = (level: number): number => THRESHOLDS[Math.min(level, HIGHEST_LEVEL) - 1] ?? 0;

export const experienceWorth = (cr: number): number => WORTH[Math.floor(cr) - 1] ?? Math.max(10, Math.round(200 * cr));

export function hasEarnedLevel({ system }: Creature, active: ReadonlySet<string>): boolean {
  const { level, xp } = system.details;
  if (level >= HIGHEST_LEVEL) return false;
  return active.has(milestones.id) ? system.advancement.milestones > 0 : xp.value >= experienceFor(level + 1);
}

const actors = v.pipe(references, v.nonEmpty());

/** `total` is shared equally, and what does not divide is lost. */
export const awardExperience = defineAction({
  kind: "awardExperience",
  askedBy: "gm",
  schema: v.object({ actors, total: wholeNumber(1, MAX_AWARD) }),
  title: ({ total }) => t("experience.title", { total }),
  run(play, { actors, total }) {
    const share = Math.floor(total / actors.length);
    if (share === 0) throw new Refusal("tooLittleExperience", { total, count: actors.length });
    for (const actor of actors) {
      const creature = play.creature(actor);
      play.add(creature, "xp", share, "award");
      const key = hasEarnedLevel(creature, play.rules.active) ? "experience.gainsLevel" : "experience.gains";
      play.log?.say(creature, t(key, { share }), "good");
    }
  },
});

export const awardMilestone = defineAction({
  kind: "awardMilestone",
  askedBy: "gm",
  schema: v.object({ actors }),
  title: () => t("step.awardMilestone"),
  run(play, { actors }) {
    for (const actor of actors) {
      const creature = play.creature(actor);
      const { details, advancement } = creature.system;
      const hasRoom = details.level + advancement.milestones < HIGHEST_LEVEL;
      if (hasRoom) play.add(creature, "milestones", 1, "award");
      play.log?.say(creature, t(hasRoom ? "experience.milestone" : "experience.highest"), hasRoom ? "good" : undefined);
    }
  },
});
