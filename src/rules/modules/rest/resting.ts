import { hitDiceCount, hitDiceLeft } from "../../core/body";
import { DAY, HOUR, MINUTE } from "../../core/clock";
import { mark } from "../../core/conditions";
import { easeExhaustion, gainExhaustion } from "../../core/exhaustion";
import { why } from "../../core/moves";
import { isOvernight, type Rest, type Resting, type RestKind, type RestTerms, termsOf } from "../../core/rest";
import { saveAgainst } from "../../core/saves";
import { wornPieces } from "../../core/worn-armor";
import { abilityModifier, type Creature, condition, isAtZero } from "../../creature";
import type { Play } from "../../engine/play";
import { findProperty } from "../../items";
import { type Phrase, t } from "../../text";
import { type DiceHealing, regainedOvernight, spendHitDice } from "./hit-dice";

type RestStep = (play: Play, creature: Creature, rest: Rest) => void;

/** One kind of rest in full. Another set of rules spreads one of `BOOK_RESTS` and changes what differs. */
export interface RestRules extends RestTerms {
  /** How many can end within a day, and what to say of one more. */
  daily?: { most: number; why: Phrase };
  /** The Hit Dice that come back. */
  regained?(creature: Creature): number;
  /** Left out, each die is rolled and adds the Constitution modifier. It is called even with no dice to spend. */
  heal?: DiceHealing;
  /** What it does for exhaustion, and anything else that follows the dice. */
  recover?: RestStep;
  forbids?(creature: Creature, rest: Rest): Phrase | undefined;
}

/** A rule that counts sleepless nights itself notes this as the rest begins. */
export const WAKING_COUNTED = "wakingCounted";

/** So does one that has already taken its toll for the day's hunger or thirst. */
export const WANT_COUNTED = "wantCounted";

export function wearsHardArmor(creature: Creature): boolean {
  return wornPieces(creature).some(({ system }) => findProperty(system, "hard"));
}

export function sleepsInHardArmor(creature: Creature, { armorOff }: Pick<Rest, "armorOff">): boolean {
  return !armorOff && wearsHardArmor(creature);
}

/** Each rest leaves a mark that notes when it ended. A night's rest of either kind counts against the other. */
const tallyFor = (kind: Rest["kind"]) => (isOvernight(kind) ? "restedLong" : "restedShort");

function stayAwake(play: Play, creature: Creature, { day }: Rest): void {
  const nights = (condition(creature, "sleepless")?.count ?? 0) + 1;
  play.removeCondition(creature, "sleepless", "rest");
  mark(play, creature, "sleepless", { count: nights });
  // The first night is free. From the second, each is harder than the last.
  if (nights < 2 || saveAgainst(play, creature, 5 * nights, { label: t("status.sleepless"), key: `awake${day}` }) >= 0)
    return;
  gainExhaustion(play, creature, "sleepless");
  if (creature.system.attributes.exhaustion === 2) gainExhaustion(play, creature, "sleepless");
}

/** A night lifts so many levels of exhaustion from one who has eaten, drunk and taken off Hard armor. */
export function nightLifts(levels: (creature: Creature) => number): RestStep {
  return (play, creature, rest) => {
    const { kind, food, water } = rest;
    const { exhaustion, mentalExhaustion } = creature.system.attributes;
    const goesWithout = !water && (!food || termsOf(play.rules, kind).seconds >= DAY);
    if (goesWithout && !rest.notes.has(WANT_COUNTED)) gainExhaustion(play, creature, "thirst");
    else if (exhaustion + mentalExhaustion === 0) return;
    else if (!food || !water) play.log?.say(creature, t(food ? "rest.thirsty" : "rest.hungry"), "warning");
    else if (sleepsInHardArmor(creature, rest)) play.log?.say(creature, t("rest.inArmor"), "warning");
    else if (rest.unrefreshing) play.log?.say(creature, rest.unrefreshing, "warning");
    else easeExhaustion(play, creature, levels(creature), "rest");
  };
}

function take(play: Play, creature: Creature, rest: Rest, terms: RestRules): void {
  const { kind } = rest;
  if (terms.needsSleep && !rest.sleeps) {
    if (!rest.notes.has(WAKING_COUNTED)) stayAwake(play, creature, rest);
    return;
  }
  const { hp, hd } = creature.system.attributes;
  const { superiority } = creature.system.resources;
  const spent = spendHitDice(play, creature, rest, terms.heal);
  const regained = (terms.regained?.(creature) ?? 0) + (rest.extraDice ?? 0);
  const before = hitDiceLeft(creature);
  const count = hitDiceCount(creature);
  play.add(creature, "hitDice", Math.max(0, count - before + spent - regained) - hd.spent, "rest");
  if (kind !== "breather") play.add(creature, "superiority", Math.max(0, superiority.max - superiority.value), "rest");
  terms.recover?.(play, creature, rest);
  for (const hook of play.rules.on.rested) hook(play, creature, rest);
  if (terms.healsFully && !isAtZero(creature) && hp.value < hp.max)
    play.rules.vitality.heal(play, creature, hp.max - hp.value);

  for (const entry of creature.system.conditions.filter(
    ({ key, since }) => key.startsWith("rested") && since <= play.stage.now - DAY,
  ))
    play.expire(creature, entry);
  if (kind !== "breather") play.addCondition(creature, tallyFor(kind), "rest");
  for (const entry of creature.system.conditions.filter(
    ({ key, untilRest }) => (untilRest && isOvernight(kind)) || (key === "sleepless" && terms.needsSleep),
  ))
    play.expire(creature, entry);
  const hasNews = rest.day === 0 || hitDiceLeft(creature) !== before;
  if (hasNews)
    play.log?.say(creature, t("rest.hitDice", { left: hitDiceLeft(creature), of: count }), undefined, {
      veiled: terms.name,
    });
}

function forbids(creature: Creature, rest: Rest, end: number, withLimits: boolean, terms: RestRules) {
  if (isAtZero(creature) && !terms.atZero) return why("needsHitPoint");
  if (terms.needsSleep && !rest.sleeps) return undefined;
  const own = terms.forbids?.(creature, rest);
  if (own) return own;
  // A rest that the clock has been turned back past still counts.
  const recent = creature.system.conditions.filter(
    ({ key, since }) => key === tallyFor(rest.kind) && since > end - DAY,
  );
  if (withLimits && terms.daily && recent.length >= terms.daily.most) return terms.daily.why;
  const limit = terms.diceAllowed(creature);
  return rest.day === 0 && rest.healDice + (rest.woundDice ?? 0) > limit ? why("tooManyDice", { limit }) : undefined;
}

/** The window offers the kinds in this order. */
export function restingOf(kinds: Partial<Record<RestKind, RestRules>>): Resting {
  // A kind that is not among them is refused before a rest begins.
  const rulesOf = ({ kind }: Rest) => kinds[kind] as RestRules;
  return {
    kinds,
    take: (play, creature, rest) => take(play, creature, rest, rulesOf(rest)),
    forbids: (creature, rest, end, withLimits) => forbids(creature, rest, end, withLimits, rulesOf(rest)),
  };
}

const worded = (kind: RestKind) => ({
  name: t(`rest.${kind}`),
  hint: t(`rest.hint.${kind}`),
  passes: t(`rest.passes.${kind}`),
});
const NIGHT = { needsSleep: true, daily: { most: 1, why: t("illegal.oneNightADay") } };

export const BOOK_RESTS = {
  breather: {
    ...worded("breather"),
    seconds: 5 * MINUTE,
    diceAllowed: (creature) => Math.min(1, hitDiceLeft(creature)),
  },
  short: {
    ...worded("short"),
    seconds: HOUR,
    daily: { most: 2, why: t("illegal.twoShortADay") },
    diceAllowed: (creature) => Math.min(Math.max(1, 1 + abilityModifier(creature, "con")), hitDiceLeft(creature)),
    recover(play, creature) {
      if (creature.system.attributes.exhaustion <= 1) easeExhaustion(play, creature, 1, "rest");
    },
  },
  long: {
    ...worded("long"),
    ...NIGHT,
    seconds: 8 * HOUR,
    // Dice regained overnight can be spent that same night, even those that would not fit under the maximum.
    diceAllowed: (creature) => hitDiceLeft(creature) + regainedOvernight(creature),
    regained: regainedOvernight,
    recover: nightLifts(() => 1),
  },
  full: {
    ...worded("full"),
    ...NIGHT,
    seconds: DAY,
    healsFully: true,
    bedDays: 1,
    diceAllowed: hitDiceCount,
    regained: () => Infinity,
    recover: nightLifts(({ system }) => (system.attributes.exhaustion === 2 ? 2 : 1)),
    forbids: (creature, rest) => (sleepsInHardArmor(creature, rest) ? why("hardArmor") : undefined),
  },
} satisfies Partial<Record<RestKind, RestRules>>;

export const bookResting = restingOf(BOOK_RESTS);
