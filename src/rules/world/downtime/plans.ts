import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import type { Stage } from "../../engine/play";
import { type Phrase, Refusal } from "../../text";
import type { Activity, Doing } from "../activity";
import { activityRefusal, readChoices, requireActivity } from "../undertake";
import { rest } from "./activities";
import { householdOf, type Plan } from "./household";

const RESTING: Plan = { id: "", activity: rest.id, choices: {}, once: false };

/** One with no plan rests, and so does one whose plan was for one time and is done. */
export function planOf(creature: Creature): Plan {
  const { plan, progress } = householdOf(creature).system;
  const isDone = plan.once && progress.plan === plan.id && progress.done;
  return plan.activity === "" || isDone ? RESTING : plan;
}

export interface Task {
  activity: Activity;
  doing: Doing;
  days: number;
}

/** The plan as it would be carried out now, or why it cannot be. */
export function taskFor(stage: Stage, party: Creature, actor: Creature, plan: Plan): Task | { why: Phrase } {
  try {
    const activity = requireActivity(stage, plan.activity);
    const doing = readChoices(activity, { stage, actor, party, choices: plan.choices });
    const refusal = activityRefusal(activity, doing);
    const days = refusal ? 0 : (activity.days?.(doing) ?? 0);
    return days > 0 ? { activity, doing, days } : { why: refusal ?? why("takesNoDays") };
  } catch (error) {
    if (error instanceof Refusal) return { why: error.reason };
    throw error;
  }
}
