import type { Play } from "../../engine/play";
import { t } from "../../text";
import type { Activity, Doing, Input } from "../activity";
import { type Consequence, rollCheck, type Terms, type Trial, undergo } from "../trial";
import { bringFood } from "./haul";
import { campSurvival } from "./rules";

const ways = [{ skill: "sur" }] as const;

/** `failure` is the key of its line. `misleads` where failing by 5 gives a wrong answer. */
function task(id: string, dc: number, { failure = "failed", misleads = false } = {}): Trial {
  const failed: Consequence = { say: `survival.${failure}`, tone: "bad" };
  const table: Trial["table"] = [
    { from: -Infinity, ...failed, ...(misleads && { say: `survival.misled.${id}` }) },
    { from: -4, ...failed },
    { from: 0, say: `survival.done.${id}`, tone: "good" },
  ];
  return { id, ways, dc, table };
}

const TASKS: Record<string, Trial> = {
  knowDirection: task("knowDirection", 12),
  judgeDistance: task("judgeDistance", 15, { misleads: true }),
  intuitDepth: task("intuitDepth", 20, { misleads: true }),
  findPath: task("findPath", 20, { failure: "noPath" }),
  followTracks: task("followTracks", 15, { failure: "noTrail" }),
};

/** The one that was entered, with 1 more for each day of a trail's age, or else the task's own. */
const dcOf = ({ choices: { survivalTask, taskDc, trailDays = 0 } }: Doing) =>
  taskDc ? Number(taskDc) + Number(trailDays) : TASKS[String(survivalTask)]?.dc;

const OTHERS: Record<string, (play: Play, doing: Doing) => void> = {
  coverTracks(play, { actor }) {
    const purpose = t("trial.coverTracks");
    const { total } = rollCheck(play, actor, purpose, ways, { parts: [{ label: purpose, value: -5 }] });
    play.log?.say(actor, t("survival.covered", { total }));
  },
  liveOffLand(play, { actor, party = actor, choices }) {
    const { margin } = rollCheck(play, actor, t("trial.liveOffLand"), ways, { dc: Number(choices.taskDc) });
    bringFood(play, { party, member: actor }, margin >= 5 ? 4 : Number(margin >= 0));
  },
};

const forTasks =
  (...ids: string[]): Input["applies"] =>
  ({ choices }) =>
    ids.includes(String(choices.survivalTask));

function trackingTerms(doing: Doing): Terms {
  const { actor, choices } = doing;
  const hindrances = [actor.system.skills.sur.value < 1 && "untrained", choices.washedOut && "washedOut"];
  return {
    dc: dcOf(doing),
    edges: hindrances.flatMap((key) => (key ? { label: t(`survival.${key}`), sign: -1 } : [])),
  };
}

export const survivalTask: Activity = {
  id: "survival-task",
  rule: campSurvival.id,
  inputs: [
    {
      name: "survivalTask",
      kind: "choice",
      options: () => Object.keys({ ...TASKS, ...OTHERS }).map((id) => ({ id, label: t(`trial.${id}`) })),
    },
    { name: "taskDc", kind: "number", min: 5, max: 40, initial: 15, applies: forTasks("followTracks", "liveOffLand") },
    { name: "trailDays", kind: "number", min: 0, max: 30, initial: 0, applies: forTasks("followTracks") },
    { name: "washedOut", kind: "flag", applies: forTasks("followTracks") },
  ],
  preview(doing) {
    const dc = dcOf(doing);
    return dc ? [t("roll.against", { test: t("skill.sur"), dc })] : [];
  },
  run(play, doing) {
    const id = String(doing.choices.survivalTask);
    const trial = TASKS[id];
    if (trial) undergo(play, doing.actor, trial, id === "followTracks" ? trackingTerms(doing) : {});
    else OTHERS[id]?.(play, doing);
  },
};
