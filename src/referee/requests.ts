import { rollDice, showDice } from "../foundry/dice";
import { type Audience, audienceFor, type Mode, modeOf, selectedMode } from "../foundry/visibility";
import type { RequestData } from "../models/messages";
import { amendAttack } from "../rules/core/amend";
import type { Adjustments } from "../rules/core/attack-roll";
import { type Action, actorOf } from "../rules/engine/action";
import type { Draft } from "../rules/engine/draft";
import { type Answer, type Ask, asStored, isRoll, newCard } from "../rules/engine/record";
import { Refusal, t } from "../rules/text";
import { isAutomatic } from "../settings";
import { notify } from "../words";
import { findActor } from "./actors";
import { type CardMessage, cardOf, draftOf, isRequest, mayUndo, requireRecord, speaksFor } from "./cards";
import { cardMessage } from "./commit";
import { requireRightToAsk } from "./handle";
import { headingFor } from "./heading";
import { readInput } from "./library";
import { idle } from "./queue";
import { audienceOf } from "./runner";
import { snapshotStage } from "./snapshot";

/** The requester's side. Each call tries the request on snapshots first, so a refusal comes before any die is rolled. */

type Message = ChatMessage.Implementation;

export async function post(request: Partial<RequestData>): Promise<Message | undefined> {
  const { whisper } = audienceFor("gm", game.user.id);
  return ChatMessage.implementation.create({ type: "request", whisper, system: asStored(request) });
}

/** Resolves to the card, to the request while that waits for a GM, or to null if nothing came of it. */
async function send(request: Partial<RequestData>): Promise<Message | null> {
  const message = await post(request);
  await idle();
  if (!message?.id || !game.messages.has(message.id)) return game.messages.get(request.card ?? "") ?? null;
  notify(t("request.waitingNotice"), "info");
  return message;
}

/** Rolls this user's own dice as far as they go without another press, so that physical and 3D dice are theirs. */
async function rollAlong(draft: Draft, presses: (ask: Ask) => boolean, onRoll: (roll: Roll) => void, choice?: Answer) {
  const answers: Answer[] = choice ? [choice] : [];
  await draft.advance(async (ask, step) => {
    // The referee will pick the same fallback, so the dice that come after it can be rolled here.
    if (!isRoll(ask)) return ask.key === choice?.key ? choice.value : isAutomatic() ? ask.fallback : undefined;
    if (!speaksFor(game.user, ask.actor)) return undefined;
    if (ask.press && !presses(ask) && !step.forced && !isAutomatic()) return undefined;
    const { roll, results } = await rollDice(ask, true);
    onRoll(roll);
    answers.push({ key: ask.key, value: results });
    return results;
  });
  return answers;
}

const showTo = (audience: Audience) => (roll: Roll) => showDice(roll, audience);

async function prepare<Input extends object, Raw>(action: Action<Input, Raw>, raw: Raw, mode: Mode) {
  const input = await readInput(action as unknown as Action, raw, game.user);
  requireRightToAsk(game.user, action as unknown as Action, input);
  const stage = snapshotStage();
  const card = newCard(foundry.utils.randomID(), action.kind, input, { secret: mode !== "public" });
  const heading = headingFor(action as unknown as Action, input, stage);
  return { input, draft: draftOf(card, stage), heading, audience: audienceFor(mode, game.user.id) };
}

/** Refuses what the action would refuse, up to its first roll. Resolves to the parsed input. */
export async function rehearse<Input extends object, Raw>(action: Action<Input, Raw>, raw: Raw): Promise<object> {
  const { input, draft } = await prepare(action, raw, "public");
  await draft.advance(() => undefined);
  return input;
}

/** Has the rolls made that a creature left open, as it is about to act. */
export async function payDues(uuid: string | null): Promise<void> {
  const system = uuid ? findActor(uuid)?.system : undefined;
  const owes = system && [...system.wounds.risks, ...system.conditions].some(({ due }) => due);
  if (owes && game.users.activeGM) await send({ verb: "hurry", input: { actor: uuid } });
}

export interface StartOptions {
  mode?: Mode;
  /** Which of the user's own rolls the click already stands for. */
  presses?: "none" | "first" | "all";
}

export async function start<Input extends object, Raw>(
  action: Action<Input, Raw>,
  raw: Raw,
  options: StartOptions = {},
) {
  const { mode = selectedMode(), presses = "first" } = options;
  const rehearsed = await rehearse(action, raw);
  if (action.acts) await payDues(actorOf(rehearsed));

  const { input, draft, heading, audience } = await prepare(action, raw, mode);
  let left = { none: 0, first: 1, all: Infinity }[presses];
  // A GM's click for one creature does not press another's button.
  const isOwn = ({ actor }: Ask) => presses === "all" || !actorOf(input) || actor === actorOf(input);
  const answers = await rollAlong(draft, (ask) => isOwn(ask) && left-- > 0, showTo(audience));
  return send({ verb: "start", card: draft.card.id, kind: action.kind, input, answers, mode, heading });
}

/** For a check or save. One that changes nothing needs no GM, so its card is the roller's own and carries its dice. */
export async function rollAlone<Input extends object, Raw>(
  action: Action<Input, Raw>,
  raw: Raw,
  mode = selectedMode(),
) {
  const { input, draft, heading, audience } = await prepare(action, raw, mode);
  const rolls: Roll[] = [];
  const answers = await rollAlong(
    draft,
    () => true,
    (roll) => rolls.push(roll),
  );
  if (draft.changes.length > 0) {
    rolls.forEach(showTo(audience));
    return send({ verb: "start", card: draft.card.id, kind: action.kind, input, answers, mode, heading });
  }
  const data = cardMessage(draft.card, { heading, audience, requester: game.user.id });
  return (await ChatMessage.implementation.create({ ...data, rolls }, { keepId: true })) ?? null;
}

/** Presses one of a card's buttons: a roll, or with `option` a choice. */
export async function press(message: CardMessage, key: string, option?: string): Promise<Message | null> {
  const ask = message.system.steps.find((step) => step.ask?.key === key)?.ask;
  if (!ask) return message;
  if (!speaksFor(game.user, ask.actor)) throw new Refusal("notYours");
  const draft = draftOf(cardOf(message), snapshotStage());
  const choice = option === undefined ? undefined : { key, value: option };
  const answers = await rollAlong(draft, (asked) => asked.key === key, showTo(audienceOf(message)), choice);
  return send({ verb: "answer", card: message.id, answers, heading: message.system.heading });
}

/** Presses every button that holds a card up and is this user's to press. Each choice takes its fallback. */
export async function pressAll(message: CardMessage): Promise<Message | null> {
  const answers: Answer[] = [];
  await draftOf(cardOf(message), snapshotStage()).advance(async (ask) => {
    if (!speaksFor(game.user, ask.actor)) return undefined;
    const rolled = isRoll(ask) ? await rollDice(ask, true) : undefined;
    if (rolled) showDice(rolled.roll, audienceOf(message));
    const value = isRoll(ask) ? rolled?.results : ask.optional ? undefined : ask.fallback;
    if (value) answers.push({ key: ask.key, value });
    return value;
  });
  return send({ verb: "answer", card: message.id, answers, heading: message.system.heading });
}

/** A twist costs something, so on a roller's own card it has the GM write that card again, with the same dice. */
export async function takeTwist(message: CardMessage, step: string, key: string): Promise<Message | null> {
  const draft = draftOf(cardOf(message), snapshotStage());
  draft.twist(step, key, (actor) => speaksFor(game.user, actor));
  const fresh = await rollAlong(draft, () => false, showTo(audienceOf(message)));
  const { heading, steps, answers } = message.system;
  if (message.rolls.length === 0)
    return send({ verb: "twist", card: message.id, twist: { step, key }, answers: fresh, heading });

  const mode = modeOf(audienceOf(message));
  const { kind, input } = steps[0] ?? {};
  return send({
    verb: "start",
    card: foundry.utils.randomID(),
    replaces: message.id,
    kind,
    input,
    twist: { step, key },
    answers: [...answers, ...fresh],
    mode,
    heading,
  });
}

export async function amend(message: CardMessage, adjustments: Adjustments): Promise<Message | null> {
  const stage = snapshotStage();
  const draft = draftOf(cardOf(message), stage);
  amendAttack(draft, stage, adjustments, (actor) => speaksFor(game.user, actor));
  const answers = await rollAlong(draft, () => false, showTo(audienceOf(message)));
  return send({ verb: "amend", card: message.id, input: adjustments, answers, heading: message.system.heading });
}

/** Resolves to whether the card was undone. A request that still waits for a GM is withdrawn. */
export async function undo(target: Message | string): Promise<boolean> {
  const given = typeof target === "string" ? game.messages.get(target) : target;
  if (isRequest(given) && game.messages.has(given.id)) return Boolean(await given.delete());

  const message = requireRecord((isRequest(given) ? given.system.card : given?.id) ?? "");
  if (!mayUndo(game.user, message)) throw new Refusal("notYours");
  draftOf(cardOf(message), snapshotStage()).undo();
  await send({ verb: "undo", card: message.id, heading: message.system.heading });
  return message.system.steps.every(({ state }) => state === "undone");
}
