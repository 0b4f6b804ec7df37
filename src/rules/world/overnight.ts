import { type RestKind, termsOf } from "../core/rest";
import { restOne } from "../core/take-rest";
import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import type { Ruleset } from "../ruleset";

/** What a rest's plan takes. */
export interface Fed {
  food: boolean;
  water: boolean;
}

/** The rest that a night's sleep is under these rules. */
export const nightKind = ({ resting }: Ruleset): RestKind => (resting.kinds.short?.needsSleep ? "short" : "long");

/** A list, as a stored key cannot hold the dots in an id. */
export type Suppers = (Fed & { actor: string })[];

export const suppersOf = (fed: Record<string, Fed>): Suppers =>
  Object.entries(fed).map(([actor, had]) => ({ actor, ...had }));

interface Night {
  start: number;
  fed: Suppers;
  withLimits?: boolean;
  /** False keeps the Hit Dice, which otherwise go on wounds first and then on what hit points are missing. */
  mends?: boolean;
}

/** Wounds come first, unless the rules have set them aside. */
export function shareOutDice({ vitality }: Ruleset, creature: Creature, dice: number) {
  const woundDice = Math.min(dice, vitality.figures(creature) ? creature.system.wounds.open.length : 0);
  return { woundDice, healDice: dice - woundDice };
}

/** A night out of armor, as a step for each member. */
export function sleepOvernight(play: Play, members: readonly Creature[], night: Night): void {
  const { start, fed, withLimits = true, mends = true } = night;
  const kind = nightKind(play.rules);
  const shared = { kind, start, days: 1, withLimits, party: members.map(({ id }) => id), sleeps: true, armorOff: true };
  for (const [index, member] of members.entries()) {
    const dice = mends ? termsOf(play.rules, kind).diceAllowed(member) : 0;
    const plan = {
      food: true,
      water: true,
      ...fed.find(({ actor }) => actor === member.id),
      ...shareOutDice(play.rules, member, dice),
    };
    play.next(restOne, { ...shared, ...plan, actor: member.id }, index);
  }
}
