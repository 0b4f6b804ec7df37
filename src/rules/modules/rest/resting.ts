import { hitDiceLeft } from "../../core/body";
import { DAY, HOUR, MINUTE } from "../../core/clock";
import { mark } from "../../core/conditions";
import { easeExhaustion, gainExhaustion } from "../../core/exhaustion";
import { why } from "../../core/moves";
import { isOvernight, type Rest, type Resting } from "../../core/rest";
import { saveAgainst } from "../../core/saves";
import { wornPieces } from "../../core/worn-armor";
import { type Creature, condition, isAtZero } from "../../creature";
import type { Play } from "../../engine/play";
import { findProperty } from "../../items";
import { t } from "../../text";
import { diceAllowed, regainedOvernight, spendHitDice } from "./hit-dice";

const IN_A_DAY = { breather: Infinity, short: 2, long: 1, full: 1 };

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

function recoverExhaustion(play: Play, creature: Creature, rest: Rest): void {
  const { kind, food, water } = rest;
  const { attributes } = creature.system;
  if (kind === "short" && attributes.exhaustion <= 1) easeExhaustion(play, creature, 1, "rest");
  if (!isOvernight(kind)) return;
  if (!water && (kind === "full" || !food)) gainExhaustion(play, creature, "thirst");
  else if (!food || !water) play.log?.say(creature, t(food ? "rest.thirsty" : "rest.hungry"), "warning");
  else if (sleepsInHardArmor(creature, rest)) play.log?.say(creature, t("rest.inArmor"), "warning");
  else easeExhaustion(play, creature, kind === "full" && attributes.exhaustion === 2 ? 2 : 1, "rest");
}

function take(play: Play, creature: Creature, rest: Rest): void {
  const { kind } = rest;
  if (isOvernight(kind) && !rest.sleeps) {
    stayAwake(play, creature, rest);
    return;
  }
  const { hp, hd } = creature.system.attributes;
  const { superiority } = creature.system.resources;
  const spent = spendHitDice(play, creature, rest);
  const regained = kind === "full" ? Infinity : kind === "long" ? regainedOvernight(creature) : 0;
  const before = hitDiceLeft(creature);
  const { level } = creature.system.details;
  play.add(creature, "hitDice", Math.max(0, level - before + spent - regained) - hd.spent, "rest");
  if (kind !== "breather") play.add(creature, "superiority", Math.max(0, superiority.max - superiority.value), "rest");
  recoverExhaustion(play, creature, rest);
  for (const hook of play.rules.on.rested) hook(play, creature, rest);
  if (kind === "full" && hp.value > 0 && hp.value < hp.max) play.rules.vitality.heal(play, creature, hp.max - hp.value);

  for (const entry of creature.system.conditions.filter(
    ({ key, since }) => key.startsWith("rested") && since <= play.stage.now - DAY,
  ))
    play.expire(creature, entry);
  if (kind !== "breather") play.addCondition(creature, tallyFor(kind), "rest");
  if (isOvernight(kind))
    for (const entry of creature.system.conditions.filter(({ key, untilRest }) => untilRest || key === "sleepless"))
      play.expire(creature, entry);
  const hasNews = rest.day === 0 || hitDiceLeft(creature) !== before;
  if (hasNews)
    play.log?.say(creature, t("rest.hitDice", { left: hitDiceLeft(creature), of: level }), undefined, {
      veiled: t(`rest.${kind}`),
    });
}

/** The book's four rests. */
export const bookResting: Resting = {
  seconds: { breather: 5 * MINUTE, short: HOUR, long: 8 * HOUR, full: DAY },
  take,
  forbids(creature, rest, end, withLimits) {
    const { kind } = rest;
    if (isAtZero(creature)) return why("needsHitPoint");
    if (isOvernight(kind) && !rest.sleeps) return undefined;
    if (kind === "full" && sleepsInHardArmor(creature, rest)) return why("hardArmor");
    // A rest that the clock has been turned back past still counts.
    const recent = creature.system.conditions.filter(({ key, since }) => key === tallyFor(kind) && since > end - DAY);
    if (withLimits && recent.length >= IN_A_DAY[kind]) return why(isOvernight(kind) ? "oneNightADay" : "twoShortADay");
    const limit = diceAllowed(creature, kind);
    return rest.day === 0 && rest.healDice + (rest.woundDice ?? 0) > limit ? why("tooManyDice", { limit }) : undefined;
  },
};
