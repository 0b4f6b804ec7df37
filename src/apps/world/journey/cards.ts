import { type CardMessage, cardOf, draftOf, records } from "../../../referee/cards";
import { pressAll, start, undo } from "../../../referee/requests";
import { snapshotStage } from "../../../referee/snapshot";
import { type Ask, isRoll } from "../../../rules/engine/record";
import { STINTS, travelDay } from "../../../rules/world/journey/days";
import { hasArrived } from "../../../rules/world/journey/route";
import { journeyNow, type Turn } from "../../../rules/world/journey/turns";

const MOST_DAYS_A_CLICK = 30;
const KINDS = [...Object.values(STINTS), travelDay].map(({ kind }) => kind);

const turnOf = ({ system }: CardMessage) => system.steps[0]?.input as Turn;

/** The journey's cards that still stand, oldest first. */
function cardsOf({ journey, party }: Turn): CardMessage[] {
  return records()
    .filter((card) => {
      const [root] = card.system.steps;
      const isLive = root && KINDS.includes(root.kind) && root.state !== "undone";
      return isLive && turnOf(card).journey === journey && turnOf(card).party === party;
    })
    .sort((a, b) => turnOf(a).turn - turnOf(b).turn);
}

const currentCard = (turn: Turn) => cardsOf(turn).find((card) => turnOf(card).turn + 1 === turn.turn);

/** What the latest card is waiting for. */
export function openAsks(turn: Turn): Ask[] {
  return currentCard(turn)?.system.steps.flatMap(({ ask }) => (ask && (isRoll(ask) || !ask.optional) ? ask : [])) ?? [];
}

export async function answerForAll(turn: Turn): Promise<void> {
  const card = currentCard(turn);
  if (card) await pressAll(card);
}

export async function playUneventfulDays(seen: Turn): Promise<void> {
  let turn = seen;
  for (let day = 0; day < MOST_DAYS_A_CLICK; day++) {
    await start(travelDay, turn);
    const now = journeyNow(snapshotStage(), turn.party);
    if (now.turn.day === turn.day || now.state.halt !== "none" || hasArrived(now.state)) return;
    turn = now.turn;
  }
}

/** The latest day that has any cards. */
export function dayToUndo(turn: Turn): number | undefined {
  const last = cardsOf(turn).at(-1);
  return last && turnOf(last).day;
}

/** It is tried out whole first, so that a day is never left half undone. */
export async function undoDay(turn: Turn, day: number): Promise<void> {
  const cards = day === dayToUndo(turn) ? cardsOf(turn).filter((card) => turnOf(card).day === day) : [];
  const stage = snapshotStage();
  const standing = new Map(records().map((card) => [card.id, cardOf(card)]));
  for (const card of cards.toReversed()) {
    const draft = draftOf(cardOf(card), stage, { history: () => standing.values() });
    draft.undo();
    standing.delete(card.id);
    for (const elsewhere of draft.undoneElsewhere) standing.delete(elsewhere.card);
  }
  for (const card of cards.toReversed()) if (!(await undo(card))) return;
}
