import { HOUR } from "../../core/clock";
import { dropMarks } from "../../core/conditions";
import { why } from "../../core/moves";
import { condition } from "../../creature";
import type { Activity } from "../activity";
import { choreOptions, doChore } from "./chore";
import { HOUR_CHORES } from "./chores";
import { makingCamp } from "./rules";
import { skinning } from "./skinning";
import { survivalTask } from "./survival-tasks";

/** The one camp activity that a short rest has room for. */
const campActivity: Activity = {
  id: "camp-activity",
  rule: makingCamp.id,
  inputs: [{ name: "chore", kind: "choice", options: (doing) => choreOptions(HOUR_CHORES, doing) }],
  forbids: ({ actor, stage }) =>
    (condition(actor, "hourSpent")?.endsAt ?? -Infinity) > stage.now ? why("hourSpent") : undefined,
  preview: (doing) =>
    choreOptions(HOUR_CHORES, doing).flatMap(({ id, hint }) => (id === doing.choices.chore ? hint : [])),
  run(play, doing) {
    doChore(play, HOUR_CHORES, doing, String(doing.choices.chore));
    dropMarks(play, doing.actor, "hourSpent");
    play.addCondition(doing.actor, "hourSpent", "camp", { endsAt: play.stage.now + HOUR });
  },
};

export const CAMP_ACTIVITIES: readonly Activity[] = [campActivity, skinning, survivalTask];
