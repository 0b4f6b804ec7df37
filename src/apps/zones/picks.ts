import { findActor, snapshotStage } from "../../referee/snapshot";
import type { Creature } from "../../rules/creature";
import type { Stage } from "../../rules/engine/play";
import { isHiddenFrom } from "../../rules/stealth/unseen";
import { zoneAround } from "../../rules/zones/board";
import { isWithParty } from "../../rules/zones/company";

/** This user's targets on the board, which needs no tokens. */
export const picks = new Set<string>();

/** A player sees no hidden creature, nor a foe that all of the party have missed. */
export function isInView(stage: Stage, creature: Creature): boolean {
  if (findActor(creature.id)?.isOwner) return true;
  if (creature.hidden) return false;
  const party = stage
    .fighters()
    .flatMap((id) => stage.find(id) ?? [])
    .filter(isWithParty);
  return (
    isWithParty(creature) || party.length === 0 || party.some((member) => !isHiddenFrom(creature, member, stage.rules))
  );
}

export function boardTargets(): string[] {
  if (picks.size === 0) return [];
  const stage = snapshotStage();
  return [...picks].filter((id) => {
    const creature = stage.find(id);
    return creature && zoneAround(stage.board, creature) && isInView(stage, creature);
  });
}
