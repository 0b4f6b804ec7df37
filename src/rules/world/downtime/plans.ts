import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import type { Stage } from "../../engine/play";
import { type Phrase, Refusal } from "../../text";
import { ACTIVITIES } from "../activities";
import type { Activity, Doing } from "../activity";
import { activityRefusal, readChoices, requireActivity } from "../undertake";
import { rest } from "./activities";
import { householdOf, type Plan } from "./household";

const RESTING: Plan = { id: "", activity: rest.id, choices: {}, once: false };

/** What the work was on is no longer to be worked on: a project is finished, or a weapon mended. */
function hasRunOut({ activity, choices }: Plan, doer: Omit<Doing, "choices">): boolean {
  const subject = ACTIVITIES.find(({ id }) => id === activity)?.inputs?.[0];
  if (subject?.kind !== "choice" || !(subject.name in choices)) return false;
  return !subject.options({ ...doer, choices }).some(({ id }) => id === choices[subject.name]);
}

/** One with no plan rests, and so does one whose plan is over. */
export function planOf(stage: Stage, party: Creature, actor: Creature): Plan {
  const { plan, progress } = householdOf(actor).system;
  const isDone = plan.once && progress.plan === plan.id && progress.done;
  return plan.activity === "" || isDone || hasRunOut(plan, { stage, party, actor }) ? RESTING : plan;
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
