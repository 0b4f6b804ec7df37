import * as v from "valibot";
import { DAY } from "../core/clock";
import { conditionThat, mark } from "../core/conditions";
import { why } from "../core/moves";
import { type Creature, condition } from "../creature";
import { defineAction, parseInput, reference, wholeNumber, words } from "../engine/action";
import type { Play, Stage } from "../engine/play";
import { type Phrase, Refusal, t } from "../text";
import { ACTIVITIES } from "./activities";
import { type Activity, type Choices, type Doing, daysText, type Input } from "./activity";
import { actingFor } from "./company";
import { lookUp } from "./market/buying";

const choicesSchema = v.optional(
  v.pipe(v.record(reference, v.union([words, v.number(), v.boolean()])), v.maxEntries(20)),
  {},
);

export function activitiesUnder({ rules }: Stage): Activity[] {
  return ACTIVITIES.filter(({ rule }) => rules.active.has(rule));
}

export function requireActivity(stage: Stage, id: string): Activity {
  const activity = ACTIVITIES.find((other) => other.id === id);
  if (!activity)
    throw new Refusal("unknownActivity", {
      id,
      known: activitiesUnder(stage)
        .map((known) => known.id)
        .join(", "),
    });
  if (!stage.rules.active.has(activity.rule)) throw new Refusal("ruleIsOff", { rule: t(`rule.${activity.rule}.name`) });
  return activity;
}

function readInput(input: Input, given: unknown, doing: Doing): Choices[string] {
  if (input.kind !== "choice") {
    const schema =
      input.kind === "number"
        ? v.optional(wholeNumber(input.min, input.max), input.initial)
        : input.kind === "flag"
          ? v.optional(v.boolean(), false)
          : v.optional(words, "");
    return parseInput(v.object({ [input.name]: schema }), { [input.name]: given })[input.name] as Choices[string];
  }
  const options = input.options(doing);
  const chosen = given === undefined ? options[0] : options.find(({ id }) => id === given);
  if (!chosen) throw new Refusal(options.length > 0 ? "noSuchChoice" : "noChoice", { label: t(`field.${input.name}`) });
  return chosen.id;
}

/** Checks each answer in turn, and fills in those left out. */
export function readChoices({ inputs = [] }: Activity, given: Doing): Doing {
  const choices: Record<string, Choices[string]> = {};
  const doing = { ...given, choices };
  for (const input of inputs)
    if (input.applies?.(doing) !== false) choices[input.name] = readInput(input, given.choices[input.name], doing);
  return doing;
}

/** The world time until which earlier work keeps it from any that takes days. */
export const busyUntil = (creature: Creature): number => condition(creature, "occupied")?.endsAt ?? -Infinity;

export function occupy(play: Play, creature: Creature, until: number): void {
  const endsAt = Math.max(busyUntil(creature), until);
  play.removeCondition(creature, "occupied", "timeUp");
  mark(play, creature, "occupied", { endsAt });
}

export function activityRefusal(activity: Activity, doing: Doing): Phrase | undefined {
  const { actor, stage } = doing;
  const unable = conditionThat(actor, "incapacitates");
  if (unable) return why("unable", { status: t(`status.${unable}`) });
  if (actor.inCombat) return why("inCombat");
  const daysLeft = Math.ceil((busyUntil(actor) - stage.now) / DAY);
  if (daysLeft > 0 && (activity.days?.(doing) ?? 0) > 0) return why("occupied", { days: daysText(daysLeft) });
  return activity.forbids?.(doing);
}

/** The clock is the GM's. Work that takes days is rolled at once, and leaves its doer occupied until they have passed. */
export const undertake = defineAction({
  kind: "undertake",
  askedBy: "owner",
  icon: "activity",
  schema: v.object({ actor: reference, party: v.optional(reference), activity: reference, choices: choicesSchema }),
  title: ({ activity }, stage) => t(`activity.${requireActivity(stage, activity).id}.name`),
  async resolve({ activity, choices }, library) {
    if (!ACTIVITIES.find(({ id }) => id === activity)?.reads) return {};
    const uuid = String(choices.pattern);
    const { source, powers } = await lookUp(uuid, library);
    return { entries: source ? [{ uuid, item: source, powers }] : [] };
  },
  run(play, input) {
    const { actor: id, party, activity: name, choices } = input;
    const { stage } = play;
    const activity = requireActivity(stage, name);
    const actor = play.creature(id);
    const doing = readChoices(activity, {
      stage,
      actor,
      choices,
      entries: (input as Pick<Doing, "entries">).entries,
      party: party ? actingFor(stage, { actor: id, party }).party : undefined,
    });
    const refusal = activityRefusal(activity, doing);
    if (refusal) throw new Refusal("illegal", { name: actor.name, what: t(`activity.${name}.name`), why: refusal });
    const days = activity.days?.(doing) ?? 0;
    activity.run(play, doing);
    if (days > 0) occupy(play, actor, stage.now + days * DAY);
  },
});
