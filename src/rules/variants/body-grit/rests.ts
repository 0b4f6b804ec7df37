import { hitDiceCount, hitDiceLeft } from "../../core/body";
import { HOUR, WEEK, WEEK_DAYS } from "../../core/clock";
import { why } from "../../core/moves";
import type { Rest, RestKind } from "../../core/rest";
import { abilityModifier, type Creature, has } from "../../creature";
import { MAX_EXHAUSTION } from "../../engine/changes";
import type { Play } from "../../engine/play";
import { type DiceHealing, healWithDice } from "../../modules/rest/hit-dice";
import { BOOK_RESTS, nightLifts, type RestRules, restingOf } from "../../modules/rest/resting";
import { NO_SLOTS } from "../../powers/recovery";
import type { RuleModule } from "../../ruleset";
import { explained, t } from "../../text";
import { bodyMissing } from "./pools";

const MENDED_BODY = "mendedBody";

function isHindered(play: Play, creature: Creature, { food, water }: Rest): boolean {
  const { value, max } = creature.system.attributes.hp;
  const ailment = ["poisoned", "diseased"].find((key) => has(creature, key));
  const reason = ailment ? t(`status.${ailment}`) : food && water ? undefined : t("bodyGrit.rest.unfed");
  if (reason && value < max) play.log?.say(creature, t("bodyGrit.rest.noHealing", { reason }), "warning");
  return reason !== undefined || value <= 0;
}

function mendBody(play: Play, creature: Creature, times: number): void {
  const sum = explained([
    { label: t("part.base"), value: times },
    { label: t("ability.con"), value: times * Math.max(-1, abilityModifier(creature, "con")) },
  ]);
  play.log?.explain(creature, { label: t("bodyGrit.body"), ...sum });
  play.rules.vitality.heal(play, creature, Math.min(sum.total, bodyMissing(creature)));
}

/** No grit returns in a rest that begins with the body hurt. */
const healInAnHour: DiceHealing = (play, creature, rest, most, before) => {
  if (most <= 0 || isHindered(play, creature, rest)) return 0;
  if (bodyMissing(creature) === 0) return healWithDice(play, creature, rest, most, before);
  mendBody(play, creature, 1);
  return 1;
};

function night(times: number, levels: number): Pick<RestRules, "healingDice" | "heal" | "recover"> {
  const lift = nightLifts(() => levels);
  return {
    healingDice: (creature) => (bodyMissing(creature) > 0 ? 0 : Infinity),
    heal(play, creature, rest, most, before) {
      if (isHindered(play, creature, rest)) return 0;
      if (bodyMissing(creature) === 0) return healWithDice(play, creature, rest, most, before);
      mendBody(play, creature, times);
      rest.notes.add(MENDED_BODY);
      return 0;
    },
    recover(play, creature, rest) {
      if (rest.notes.has(MENDED_BODY)) play.add(creature, "hitDice", hitDiceLeft(creature), "rest");
      if (bodyMissing(creature) === 0) return lift(play, creature, rest);
      rest.notes.add(NO_SLOTS);
      play.log?.say(creature, t("bodyGrit.rest.stillWounded"), "warning");
    },
  };
}

const terms = (kind: RestKind) => ({
  hint: t(`bodyGrit.rest.hint.${kind}`),
  atZero: true,
  forbids: (creature: Creature) => (has(creature, "dying") ? why("unable", { status: t("status.dying") }) : undefined),
});

const { short, long, full } = BOOK_RESTS;

export const rests: RuleModule = {
  id: "rests",
  default: false,
  requires: ["body-grit"],
  excludes: ["gritty-realism", "damage-states"],
  resting: restingOf({
    short: {
      ...short,
      ...terms("short"),
      daily: undefined,
      recover: undefined,
      diceAllowed: (creature) => Math.min(1, hitDiceLeft(creature)),
      heal: healInAnHour,
    },
    long: { ...long, ...terms("long"), ...night(2, 1) },
    full: {
      ...full,
      ...terms("full"),
      ...night(3, 2),
      seconds: 12 * HOUR,
      passes: t("bodyGrit.rest.halfDayPasses"),
      healsFully: false,
      regained: hitDiceCount,
      diceAllowed: hitDiceCount,
    },
    extended: {
      ...full,
      ...terms("extended"),
      name: t("bodyGrit.rest.extended"),
      passes: t("bodyGrit.rest.weekPasses"),
      seconds: WEEK,
      bedDays: WEEK_DAYS,
      daily: undefined,
      recover: nightLifts(() => MAX_EXHAUSTION),
    },
  }),
};
