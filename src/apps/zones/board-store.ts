import { activeRules } from "../../active-rules";
import { SYSTEM_ID } from "../../icons";
import type { Board } from "../../rules/zones/board";

export function boardOf(combat: Combat.Implementation | null | undefined): Board {
  const flags = combat?.flags as Record<string, { board?: Partial<Board> } | undefined> | undefined;
  const { zones = [], gaps = [] } = flags?.[SYSTEM_ID]?.board ?? {};
  return { zones, gaps };
}

export async function saveBoard(combat: Combat.Implementation, board: Board): Promise<void> {
  await combat.update({ flags: { [SYSTEM_ID]: { board } as object } });
}

/** The zones of every combat, so that all clients judge alike whichever combat each is looking at. */
export function currentBoard(): Board | undefined {
  if (!activeRules().active.has("mapless-combat")) return undefined;
  const boards = game.combats.contents.map(boardOf);
  const zones = boards.flatMap((board) => board.zones);
  return zones.length > 0 ? { zones, gaps: boards.flatMap((board) => board.gaps) } : undefined;
}
