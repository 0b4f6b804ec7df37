import * as v from "valibot";
import type { Creature } from "../creature";
import { reference, wholeNumber } from "../engine/action";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import type { Ruleset } from "../ruleset";
import { type Phrase, Refusal, type Text, t } from "../text";
import { DAY } from "./clock";
import { saveAgainst } from "./saves";

/** Every kind that some rules have. What a kind gives back of spells and features is the same in all of them. */
export const REST_KINDS = ["breather", "short", "long", "full", "extended"] as const;
export type RestKind = (typeof REST_KINDS)[number];

/** A long rest, or a better one. */
export const isOvernight = (kind: RestKind): boolean => kind !== "breather" && kind !== "short";

export const MAX_REST_DAYS = 90;
const yes = v.optional(v.boolean(), true);

export const restPlanSchema = v.object({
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
export type RestPlan = v.InferOutput<typeof restPlanSchema>;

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
