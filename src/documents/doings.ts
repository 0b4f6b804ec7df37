import { type AttackOptions, attackWith } from "../apps/dialogs/attack-dialog";
import type { CreatureActor } from "../referee/actors";
import { start } from "../referee/requests";
import { ownDamage, proposedDamage } from "../rules/core/direct-damage";
import { editHitPoints } from "../rules/core/edit-hit-points";
import { switchCondition } from "../rules/core/switch-condition";
import { trackTurn } from "../rules/core/track-turn";
import { UNARMED } from "../rules/core/weapon";
import { rollInitiative } from "../rules/modules/initiative";
import { resolveInjuries } from "../rules/modules/injuries/severity";

/** What the documents' methods do. It brings all the rules with it, so it is fetched when the first is called. */

export { takeAction } from "../apps/dialogs/move-dialog";
export { takeRest } from "../apps/dialogs/rest-dialog";
export { rollFreeTest } from "../apps/dialogs/test-dialog";
export { opportunityAttack } from "../apps/opportunity";
export { useItemPower } from "../apps/powers/power-dialog";
export { post } from "../referee/requests";
export { attackWith };

export function applyDamage({ uuid, isOwner }: CreatureActor, amounts: { value: number | string; type: string }[]) {
  return isOwner ? start(ownDamage, { actor: uuid, amounts }) : start(proposedDamage, { targets: [uuid], amounts });
}

export const strikeUnarmed = (actor: CreatureActor, options: AttackOptions) => attackWith(actor, UNARMED, options);

export const rollInjuries = ({ uuid }: CreatureActor) => start(resolveInjuries, { actor: uuid }, { presses: "all" });

export const rollInitiativeFor = (actors: string[]) => start(rollInitiative, { actors });

export const noteMovement = ({ uuid }: CreatureActor) =>
  start(trackTurn, { actor: uuid, cost: "movement", spent: true });

export const setHitPoints = (actor: string, value: number, relative: boolean) =>
  start(editHitPoints, { actor, value, relative }, { mode: "gm" });

export const switchStatus = (actor: string, key: string, on: boolean) =>
  start(switchCondition, { actor, key, on }, { mode: "gm" });
