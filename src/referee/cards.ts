import type { CardModel, RequestModel } from "../models/messages";
import { actorOf } from "../rules/engine/action";
import { Draft, type DraftOptions } from "../rules/engine/draft";
import type { Stage } from "../rules/engine/play";
import type { Card, Step } from "../rules/engine/record";
import { loadProcedures, PROCEDURES } from "../rules/procedures";
import { Refusal } from "../rules/text";
import { findActor } from "./actors";
import { oncePerGlance } from "./glance";

export type CardMessage = ChatMessage.Stored & { system: CardModel };
export type RequestMessage = ChatMessage.Stored & { system: RequestModel };

/** A card that a GM wrote. A player can write a look-alike, and nothing is ever applied or undone from one. */
export function isRecord(message: ChatMessage.Implementation | undefined): message is CardMessage {
  return message?.type === "card" && Boolean(message.author?.isGM);
}

export function isRequest(message: ChatMessage.Implementation | undefined): message is RequestMessage {
  return message?.type === "request";
}

export const records = oncePerGlance((): readonly CardMessage[] => game.messages.contents.filter(isRecord));

export function requireRecord(id: string): CardMessage {
  const message = game.messages.get(id);
  if (!isRecord(message)) throw new Refusal("missingCard");
  return message;
}

export const waitingRequests = oncePerGlance((): readonly RequestMessage[] => {
  const requests = game.messages.contents.filter(isRequest);
  return requests.sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
});

export function cardOf({ id, whisper, system }: CardMessage): Card {
  return { id, secret: whisper.length > 0, steps: system.steps, answers: system.answers };
}

export function hasWaiting(message: CardMessage, matches: (step: Step) => boolean): boolean {
  return message.system.steps.some((step) => step.state === "waiting" && matches(step));
}

export function isOwedBy(actor: string): (step: Step) => boolean {
  return (step) => Boolean(PROCEDURES.get(step.kind)?.urgent) && actorOf(step.input) === actor;
}

export function draftOf(card: Card, stage: Stage, options: Partial<DraftOptions> = {}): Draft {
  return new Draft(card, {
    stage,
    procedures: PROCEDURES,
    loadProcedures,
    history: () => records().map(cardOf),
    nextOrder: () => 0,
    ...options,
  });
}

/** A GM speaks for everyone, and alone where no creature is named. */
export function speaksFor(user: User.Implementation, actor: string | null): boolean {
  return user.isGM || Boolean(actor && findActor(actor)?.testUserPermission(user, "OWNER"));
}

/** Dealings whose dice could otherwise be thrown again for nothing. They load on first use, so they go by name. */
const VENTURES = [
  ...["undertake", "foundBusiness", "retryPermit", "hirelingCheck"],
  ...["seekWare", "seekService", "raiseOffer", "buyWare", "sellWare"],
];

const isVentured = ({ steps, answers }: CardModel): boolean =>
  VENTURES.includes(steps[0]?.kind ?? "") && answers.some(({ value }) => Array.isArray(value));

export function mayUndo(user: User.Implementation, { system, blind }: CardMessage): boolean {
  return user.isGM || (system.requester === user.id && !blind && !isVentured(system));
}

export function mayRead(user: User.Implementation, { whisper }: CardMessage): boolean {
  return user.isGM || whisper.length === 0 || whisper.includes(user.id);
}
