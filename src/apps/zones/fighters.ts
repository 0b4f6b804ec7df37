import { type CreatureActor, isCreature } from "../../referee/actors";

export const viewedCombat = () => ui.combat.viewed ?? game.combat ?? undefined;

export function fightersOf(combat = viewedCombat()): CreatureActor[] {
  return [...new Set(combat?.turns.map(({ actor }) => actor))].filter(isCreature);
}
