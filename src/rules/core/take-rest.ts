import * as v from "valibot";
import { type Creature, has, isAtZero, isDead } from "../creature";
import { defineAction, flag, MAX_TARGETS, wholeNumber } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Ruleset } from "../ruleset";
import { type Phrase, Refusal, t } from "../text";
import { liveUntil } from "./clock";
import { conditionThat } from "./conditions";
import { why } from "./moves";
import { MAX_REST_DAYS, REST_KINDS, type Rest, type RestPlan, repeats, restPlanSchema, termsOf } from "./rest";

export function restRefusal(
  creature: Creature,
  rest: Rest,
  end: number,
  rules: Ruleset,
  withLimits: boolean,
): Phrase | undefined {
  if (isDead(creature)) return why("unable", { status: t("status.dead") });
  if (creature.inCombat) return why("inCombat");
  const own = rest.sleeps ? rules.on.forbidsRest.map((hook) => hook(creature, rest.kind)).find(Boolean) : undefined;
  return rules.resting.forbids(creature, rest, end, withLimits) ?? own;
}

/** Returns why it gained nothing, if it did not. The time passes for it either way. */
function restThrough(play: Play, creature: Creature, rest: Rest, end: number, withLimits: boolean): Phrase | undefined {
  const { resting, on } = play.rules;
  const refusal = restRefusal(creature, rest, end, play.rules, withLimits);
  play.at(end - termsOf(play.rules, rest.kind).seconds, () => {
    for (const hook of refusal ? [] : on.restBegins) hook(play, creature, rest);
  });
  liveUntil(play, creature, end);
  // Whoever fell in the fight has had time to get up.
  if (!creature.inCombat && !conditionThat(creature, "incapacitates")) play.removeCondition(creature, "prone", "rest");
  if (refusal) return refusal;
  if (isDead(creature) || (isAtZero(creature) && !termsOf(play.rules, rest.kind).atZero)) return why("fellInRest");
  play.at(end, () => resting.take(play, creature, rest));
  return undefined;
}

export const restOne: Procedure<
  RestPlan & Pick<Rest, "kind" | "party"> & { start: number; days: number; withLimits: boolean }
> = {
  kind: "restOne",
  run(play, { start, days, withLimits, ...plan }) {
    const creature = play.creature(plan.actor);
    const { seconds, needsSleep } = termsOf(play.rules, plan.kind);
    let [daysRested, lastSaid] = [0, ""];
    for (let day = 0; day < days && (day === 0 || !isDead(creature)); day++) {
      const end = start + (day + 1) * seconds;
      const lost = restThrough(play, creature, { ...plan, day, notes: new Set() }, end, withLimits);
      if (!lost) daysRested += Number(plan.sleeps || !needsSleep);
      else if (lost.key !== lastSaid) play.log?.say(creature, t("rest.gainsNothing", { why: lost }), "warning");
      lastSaid = lost?.key ?? "";
    }
    if (daysRested > 0) play.log?.announce("rest", creature, { kind: plan.kind, days: daysRested });
  },
};

const orderSchema = v.object({
  kind: v.picklist(REST_KINDS),
  members: v.pipe(v.array(restPlanSchema), v.nonEmpty(), v.maxLength(MAX_TARGETS)),
});

type Order = v.InferOutput<typeof orderSchema> & { days: number; advance: boolean; ignoreLimits: boolean };

/** Without `advance` the rest is taken to have just ended. */
function rest(play: Play, { kind, members: all, days, advance, ignoreLimits }: Order): void {
  const members = all.filter(({ actor }, index) => all.findIndex((other) => other.actor === actor) === index);
  const terms = termsOf(play.rules, kind);
  if (days > 1 && !(repeats(terms) && advance)) throw new Refusal("oneRestOnly");
  const { seconds } = terms;
  const start = advance ? play.stage.now : play.stage.now - seconds;
  const refusals = members.map((plan) =>
    restRefusal(
      play.creature(plan.actor),
      { ...plan, kind, day: 0, notes: new Set() },
      start + seconds,
      play.rules,
      !ignoreLimits,
    ),
  );
  const [first] = refusals;
  // A stable creature wakes within hours, in time for the second day.
  const wakesInTime = days > 1 && members.some(({ actor }) => has(play.creature(actor), "stable"));
  if (first && refusals.every(Boolean) && !wakesInTime) {
    throw new Refusal("illegal", {
      name: play.creature(members[0]?.actor ?? "").name,
      what: terms.name,
      why: first,
    });
  }
  if (advance) play.advanceClock(days * seconds, "rest");
  if (advance) play.log?.say(null, days > 1 ? t("rest.daysPass", { days }) : terms.passes);
  const party = members.map(({ actor }) => actor);
  for (const [index, plan] of members.entries())
    play.next(restOne, { ...plan, kind, party, start, days, withLimits: !ignoreLimits }, index);
}

export const partyRest = defineAction({
  kind: "partyRest",
  askedBy: "gm",
  schema: v.object({
    ...orderSchema.entries,
    days: v.optional(wholeNumber(1, MAX_REST_DAYS), 1),
    advance: v.optional(v.boolean(), true),
    ignoreLimits: flag,
  }),
  title: ({ kind }) => t(`rest.${kind}`),
  run: (play, order) => rest(play, order),
});

/** The clock is the GM's, so a player's rest leaves it alone. */
export const ownRest = defineAction({
  kind: "ownRest",
  askedBy: "owners",
  schema: v.pipe(
    orderSchema,
    v.transform((order) => ({ ...order, actors: order.members.map(({ actor }) => actor) })),
  ),
  title: ({ kind }) => t(`rest.${kind}`),
  run: (play, order) => rest(play, { ...order, days: 1, advance: false, ignoreLimits: false }),
});
