import { SYSTEM_ID } from "../icons";
import { FRESH_LEDGER, type TurnEvent, turnEvents } from "../rules/core/turn-order";
import { turnEnd, turnStart } from "../rules/core/turns";
import { wouldStir } from "../rules/engine/probe";
import { REORDERS, roundStart } from "../rules/modules/initiative";
import { currentRoster, isCreature } from "./actors";
import { records } from "./cards";
import { hurry, lapseOffers, runEvent } from "./runner";
import { viewedStage } from "./snapshot";

async function playEvent(combat: Combat.Stored, { round, combatant, phase }: TurnEvent, answered: ReadonlySet<string>) {
  const roster = currentRoster();
  const own = combat.combatants.get(combatant)?.actor?.uuid;
  const stampFor = (actor: string) => `${combat.id} ${round} ${combatant} ${phase} ${actor}`;
  if (phase === "start") {
    if (own && !answered.has(stampFor(own)))
      await runEvent(turnStart, { actor: own }, { event: stampFor(own), roster });
    return;
  }
  if (own && !answered.has(stampFor(own))) await hurry(own, roster);
  // Any turn's end may matter to anyone, and seldom does, so each is first asked without a snapshot or a draft.
  let stage = viewedStage();
  for (const actor of new Set(combat.turns.flatMap((turn) => turn.actor?.uuid ?? []))) {
    const [event, input] = [stampFor(actor), { actor, own: actor === own }];
    if (answered.has(event) || !wouldStir(stage, turnEnd, input)) continue;
    await runEvent(turnEnd, input, { event, roster });
    stage = viewedStage();
  }
}

/** Changes to the order wait for a new round, which then starts with whoever has come to the top. */
async function reorderForNewRound(combat: Combat.Stored): Promise<void> {
  const lastRound = combat.getFlag(SYSTEM_ID, "turns")?.open?.round;
  if (lastRound === undefined || combat.round <= lastRound) return;
  const firstUp = () => combat.turns.findIndex((turn) => !(combat.settings.skipDefeated && turn.isDefeated));
  const movers = combat.turns.flatMap(({ actor }) =>
    isCreature(actor) && actor.system.conditions.some(({ key }) => key in REORDERS) ? actor : [],
  );
  // Foundry keeps the turn with its combatant as the order changes. This is stored, for a GM cut off in between.
  const opening = `${combat.round} ${combat.combatant?.id}`;
  if (movers.length > 0 && combat.turn === firstUp()) await combat.setFlag(SYSTEM_ID, "roundOpenedBy", opening);
  const roster = currentRoster();
  for (const actor of movers) {
    const event = `${combat.id} ${combat.round} round ${actor.uuid}`;
    if (!records().some(({ system }) => system.event === event))
      await runEvent(roundStart, { actor: actor.uuid }, { event, roster });
  }
  const wasAtTop = combat.getFlag(SYSTEM_ID, "roundOpenedBy") === opening;
  if (wasAtTop && combat.turn !== firstUp()) await combat.update({ turn: firstUp() });
}

/**
 * Plays the turn events between a combat's ledger and its tracker.
 * Foundry's own turn events are lost when a GM drops out and repeat after a rewind; a ledger does neither.
 */
export async function followCombat(combat: Combat.Stored): Promise<void> {
  await reorderForNewRound(combat);
  const combatant = combat.combatant?.id;
  if (!combat.started || !combatant) return;
  const order = combat.turns.flatMap(({ id }) => id ?? []);
  const { events, ledger } = turnEvents(combat.getFlag(SYSTEM_ID, "turns") ?? FRESH_LEDGER, order, {
    round: combat.round,
    combatant,
  });
  if (events.length === 0) return;
  const answered = new Set(records().map(({ system }) => system.event));
  for (const event of events) await playEvent(combat, event, answered);
  await lapseOffers();
  if (game.combats.has(combat.id)) await combat.setFlag(SYSTEM_ID, "turns", ledger);
}
