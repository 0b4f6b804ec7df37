interface TurnPosition {
  round: number;
  combatant: string;
}

/** How far the rules have followed a combat. It only ever moves forward, whatever the tracker does. */
export interface TurnLedger {
  /** The turn that has started and not ended. `index` places it should its combatant leave. */
  open: (TurnPosition & { index: number }) | null;
  /** The combatants whose turn in `open.round` has started. */
  started: string[];
}

export interface TurnEvent extends TurnPosition {
  phase: "start" | "end";
}

export const FRESH_LEDGER: TurnLedger = { open: null, started: [] };

/** A jump past this many rounds is a typed round number, not time that anybody lived through. */
const MAX_ROUNDS_AT_ONCE = 100;

/**
 * The turn events between the ledger and where the tracker now stands, passed-over turns included.
 * A rewound tracker gives none until it reaches a turn that has not started yet.
 */
export function turnEvents(ledger: TurnLedger, order: readonly string[], now: TurnPosition) {
  const { open } = ledger;
  const events: TurnEvent[] = [];
  const isBehind =
    open && (now.round < open.round || (now.round === open.round && ledger.started.includes(now.combatant)));
  if (isBehind) return { events, ledger };

  const index = order.indexOf(now.combatant);
  let started = open?.round === now.round ? ledger.started : [];
  if (open) {
    events.push({ round: open.round, combatant: open.combatant, phase: "end" });
    const from = order.includes(open.combatant) ? order.indexOf(open.combatant) + 1 : open.index;
    for (let round = Math.max(open.round, now.round - MAX_ROUNDS_AT_ONCE); round <= now.round; round++) {
      const passed = order
        .slice(round === open.round ? from : 0, round === now.round ? index : undefined)
        .filter((combatant) => round > open.round || !ledger.started.includes(combatant));
      for (const combatant of passed)
        events.push({ round, combatant, phase: "start" }, { round, combatant, phase: "end" });
      if (round === now.round) started = [...started, ...passed];
    }
  }
  events.push({ ...now, phase: "start" });
  return { events, ledger: { open: { ...now, index }, started: [...started, now.combatant] } };
}
