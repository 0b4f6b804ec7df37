import * as v from "valibot";
import { type Creature, has, isAtZero, isDead } from "../creature";
import { defineAction, flag, MAX_TARGETS, reference, wholeNumber } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Edge } from "../engine/record";
import type { Ruleset } from "../ruleset";
import { type Phrase, Refusal, type Text, t } from "../text";
import { DAY, liveUntil } from "./clock";
import { why } from "./moves";
import { saveAgainst } from "./saves";

/** Every kind that some rules have. What a kind gives back of spells and features is the same in all of them. */
export const REST_KINDS = ["breather", "short", "long", "full", "extended"] as const;
export type RestKind = (typeof REST_KINDS)[number];

/** A long rest, or a better one. */
export const isOvernight = (kind: RestKind): boolean => kind !== "breather" && kind !== "short";

export const MAX_REST_DAYS = 90;
const yes = v.optional(v.boolean(), true);

const planSchema = v.object({
  actor: reference,
  healDice: v.optional(wholeNumber(0, 100), 0),
  /** Left out, a rest that heals fully closes all that it can, and the others close none. */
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
  /** Everybody who takes it. */
  party?: string[];
  /** Set by a rule as it begins: Hit Dice regained beyond the usual, or below 0 short of it. */
  extraDice?: number;
  /** Likewise: what makes each Hit Die count as its highest face, and why no exhaustion lifts. */
  bestDice?: Text;
  unrefreshing?: Phrase;
}

/** One kind of rest, as the window and the cards know it. */
export interface RestTerms {
  seconds: number;
  name: Phrase;
  hint: Phrase;
  /** Says that its time has gone by. */
  passes: Phrase;
  /** It is slept through, and so asks about food, water and armor. */
  needsSleep?: boolean;
  /** All hit points return, so that no Hit Die goes on healing. */
  healsFully?: boolean;
  /** One at 0 hit points can take it. */
  atZero?: boolean;
  /** The days of rest that it counts as for an injury. */
  bedDays?: number;
  /** The most Hit Dice that can be spent in it, and the most of those that can go on hit points, if that is fewer. */
  diceAllowed(creature: Creature): number;
  healingDice?(creature: Creature): number;
}

/** A rest of just one day can be taken for many days in a row. */
export const repeats = ({ seconds }: RestTerms): boolean => seconds === DAY;

/** How rests work. Swapped whole, and made by `restingOf`. */
export interface Resting {
  kinds: Partial<Record<RestKind, RestTerms>>;
  /** Why this creature would gain nothing from a rest that ends at `end`. */
  forbids(creature: Creature, rest: Rest, end: number, withLimits: boolean): Phrase | undefined;
  take(play: Play, creature: Creature, rest: Rest): void;
}

export function termsOf({ resting }: Ruleset, kind: RestKind): RestTerms {
  const terms = resting.kinds[kind];
  if (!terms) throw new Refusal("noSuchRest", { kind, known: Object.keys(resting.kinds).join(", ") });
  return terms;
}

/** Long Rest Care gives advantage on the first Constitution save of the night, which uses it up. */
export function careEdges(play: Play, creature: Creature): Edge[] {
  const care = creature.system.conditions.find(
    ({ key, count }) => ["caredFor", "woundsDressed"].includes(key) && count === 0,
  );
  if (care) play.tick(creature, care, { count: 1 });
  return care ? [{ label: t(`status.${care.key}`), sign: 1 }] : [];
}

/** A Constitution save made overnight. */
export function saveInRest(
  play: Play,
  creature: Creature,
  { day }: Rest,
  dc: number,
  label: Text,
  key: string,
  edges: Edge[] = [],
): number {
  return saveAgainst(play, creature, dc, {
    label,
    key: `${key}${day}`,
    edges: [...edges, ...careEdges(play, creature)],
  });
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
  play.at(end - termsOf(play.rules, rest.kind).seconds, () => {
    for (const hook of refusal ? [] : on.restBegins) hook(play, creature, rest);
  });
  liveUntil(play, creature, end);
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
  members: v.pipe(v.array(planSchema), v.nonEmpty(), v.maxLength(MAX_TARGETS)),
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
