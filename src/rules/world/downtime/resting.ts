import { hitDiceCount } from "../../core/body";
import { DAY } from "../../core/clock";
import { REST_KINDS, type RestKind, termsOf } from "../../core/rest";
import { restOne } from "../../core/take-rest";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Ruleset } from "../../ruleset";
import { shareOutDice } from "../overnight";

/** The rest that these rules give for time given over to resting. */
export const bedRest = ({ resting }: Ruleset): RestKind =>
  REST_KINDS.find((kind) => resting.kinds[kind]?.bedDays) ?? "long";

export const daysOfBedRest = (rules: Ruleset): number => Math.ceil(termsOf(rules, bedRest(rules)).seconds / DAY);

/** A rest that ends now: fed, out of armor, and with as many Hit Dice spent as do any good, wounds first. */
export function endRest(play: Play, creature: Creature, kind: RestKind, party: Creature | undefined): void {
  const { seconds, diceAllowed } = termsOf(play.rules, kind);
  const dice = Math.min(diceAllowed(creature), hitDiceCount(creature));
  const plan = {
    actor: creature.id,
    ...shareOutDice(play.rules, creature, dice),
    food: true,
    water: true,
    sleeps: true,
  };
  const time = { start: play.stage.now - seconds, days: 1, withLimits: true };
  restOne.run(play, { ...plan, ...time, kind, armorOff: true, party: party?.system.members });
}

/** Whether a night could do anything for it or to it, other than give back spells and uses. */
export function isAiling({ system, items }: Creature): boolean {
  const { hp, hd, exhaustion, mentalExhaustion } = system.attributes;
  const { woundPoints, criticalDamage, belowZero } = system.vitality;
  const harm = hd.spent + exhaustion + mentalExhaustion + woundPoints + criticalDamage + belowZero;
  return (
    hp.value < hp.max ||
    harm + system.wounds.open.length > 0 ||
    system.conditions.some(({ key }) => !key.startsWith("rested")) ||
    items.some(({ type }) => type === "injury")
  );
}
