import { activeRules } from "../active-rules";
import { currentBoard } from "../apps/zones/board-store";
import { SYSTEM_ID } from "../icons";
import { type Creature, type CreatureData, isDead } from "../rules/creature";
import type { Stage } from "../rules/engine/play";
import {
  appearanceOf,
  type CreatureActor,
  currentRoster,
  everyCreature,
  findActor,
  isOffStage,
  type Roster,
  viewOf,
  waitingRoster,
} from "./actors";
import { oncePerGlance } from "./glance";
import { inspirationHeld } from "./party";

export const currentTurn = oncePerGlance((): string =>
  game.combats
    .filter(({ started }) => started)
    .map(({ id, round, combatant }) => `${id} ${round} ${combatant?.id}`)
    .join(" "),
);

function placeOf({ id, initiative, parent: combat }: Combatant.Implementation): Creature["place"] {
  const ledger = combat?.getFlag(SYSTEM_ID, "turns");
  const acted = ledger?.open?.round === combat?.round && Boolean(ledger?.started.includes(id ?? ""));
  return { initiative: initiative ?? null, acted, current: Boolean(combat?.started) && combat?.combatant?.id === id };
}

function stageOf(roster: Roster, systemOf: (actor: CreatureActor) => CreatureData): Stage {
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
        const combatant = roster.get(id) ?? waitingRoster().get(id);
        const { name, hidden } = appearanceOf(actor, combatant);
        creatures.set(id, {
          ...viewOf(actor),
          id,
          name,
          hidden,
          system: systemOf(actor),
          inCombat: roster.has(id),
          place: combatant && placeOf(combatant),
        });
      }
      return creatures.get(id);
    },
  };
}

/** Copies each actor when it is first asked for, with its effects applied. */
export function snapshotStage(roster: Roster = currentRoster()): Stage {
  return stageOf(roster, (actor) => actor.system.toObject(false) as CreatureData);
}

/** For judging what is possible. Its actors are not copied, so nothing may be played on it. */
export const viewedStage = oncePerGlance((): Stage => stageOf(currentRoster(), ({ system }) => system));
