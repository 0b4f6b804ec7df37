import { type CardMessage, isRecord, speaksFor } from "../../referee/cards";
import { oncePerGlance } from "../../referee/glance";
import { inspirationHeld } from "../../referee/party";
import { currentTurn } from "../../referee/snapshot";
import { SAVE_TWIST } from "../../rules/boons/failed-save";
import { say } from "../../words";

/** Outside combat no turn closes a card to second thoughts, so this many later messages do. */
const RECENT = 8;
const recentMessages = oncePerGlance(() => game.messages.contents.slice(-RECENT));

/** The twists that this user can still take for one creature on a card: of each kind, the latest. */
export function liveTwists(message: CardMessage, about: string | null) {
  if (!recentMessages().includes(message)) return [];
  if (!(message.isAuthor || isRecord(message)) || !speaksFor(game.user, about)) return [];
  const turn = currentTurn();
  const twists = message.system.steps
    .filter((step) => step.state === "done" && step.turn === turn)
    .flatMap((step) =>
      (step.twists ?? []).map((twist) => ({
        ...twist,
        step: step.id,
        icon: twist.icon ?? (twist.inspired ? "star" : twist.key.startsWith(SAVE_TWIST) ? "dice-d20" : "hammer"),
        label: say(twist.label),
        hint: twist.hint && say(twist.hint),
      })),
    )
    .filter(({ actor, inspired }) => actor === about && (!inspired || inspirationHeld() > 0));
  return [...new Map(twists.map((twist) => [twist.label, twist])).values()];
}
