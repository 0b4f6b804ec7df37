import { conditionThat } from "../core/conditions";
import { type Creature, has } from "../creature";
import { fightersOn, findAll } from "../engine/find";
import type { Stage } from "../engine/play";
import { type Text, t } from "../text";
import { engagedWith, zoneOf } from "./position";

export const isWithParty = (creature: Creature): boolean =>
  (creature.kind === "character") !== has(creature, "changedSides");

export const areFriends = (a: Creature, b: Creature): boolean => isWithParty(a) === isWithParty(b);

export const isStanding = (creature: Creature): boolean => !conditionThat(creature, "incapacitates");

/** Its name, for a line that players may read. */
export const knownAs = ({ hidden, name }: Creature): Text => (hidden ? t("zone.someone") : name);

/** Those engaged with it that can still fight. One that has left the combat no longer bears its half of the mark. */
export function pressing(stage: Stage, creature: Creature): Creature[] {
  return findAll(stage, engagedWith(creature)).filter(
    (other) => isStanding(other) && engagedWith(other).includes(creature.id),
  );
}

export function foesPressing(stage: Stage, creature: Creature): Creature[] {
  return pressing(stage, creature).filter((other) => !areFriends(creature, other));
}

/** The fighters in a zone. */
export function occupants(stage: Stage, zone: string | undefined): Creature[] {
  const fighters = zone ? fightersOn(stage) : [];
  return fighters.filter((fighter) => zoneOf(fighter) === zone);
}
