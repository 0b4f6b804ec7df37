import { dequal } from "dequal";
import { type Audience, gmIds } from "../foundry/visibility";
import type { CardData, CastMember, Heading } from "../models/messages";
import { partyRest } from "../rules/core/take-rest";
import { actorOf } from "../rules/engine/action";
import type { Draft } from "../rules/engine/draft";
import { asStored, type Card } from "../rules/engine/record";
import { say } from "../words";
import { appearanceOf, currentRoster, findActor, isOffStage } from "./actors";
import { type CardMessage, isRecord, records, speaksFor } from "./cards";
import { carryOut } from "./writes";

export interface NewCard {
  heading: Heading;
  audience: Audience;
  requester?: string;
  event?: string;
}

function castOf({ steps }: Card, known: readonly CastMember[]): CastMember[] {
  const ids = steps.flatMap(({ input, ask, notes }) => [
    actorOf(input),
    // Or else players would not be shown what changed in its purse and stores.
    "party" in input && typeof input.party === "string" ? input.party : null,
    ask?.actor,
    ...notes.map(({ about }) => about),
  ]);
  const joining = [...new Set(ids)].flatMap((id) => {
    const actor = id && !known.some((member) => member.id === id) ? findActor(id) : undefined;
    if (!id || !actor) return [];
    const face = appearanceOf(actor, currentRoster().get(id));
    // An NPC with no token may act before the players, but nobody watches it rest.
    const hidden = face.hidden || (steps[0]?.kind === partyRest.kind && isOffStage(actor));
    return [{ id, ...face, hidden, npc: !["character", "party"].includes(actor.type) }];
  });
  return [...known, ...joining];
}

/** A public card that is only about hidden creatures would tell everybody that they are there. */
function whisperFor(card: Card, cast: readonly CastMember[], { audience, requester }: NewCard): string[] {
  if (audience.whisper.length > 0) return audience.whisper;
  if (card.secret) return gmIds();
  if (cast.length === 0 || cast.some(({ hidden }) => !hidden)) return [];
  const readers = game.users.filter((user) => user.id === requester || cast.some(({ id }) => speaksFor(user, id)));
  return readers.map(({ id }) => id);
}

/** The message for a new card. Its plain content is what shows where this system's templates do not. */
export function cardMessage(card: Card, details: NewCard) {
  const { heading, audience, requester = "", event = "" } = details;
  const cast = castOf(card, []);
  const whisper = whisperFor(card, cast, details);
  const actor = actorOf(card.steps[0]?.input ?? {});
  const speaker = cast.find(({ id, hidden }) => id === actor && (!hidden || whisper.length > 0));
  const system: Partial<CardData> = asStored({
    heading,
    requester,
    event,
    cast,
    steps: card.steps,
    answers: card.answers,
  });
  return {
    _id: card.id,
    type: "card" as const,
    content: `<p>${foundry.utils.escapeHTML(say(heading.title))}</p>`,
    speaker: { alias: speaker?.name ?? game.users.get(requester)?.name ?? game.system.title },
    whisper,
    blind: audience.blind,
    system,
  };
}

async function finish(message: CardMessage): Promise<void> {
  if (!message.system.pending) return;
  try {
    await carryOut(message.system.pending);
  } finally {
    // A write that Foundry rejects would be rejected again, and must not hold up every later one.
    if (game.messages.has(message.id)) await message.update({ system: { pending: null } });
  }
}

/** Finishes what a reload or a change of GM cut short. */
export async function finishPending(): Promise<void> {
  for (const message of records().filter(({ system }) => system.pending)) await finish(message);
}

function announce({ events }: Draft): void {
  for (const { hook, actor, data } of events) {
    const document = findActor(actor);
    if (document) Hooks.callAll(`gritAndGlory.${hook}`, document, data);
  }
}

function pendingOf({ changes, undoneElsewhere: undone }: Draft, id: string = foundry.utils.randomID()) {
  return changes.length + undone.length > 0 ? asStored({ id, changes, undone }) : null;
}

/** Stores the record first, then applies it. With nothing to say there is no card, and only bookkeeping is applied. */
export async function commitNew(draft: Draft, details: NewCard): Promise<void> {
  const pending = pendingOf(draft, details.event);
  if (draft.card.steps.some(({ notes, ask }) => notes.length > 0 || ask)) {
    const data = cardMessage(draft.card, details);
    const message = await ChatMessage.implementation.create(
      { ...data, system: { ...data.system, pending } },
      { keepId: true },
    );
    if (!isRecord(message)) return;
    await finish(message);
  } else if (pending) await carryOut(pending);
  announce(draft);
}

export async function commitTo(message: CardMessage, draft: Draft, request?: string): Promise<void> {
  const { steps, answers } = asStored(draft.card);
  if (dequal(steps, message.system.steps) && dequal(answers, message.system.answers)) return;
  const handled = request ? [...message.system.handled, request] : message.system.handled;
  const cast = castOf(draft.card, message.system.cast);
  if (!(await message.update({ system: { steps, answers, cast, handled, pending: pendingOf(draft) } }))) return;
  await finish(message);
  announce(draft);
}
