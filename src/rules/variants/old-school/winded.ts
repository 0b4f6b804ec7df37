import { wornFacts } from "../../boons/circumstances";
import { itemKey } from "../../catalog";
import { isAverted, rollTest, sayOutcome } from "../../core/check";
import { dueConditions, MINUTE, ROUND } from "../../core/clock";
import { conditionThat, isImmune } from "../../core/conditions";
import { die } from "../../core/life";
import { bodyPieces, rigidestFrame } from "../../core/worn-armor";
import { type Creature, condition, isDead } from "../../creature";
import { succeeds } from "../../dice/margin";
import type { Play, Procedure } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { explained, t } from "../../text";
import { costOfStrain, strain } from "./strain";

const ROUNDS = MINUTE / ROUND;
const FATAL = 6;
const PAUSE = 5 * MINUTE;
/** Counts the rounds fought since the last pause, across combats. Between them its time is that of the pause's end. */
const TALLY = "roundsFought";
const WINDED = t("status.winded");

const levelOf = ({ system }: Creature) => system.vitality.winded;

function dcOfDress(creature: Creature): number {
  const pieces = bodyPieces(creature);
  const frame = rigidestFrame(pieces);
  if (frame === "cuirass") return 10;
  if (frame === "hauberk") return 8;
  if (wornFacts(creature).includes("armored")) return 5;
  return pieces.length > 0 ? 4 : 2;
}

function clearLevels(play: Play, creature: Creature, reason: string): void {
  if (levelOf(creature) > 0) play.log?.say(creature, t("oldSchool.breathBack"), "good");
  play.add(creature, "winded", -levelOf(creature), reason);
}

export function getBreathBack(play: Play, creature: Creature): void {
  clearLevels(play, creature, "rest");
  play.expireCondition(creature, TALLY);
}

export const saveBreath: Procedure<{ actor: string; minute: number }> = {
  kind: "saveBreath",
  consequence: true,
  urgent: true,
  run(play, { actor, minute }) {
    const creature = play.creature(actor);
    if (isDead(creature)) return;
    const dc = dcOfDress(creature) + 2 * (minute - 1);
    const test = t("oldSchool.minute", { minute });
    const context = { kind: "save", creature, ability: "con" } as const;
    const roll = rollTest(play, context, { label: t("roll.against", { test, dc }) });
    sayOutcome(play, context, test, roll, dc);
    if (succeeds(roll, dc) || isAverted(play, context)) return;

    const level = levelOf(creature) + (roll.natural === 1 ? 2 : 1);
    // One that is brought back starts afresh.
    play.add(creature, "winded", (level < FATAL ? level : 0) - levelOf(creature), "winded");
    if (level >= FATAL) die(play, creature, "heartFailure");
    else play.log?.say(creature, t("oldSchool.windedTo", { level }), "bad", { veiled: WINDED });
  },
};

export const countBreath: Procedure<{ actor: string }> = {
  kind: "countBreath",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const tally = condition(creature, TALLY);
    const count = (tally?.count ?? 0) + 1;
    if (tally) play.tick(creature, tally, { count, endsAt: null });
    else play.addCondition(creature, TALLY, "turn", { count });
    if (count % ROUNDS === 0) play.next(saveBreath, { actor, minute: count / ROUNDS });
  },
};

const tires = (creature: Creature) =>
  !conditionThat(creature, "incapacitates") && !isObject(creature) && !isImmune(creature, "exhausted");

export const winded: RuleModule = {
  id: "winded",
  default: false,
  replaces: ["combat-fatigue"],
  on: {
    ...strain(WINDED, levelOf),
    gauges(creature) {
      const value = levelOf(creature);
      const max = explained([{ label: t("part.base"), value: FATAL - 1 }]);
      const note = value > 0 ? costOfStrain(value) : undefined;
      return [{ label: WINDED, value, max, note, alarming: value > 0, counter: "winded" }];
    },
    turnEnd(play, creature, own) {
      if (own && tires(creature)) play.next(countBreath, { actor: creature.id });
    },
    combatEnd(play, creature) {
      const [tally, endsAt] = [condition(creature, TALLY), play.stage.now + PAUSE];
      if (tally) play.tick(creature, tally, { endsAt });
      else if (levelOf(creature) > 0) play.addCondition(creature, TALLY, "combatEnd", { endsAt });
    },
    nextDue: (creature) =>
      creature.inCombat
        ? []
        : dueConditions(
            creature,
            (key) => key === TALLY,
            (play) => getBreathBack(play, creature),
          ),
    rested: getBreathBack,
    powerUsed(play, { item, targets }) {
      if (itemKey(item) === "lesser-restoration")
        for (const id of targets) clearLevels(play, play.creature(id), "magic");
    },
  },
};
