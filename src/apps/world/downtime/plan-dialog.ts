import { dequal } from "dequal";
import type { CreatureActor } from "../../../referee/actors";
import type { Creature } from "../../../rules/creature";
import type { Plan } from "../../../rules/world/downtime/household";
import { planOf, taskFor } from "../../../rules/world/downtime/plans";
import { activitiesUnder, readChoices, requireActivity } from "../../../rules/world/undertake";
import { say, word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { Entries, field } from "../../form";
import { activityForm, activityOptions, controlName } from "../activity-fields";
import type { PartyView } from "../page";
import { updateHousehold } from "./households";

/** A kept plan as if it had just been entered, so that the window opens on it. */
function asEntries({ activity, choices, once }: Plan): Entries {
  const answers = Object.entries(choices).map(([name, value]) => [controlName(activity, name), value] as const);
  const form = document.createElement("form");
  for (const [name, value] of [["activity", activity], ["once", once], ...answers] as const)
    if (value !== false) form.append(Object.assign(document.createElement("input"), { name, value: String(value) }));
  return new Entries(form);
}

export async function askPlan({ stage, party }: PartyView, document: CreatureActor, actor: Creature) {
  const offered = activityOptions(activitiesUnder(stage).filter(({ days }) => days));
  const kept = planOf(stage, party, actor);
  const formOf = (entries: Entries, strict = false) => {
    const id = offered.find(({ value }) => value === entries.text("activity"))?.value ?? "rest";
    const activity = requireActivity(stage, id);
    const { fields, doing } = activityForm(activity, { stage, actor, party }, entries, { strict });
    const plan: Plan = { id: kept.id, activity: id, choices: doing.choices, once: entries.has("once") };
    return { activity, fields, doing, plan };
  };

  const plan = await Prompt.ask({
    title: `${actor.name}: ${word("downtime.plan")}`,
    submit: word("downtime.keepPlan"),
    sections(entries = asEntries(kept)) {
      const { fields, plan } = formOf(entries);
      const more = { options: offered, wide: true, autofocus: true };
      return [
        { fields: [field("select", "activity", "activity", plan.activity, more)] },
        { fields: plan.activity === "rest" ? [] : [...fields, field("check", "once", "onlyOnce", plan.once)] },
      ];
    },
    preview(entries) {
      const { activity, plan } = formOf(entries, true);
      const task = taskFor(stage, party, actor, plan);
      const lines =
        "why" in task
          ? [word("world.cannot", task)]
          : [...(activity.preview?.(task.doing) ?? []).map(say), word("world.takesDays", { days: task.days })];
      return [word(`activity.${activity.id}.hint`), ...lines];
    },
    read(entries) {
      const { activity, doing, plan } = formOf(entries, true);
      readChoices(activity, doing);
      return plan;
    },
  });
  if (!plan) return;
  // The same work keeps the days that it has had.
  const before = formOf(asEntries(kept)).plan;
  const isSame = plan.activity === kept.activity && dequal(plan, before);
  if (!isSame) await updateHousehold(document, { plan: { ...plan, id: foundry.utils.randomID() } });
}
