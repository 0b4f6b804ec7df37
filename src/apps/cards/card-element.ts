import { redrawMessage, renderTemplate } from "../../foundry/applications";
import { findActor } from "../../referee/actors";
import { type CardMessage, isRecord, isRequest, type RequestMessage } from "../../referee/cards";
import { atAGlance } from "../../referee/glance";
import { press, takeTwist, undo } from "../../referee/requests";
import { say, word } from "../../words";
import { askAmendment } from "../dialogs/amend-dialog";
import { followTerms } from "../first-run/terms";
import { takeOffer } from "../offers";
import { once } from "../once";
import { awaitsGm, cardView, liveOffers } from "./card-view";
import { liveTwists } from "./twists";

/** Cards whose arithmetic this user has unfolded, which stay so as they grow. */
const unfolded = new WeakSet<CardMessage>();

/** Cards with buttons that depend on more than the card itself, and how each looked when it was drawn. */
const watched = new Map<string, string>();

function liveState(message: CardMessage): string {
  const offers = message.system.cast.flatMap(({ id }) => [...liveOffers(message, id), ...liveTwists(message, id)]);
  return JSON.stringify([offers, awaitsGm(message)]);
}

const isOwnCard = (message: ChatMessage.Implementation | undefined): message is CardMessage =>
  message?.type === "card" && message.isAuthor;

function onClick(message: CardMessage, event: Event): void {
  const button = (event.target as Element).closest<HTMLElement>("button[data-gg]");
  if (!button) return;
  const { gg: action, key = "", step = "", option, offer = "", actor = "" } = button.dataset;
  const creature = findActor(actor);
  if (creature) void takeOffer(offer, creature, event);
  else if (action === "answer") void once(`${message.id} ${key}`, event, () => press(message, key, option));
  else if (action === "twist") void once(`${message.id} twist`, event, () => takeTwist(message, step, key));
  else if (action === "amend") void once(`${message.id} amend`, event, () => askAmendment(message));
  else if (action === "undo") void once(`${message.id} undo`, event, () => undo(message));
}

async function fillRequest(message: RequestMessage, element: HTMLElement): Promise<string> {
  const { verb, heading } = message.system;
  // One that is about a card shows inside that card.
  element.classList.add(verb === "start" ? "gg-request" : "gg-unseen");
  const status = word(game.users.activeGM ? "request.sent" : "request.waiting");
  return renderTemplate("cards/request", { title: say(heading.title ?? ""), icon: heading.icon, status });
}

function fillRecord(message: CardMessage, element: HTMLElement): Promise<string> {
  const { steps } = message.system;
  const isLive =
    steps.some(({ ask, notes, twists }) => ask || twists?.length || notes.some(({ offer }) => offer)) ||
    awaitsGm(message);
  if ((isRecord(message) || isOwnCard(message)) && isLive) watched.set(message.id, liveState(message));
  else watched.delete(message.id);
  element.addEventListener(
    "toggle",
    ({ target }) => unfolded[(target as HTMLDetailsElement).open ? "add" : "delete"](message),
    true,
  );
  return renderTemplate("cards/card", { ...cardView(message), unfolded: unfolded.has(message) });
}

export async function fillCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  if (!content) return;
  element.classList.add("gg-message");
  try {
    content.innerHTML = await (isRequest(message)
      ? fillRequest(message, element)
      : atAGlance(() => fillRecord(message as CardMessage, element)));
  } catch (error) {
    // A player can write anything into a message. One that cannot be drawn keeps its plain content.
    if (message.author?.isGM) throw error;
  }
  followTerms(content);
  content.addEventListener("click", (event) => onClick(message as CardMessage, event));
}

/** Redraws the cards whose buttons have come or gone. */
export function refreshCards(alsoCheck?: string): void {
  const ids = new Set([...watched.keys(), ...(alsoCheck ? [alsoCheck] : [])]);
  const changed = (id: string) => {
    const message = game.messages.get(id);
    if (isRecord(message) || isOwnCard(message)) return liveState(message) === watched.get(id) ? [] : message;
    watched.delete(id);
    return [];
  };
  for (const message of atAGlance(() => [...ids].flatMap(changed))) redrawMessage(message);
}
