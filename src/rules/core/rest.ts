import * as v from "valibot";
import { type Creature, condition, has, isAtZero, isDead } from "../creature";
import { defineAction, flag, MAX_TARGETS, reference, wholeNumber } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Edge } from "../engine/record";
import type { Ruleset } from "../ruleset";
import { type Phrase, Refusal, type Text, t } from "../text";
import { liveUntil } from "./clock";
import { why } from "./moves";
import { saveAgainst } from "./saves";

export const REST_KINDS = ["breather", "short", "long", "full"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export const isOvernight = (kind: RestKind): boolean => kind === "long" || kind === "full";

export const MAX_REST_DAYS = 90;
const yes = v.optional(v.boolean(), true);

const planSchema = v.object({
  actor: reference,
  healDice: v.optional(wholeNumber(0, 100), 0),
  /** Left out, a full rest closes all that it can, and the others close none. */
  woundDice: v.optional(wholeNumber(0, 100)),
  food: yes,
  water: yes,
  sleeps: yes,
  /** Left out, Hard armor that is worn stays on. */
  armorOff: v.optional(v.boolean()),
});
export type RestPlan = v.InferOutput<typeof planSchema>;

/** One creature's rest, or one day of it. */
export interface Rest extends RestPlan {
  kind: RestKind;
  /** Tells one day's rolls from the next. */
  day: number;
  /** What rules noted as it began, for themselves to read as it ends. */
  notes: Set<string>;
}

/** How rests work. Swapped whole. */
export interface Resting {
  seconds: Record<RestKind, number>;
  /** Why this creature would gain nothing from a rest that ends at `end`. */
  forbids(creature: Creature, rest: Rest, end: number, withLimits: boolean): Phrase | undefined;
  take(play: Play, creature: Creature, rest: Rest): void;
}

/** A Constitution save made overnight. Long Rest Care gives advantage on the first. */
export function saveInRest(
  play: Play,
  creature: Creature,
  { day }: Rest,
  dc: number,
  label: Text,
  key: string,
  edges: Edge[] = [],
): number {
  const care = condition(creature, "caredFor");
  if (care?.count === 0) play.tick(creature, care, { count: 1 });
  const cared: Edge[] = care?.count === 0 ? [{ label: t("status.caredFor"), sign: 1 }] : [];
  return saveAgainst(play, creature, dc, { label, key: `${key}${day}`, edges: [...edges, ...cared] });
}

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
  play.at(end - resting.seconds[rest.kind], () => {
    for (const hook of refusal ? [] : on.restBegins) hook(play, creature, rest);
  });
  liveUntil(play, creature, end);
  if (refusal) return refusal;
  if (isDead(creature) || isAtZero(creature)) return why("fellInRest");
  play.at(end, () => resting.take(play, creature, rest));
  return undefined;
}

export const restOne: Procedure<RestPlan & { kind: RestKind; start: number; days: number; withLimits: boolean }> = {
  kind: "restOne",
  run(play, { start, days, withLimits, ...plan }) {
    const creature = play.creature(plan.actor);
    let [daysRested, lastSaid] = [0, ""];
    for (let day = 0; day < days && (day === 0 || !isDead(creature)); day++) {
      const end = start + (day + 1) * play.rules.resting.seconds[plan.kind];
      const lost = restThrough(play, creature, { ...plan, day, notes: new Set() }, end, withLimits);
      if (!lost) daysRested += Number(plan.sleeps || !isOvernight(plan.kind));
      else if (lost.key !== lastSaid) play.log?.say(creature, t("rest.gainsNothing", { why: lost }), "warning");
      lastSaid = lost?.key ?? "";
    }
    if (daysRested > 0) play.log?.announce("rest", creature, { kind: plan.kind, days: daysRested });
  },
};

const orderSchema = v.object({
  kind: v.picklist(REST_KINDS),
  members: v.pipe(v.array(planSchema), v.nonEmpty(), v.maxLength(MAX_TARGETS)),
});

type Order = v.InferOutput<typeof orderSchema> & { days: number; advance: boolean; ignoreLimits: boolean };

/** Without `advance` the rest is taken to have just ended. */
function rest(play: Play, { kind, members: all, days, advance, ignoreLimits }: Order): void {
  const members = all.filter(({ actor }, index) => all.findIndex((other) => other.actor === actor) === index);
  if (days > 1 && (kind !== "full" || !advance)) throw new Refusal("oneRestOnly");
  const seconds = play.rules.resting.seconds[kind];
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
      what: t(`rest.${kind}`),
      why: first,
    });
  }
  if (advance) play.advanceClock(days * seconds, "rest");
  if (advance) play.log?.say(null, t(days > 1 ? "rest.daysPass" : `rest.passes.${kind}`, { days }));
  for (const [index, plan] of members.entries())
    play.next(restOne, { ...plan, kind, start, days, withLimits: !ignoreLimits }, index);
}

export const partyRest = defineAction({
  kind: "partyRest",
  askedBy: "gm",
  schema: v.object({
    ...orderSchema.entries,
    days: v.optional(wholeNumber(1, MAX_REST_DAYS), 1),
    advance: yes,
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
