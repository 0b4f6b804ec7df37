import type { Combat, CombatState } from "./combat.ts";

/** Runs the four turn events for everything between two states. Going back runs none. */
export async function runTurnEvents(combat: Combat, from: CombatState, to: CombatState): Promise<void> {
  const turns = [...combat.turns];
  const left = combat.combatants.get(from.combatantId ?? "");
  const entered = combat.combatants.get(to.combatantId ?? "");
  const [fromTurn, toTurn] = [from.turn ?? -1, to.turn ?? -1];
  const forward = to.round > from.round || (to.round === from.round && toTurn > fromTurn);
  // The acting combatant was removed, and the next one took its place in the order.
  const replaced = to.round === from.round && !left && from.combatantId !== to.combatantId;
  if (!forward && !replaced) return;

  const pass = async (round: number, first: number, end: number) => {
    for (const [offset, combatant] of turns.slice(first, Math.max(first, end)).entries()) {
      const context = { round, turn: first + offset, skipped: true };
      await combat._onStartTurn(combatant, context);
      await combat._onEndTurn(combatant, context);
    }
  };

  if (left && from.round > 0) await combat._onEndTurn(left, { round: from.round, turn: fromTurn, skipped: false });
  let first = fromTurn + 1;
  for (let round = from.round; round < to.round; round++) {
    if (round > 0) {
      await pass(round, first, turns.length);
      await combat._onEndRound({ round, skipped: round !== from.round });
    }
    await combat._onStartRound({ round: round + 1, skipped: round + 1 !== to.round });
    first = 0;
  }
  // A reordering that moves the acting combatant later looks like an advance: its turn ends and starts again.
  if (left !== entered || to.round !== from.round) await pass(to.round, first, toTurn);
  if (entered) await combat._onStartTurn(entered, { round: to.round, turn: toTurn, skipped: false });
}
