import { loadItems } from "../../foundry/catalog";
import { type CreatureActor, itemView } from "../../referee/actors";
import { isVouchedFor } from "../../referee/library";
import { start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { Refusal } from "../../rules/text";
import type { Activity, Choices, Doing } from "../../rules/world/activity";
import { activitiesUnder, activityRefusal, readChoices, requireActivity, undertake } from "../../rules/world/undertake";
import { say, word } from "../../words";
import { askAndStart } from "../dialogs/ask-and-start";
import { type Entries, field } from "../form";
import { activityForm, activityOptions } from "./activity-fields";
import { partyOf } from "./parties";

export interface ActivityOptions {
  choices?: Choices;
  skipDialog?: boolean;
}

async function patternsFor(activities: readonly Activity[]): Promise<Doing["entries"]> {
  const items = await loadItems([...new Set(activities.flatMap(({ reads = [] }) => reads))]);
  return items
    .filter((item) => isVouchedFor(item, game.user))
    .map((item) => ({ uuid: item.uuid, item: itemView(item) }))
    .sort((a, b) => a.item.name.localeCompare(b.item.name));
}

/** With no activity named, the user picks among those whose rules are on. */
export async function askActivity(
  document: CreatureActor,
  named?: string,
  { choices, skipDialog }: ActivityOptions = {},
) {
  const who = { actor: document.uuid, party: partyOf(document)?.uuid };
  if (named && skipDialog) return start(undertake, { ...who, activity: named, choices });
  const stage = snapshotStage();
  const actor = stage.find(who.actor);
  if (!actor) throw new Refusal("missingCreature");
  const activities = named ? [requireActivity(stage, named)] : activitiesUnder(stage);
  const patterns = await patternsFor(activities);
  const offered = activityOptions(activities);
  const [first] = offered;
  if (!first) throw new Refusal("noActivities");

  const formOf = (entries?: Entries, strict = false) => {
    const activity = requireActivity(stage, entries?.text("activity") || first.value);
    return {
      activity,
      ...activityForm(activity, { stage, actor, party: stage.find(who.party ?? ""), entries: patterns }, entries, {
        strict,
      }),
    };
  };
  return askAndStart(undertake, {
    title: `${document.name}: ${named ? first.label : word("action.activities")}`,
    submit: word("world.begin"),
    sections: (entries) => [
      {
        fields: named
          ? []
          : [field("select", "activity", "activity", first.value, { options: offered, wide: true, autofocus: true })],
      },
      { fields: formOf(entries).fields },
    ],
    preview(entries) {
      const { activity, doing: entered } = formOf(entries, true);
      const doing = readChoices(activity, entered);
      const refusal = activityRefusal(activity, doing);
      const days = refusal ? 0 : (activity.days?.(doing) ?? 0);
      const lines = refusal ? [word("world.cannot", { why: refusal })] : (activity.preview?.(doing) ?? []).map(say);
      return [word(`activity.${activity.id}.hint`), ...lines, ...(days > 0 ? [word("world.takesDays", { days })] : [])];
    },
    read(entries) {
      const { activity, doing } = formOf(entries, true);
      return { ...who, activity: activity.id, choices: doing.choices };
    },
  });
}
