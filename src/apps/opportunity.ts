import { type CreatureActor, currentRoster, viewOf } from "../referee/actors";
import { canReact } from "../rules/core/economy";
import { meleeWeapons } from "../rules/core/hands";
import { UNARMED } from "../rules/core/weapon";
import { type AttackOptions, attackWith } from "./dialogs/attack-dialog";

function movingFoe(actor: CreatureActor): Actor.Implementation | undefined {
  const own = currentRoster().get(actor.uuid);
  const moving = own?.parent?.combatant;
  const isHostile =
    own?.token && moving?.token
      ? own.token.disposition !== moving.token.disposition
      : moving?.actor?.type !== actor.type;
  const isSeen = moving?.visible && (game.user.isGM || !moving.token?.hidden);
  return isHostile && isSeen ? (moving.actor ?? undefined) : undefined;
}

/** It is a foe's turn, and this creature still has a reaction for it. */
export function mayTakeOpportunity(actor: CreatureActor): boolean {
  const foe = actor.isOwner ? movingFoe(actor) : undefined;
  return foe !== undefined && canReact(viewOf(actor), foe.uuid, true);
}

/** With the first melee weapon in hand, at the foe whose turn it is, or else at whatever is targeted. */
export function opportunityAttack(actor: CreatureActor, options: AttackOptions = {}) {
  const foe = movingFoe(actor);
  const weapon = meleeWeapons(viewOf(actor))[0]?._id ?? UNARMED;
  const targets = options.targets ?? (foe ? [foe] : undefined);
  return attackWith(actor, weapon, { skipDialog: true, ...options, targets, opportunity: true });
}
