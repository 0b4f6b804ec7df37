import { DAY } from "../../core/clock";
import { mark } from "../../core/conditions";
import { gainExhaustion } from "../../core/exhaustion";
import { type Creature, condition, has, isDead } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { t } from "../../text";
import { rollCheck } from "../trial";
import { resistSickness } from "./sickness";
import { daysWithoutFood } from "./stages";

const THIRST_DC = 15;
const THIRST_LEVELS = 2;
const VOMIT_DC = 15;
const SPOILED_DC = 10;

/** One member's day. The water is in pints. */
export interface Fare {
  actor: string;
  need: number;
  clean: number;
  dirty: number;
  ateSpoiled: boolean;
  /** The keys of what gives disadvantage against sickness. */
  risks: string[];
}

const saves = (play: Play, creature: Creature, key: string, dc: number, facts?: string[]): boolean =>
  rollCheck(play, creature, t(`perils.save.${key}`), [{ save: "con" }], { dc, key, facts }).margin >= 0;

function keepsDown(play: Play, creature: Creature): boolean {
  const isKept = saves(play, creature, "dirty", VOMIT_DC);
  if (!isKept) play.log?.say(creature, t("perils.vomits"), "bad");
  if (play.rules.tuning.sickens && !has(creature, "queasy")) play.addCondition(creature, "queasy", "sickness");
  return isKept;
}

function thirst(play: Play, creature: Creature, { need, clean, dirty }: Fare): void {
  const drunk = clean + (dirty > 0 && keepsDown(play, creature) ? dirty : 0);
  if (drunk >= need || (2 * drunk >= need && saves(play, creature, "thirst", THIRST_DC))) return;
  for (let level = 0; level < THIRST_LEVELS; level++) gainExhaustion(play, creature, "dehydration");
}

export const facePerils: Procedure<Fare> = {
  kind: "facePerils",
  run(play, fare) {
    const creature = play.creature(fare.actor);
    const { dehydrates, sickens } = play.rules.tuning;
    if (isDead(creature)) return;
    if (fare.ateSpoiled && !saves(play, creature, "spoiled", SPOILED_DC, ["poison"]))
      mark(play, creature, "poisoned", { endsAt: play.stage.now + DAY });
    if (dehydrates) thirst(play, creature, fare);
    if (sickens && !isDead(creature)) resistSickness(play, creature, fare.risks);
  },
};

/** It asks for no roll, so that its marks are there before any rest that follows. */
export function hunger(play: Play, creature: Creature, ate: boolean): void {
  const earlier = condition(creature, "unfed");
  if (ate) {
    if (earlier) play.remove(creature, "conditions", earlier, "eaten");
    return;
  }
  const [days, limit] = [(earlier?.count ?? 0) + 1, daysWithoutFood(creature).total];
  if (earlier) play.patch(creature, "conditions", earlier, { count: days }, "starvation");
  else play.addCondition(creature, "unfed", "starvation", { count: days });
  play.log?.say(creature, t("perils.unfed", { days, limit }), "warning", { veiled: t("status.unfed") });
  if (days <= limit) return;
  play.addCondition(creature, "starving", "starvation", { untilRest: true });
  gainExhaustion(play, creature, "starvation");
}
