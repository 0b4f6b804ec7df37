import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { costLine, spend } from "./bench";
import { brewingTrade } from "./brewing";
import { changeCraft, craftOn, type Project } from "./data";
import { enchantingTrade } from "./enchanting";
import { alone, gearPicker } from "./gear-picker";
import { masterworkTrade } from "./masterwork";
import type { Trade } from "./projects";
import { researchTrade } from "./research";

export const TRADES: Record<Project["rule"], Trade> = {
  masterwork: masterworkTrade,
  potions: brewingTrade,
  "magic-crafting": enchantingTrade,
  "spell-research": researchTrade,
};

const MOST_DAYS = 365;

const unfinished = gearPicker(
  "project",
  (item, _owner, { stage }) => stage.rules.active.has(craftOn(item).project?.rule ?? ""),
  alone,
);

function stintOf(doing: Doing) {
  const { item } = unfinished.picked(doing);
  const project = craftOn(item).project as Project;
  const days = Math.min(Number(doing.choices.daysAtATime), project.days - project.done);
  return { item, project, days, trade: TRADES[project.rule] };
}

export const workOnProject: Activity = {
  id: "workOnProject",
  rule: "projects",
  inputs: [unfinished.input, { name: "daysAtATime", kind: "number", min: 1, max: MOST_DAYS, initial: 1 }],
  days: (doing) => stintOf(doing).days,
  forbids(doing) {
    const { trade, project } = stintOf(doing);
    return trade.halts(doing, project);
  },
  preview(doing) {
    const {
      item,
      project: { done, days: of, daily },
      days,
    } = stintOf(doing);
    return [t("crafts.progress", { item: item.name, done, of }), ...(daily > 0 ? [costLine(daily * days)] : [])];
  },
  run(play, doing) {
    const { actor } = doing;
    const { item, project, days, trade } = stintOf(doing);
    spend(play, doing, project.daily * days);
    // Undoing its beginning would else lose what these days have cost.
    play.use({ id: item._id });
    const done = project.done + days;
    if (done < project.days) {
      changeCraft(play, actor, item, { project: { ...project, done } });
      return play.log?.say(actor, t("crafts.progress", { item: item.name, done, of: project.days }), "aside");
    }
    const left = trade.finish(play, doing, project);
    if (left) changeCraft(play, actor, item, { project: left });
    else play.remove(actor, "items", item, "crafted");
  },
};
