import { type Creature, has, isBloodied, markFrom } from "../creature";
import type { Stage } from "../engine/play";
import { SIZES } from "../vocabulary";
import { dashesBetween, zoneAround } from "../zones/board";
import { sharesSpaceWith, zoneOf } from "../zones/position";

export const isHorde = ({ system }: Creature): boolean => system.crowd.kind === "horde";
export const isSwarm = ({ system }: Creature): boolean => system.crowd.kind === "swarm";
export const isCrowd = ({ system }: Pick<Creature, "system">): boolean => system.crowd.kind !== "none";

export function attacksOf({ kind, extraAttack }: Creature["system"]["crowd"], bloodied: boolean, spread: boolean) {
  if (kind === "swarm" || spread) return bloodied ? 1 : 2;
  return (bloodied ? 2 : 4) + Number(extraAttack);
}

export const attacksNow = (crowd: Creature): number =>
  attacksOf(crowd.system.crowd, isBloodied(crowd), has(crowd, "spread"));

/** How many sizes larger a creature is than one of the crowd's members. */
export const sizeOverMembers = (crowd: Creature, other: Creature): number =>
  SIZES.indexOf(other.system.traits.size) - SIZES.indexOf(crowd.system.crowd.memberSize);

/** A horde can trample or surround single creatures up to one size larger than its members. */
export const canOverwhelm = (horde: Creature, other: Creature): boolean =>
  !isCrowd(other) && sizeOverMembers(horde, other) <= 1;

/** Only the zone board can tell. Anywhere else, whoever picks the target says that they share a space. */
export const isApart = (crowd: Creature, other: Creature): boolean =>
  zoneOf(crowd) !== undefined && !sharesSpaceWith(crowd).includes(other.id);

/** The Dashes between two creatures on the zone board, and 0 where either is not on it. */
export function dashesApart({ board }: Stage, a: Creature, b: Creature): number {
  const [from, to] = [zoneAround(board, a), zoneAround(board, b)];
  return board && from && to ? dashesBetween(board, from.id, to.id) : 0;
}

/** Those in the fight who bear this crowd's mark. */
export function bearersOf(stage: Stage, crowd: Creature, key: string): Creature[] {
  return stage.fighters().flatMap((id) => {
    const bearer = stage.find(id);
    return bearer && markFrom(bearer, key, crowd.id) ? bearer : [];
  });
}
