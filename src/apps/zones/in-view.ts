import { findActor } from "../../referee/actors";
import { snapshotStage } from "../../referee/snapshot";
import { type Creature, has } from "../../rules/creature";
import { fightersOn } from "../../rules/engine/find";
import type { Stage } from "../../rules/engine/play";
import { isHiddenFrom } from "../../rules/stealth/unseen";
import { zoneAround } from "../../rules/zones/board";
import { foesPressing, isWithParty } from "../../rules/zones/company";
import { picks } from "./picks";

/** A foe that is hiding, that all of the party have missed, and that has not closed with any of them. */
export function isMissed(stage: Stage, creature: Creature): boolean {
  if (isWithParty(creature) || !has(creature, "hiding") || foesPressing(stage, creature).length > 0) return false;
  const party = fightersOn(stage).filter(isWithParty);
  return party.every((member) => isHiddenFrom(creature, member, stage.rules));
}

export function isInView(stage: Stage, creature: Creature): boolean {
  return findActor(creature.id)?.isOwner || !(creature.hidden || isMissed(stage, creature));
}

export function boardTargets(): string[] {
  if (picks.size === 0) return [];
  const stage = snapshotStage();
  return [...picks].filter((id) => {
    const creature = stage.find(id);
    return creature && zoneAround(stage.board, creature) && isInView(stage, creature);
  });
}
