import { currentBoard } from "../apps/zones/board-store";
import { SYSTEM_ID } from "../icons";
import { type Creature, type CreatureData, isDead } from "../rules/creature";
import type { Stage } from "../rules/engine/play";
import { activeRules } from "../settings";
import { appearanceOf, currentRoster, everyCreature, findActor, isOffStage, type Roster, viewOf } from "./actors";
import { inspirationHeld } from "./party";

export * from "./actors";

export function currentTurn(): string {
  return game.combats
    .filter(({ started }) => started)
    .map(({ id, round, combatant }) => `${id} ${round} ${combatant?.id}`)
    .join(" ");
}

function placeOf({ id, initiative, parent: combat }: Combatant.Implementation): Creature["place"] {
  const ledger = combat?.getFlag(SYSTEM_ID, "turns");
  const acted = ledger?.open?.round === combat?.round && Boolean(ledger?.started.includes(id ?? ""));
  return { initiative: initiative ?? null, acted, current: Boolean(combat?.started) && combat?.combatant?.id === id };
}

/** Copies each actor when it is first asked for, with its effects applied. */
export function snapshotStage(roster: Roster = currentRoster()): Stage {
  const creatures = new Map<string, Creature>();
  return {
    rules: activeRules(),
    now: Math.floor(game.time.worldTime),
    turn: currentTurn(),
    party: { inspiration: inspirationHeld() },
    fighters: () => [...roster.keys()],
    fallen: () => everyCreature().flatMap((actor) => (isDead(viewOf(actor)) && !isOffStage(actor) ? actor.uuid : [])),
    board: currentBoard(),
    newId: () => foundry.utils.randomID(),
    find(id) {
      const actor = creatures.has(id) ? undefined : findActor(id);
      if (actor) {
        const combatant = roster.get(id) ?? currentRoster(false).get(id);
        const { name, hidden } = appearanceOf(actor, combatant);
        const system = actor.system.toObject(false) as CreatureData;
        creatures.set(id, {
          ...viewOf(actor),
          id,
          name,
          hidden,
          system,
          inCombat: roster.has(id),
          place: combatant && placeOf(combatant),
        });
      }
      return creatures.get(id);
    },
  };
}
