import * as v from "valibot";
import { audienceFor } from "../foundry/visibility";
import { ICONS } from "../icons";
import type { Verb } from "../models/messages";
import { amendAttack } from "../rules/core/amend";
import { aftermath, settle } from "../rules/core/turns";
import { type Action, actorOf, parseInput, reference } from "../rules/engine/action";
import { newCard } from "../rules/engine/record";
import { ACTIONS, loadProcedures } from "../rules/procedures";
import { Refusal } from "../rules/text";
import { currentRoster, findActor } from "./actors";
import { cardOf, mayRead, mayUndo, type RequestMessage, requireRecord, speaksFor } from "./cards";
import { commitNew, commitTo } from "./commit";
import { headingFor } from "./heading";
import { readInput } from "./library";
import { audienceOf, hurry, lapseOffers, refereeDraft, runEvent, supplier } from "./runner";
import { snapshotStage } from "./snapshot";

type Handler = (request: RequestMessage, user: User.Stored) => Promise<void>;

export function requireRightToAsk(user: User.Implementation, { askedBy, worksOn }: Action, input: object): void {
  if (worksOn && findActor(worksOn(input))?.testUserPermission(user, "OBSERVER") === false)
    throw new Refusal("notYours");
  const named =
    askedBy === "owners" ? (input as { actors: string[] }).actors : [askedBy === "gm" ? null : actorOf(input)];
  if (askedBy !== "anyone" && !named.every((actor) => speaksFor(user, actor))) {
    throw new Refusal(askedBy === "gm" ? "gmOnly" : "notYours");
  }
}

const startNew: Handler = async ({ system: { card, kind, input: raw, answers, mode, twist } }, user) => {
  if (!ACTIONS.has(kind)) await loadProcedures();
  const action = ACTIONS.get(kind);
  if (!action) throw new Refusal("unknownStep", { kind });
  if (game.messages.has(card)) return;
  const input = await readInput(action, raw, user);
  requireRightToAsk(user, action, input);
  const actor = actorOf(input);
  if (action.acts && actor) await hurry(actor);

  const stage = snapshotStage();
  const audience = audienceFor(mode, user.id);
  // A blind card's requester cannot see its buttons.
  const forced = mode === "blind" && !user.isGM;
  const draft = refereeDraft(newCard(card, kind, input, { secret: mode !== "public", forced }), stage);
  const heading = headingFor(action, input, stage);
  const supply = supplier({ audience: () => audience, offered: { user, answers } });
  await draft.advance(supply);
  if (twist.key) {
    draft.twist(twist.step, twist.key, (owned) => speaksFor(user, owned));
    await draft.advance(supply);
  }
  await commitNew(draft, { heading, audience, requester: user.id });
};

/** A roller's own card stays until the one that replaces it is written, and is replaced only once. */
const start: Handler = async (request, user) => {
  const { card, replaces } = request.system;
  const own = game.messages.get(replaces);
  const isReplaceable = own?.author?.id === user.id && own.rolls.length > 0;
  if (replaces && !isReplaceable && !game.messages.has(card)) throw new Refusal("noTwist");
  await startNew(request, user);
  if (isReplaceable) await own.delete();
};

/** The ways to go on with a card that exists. */
const resume: Handler = async ({ id, system: { verb, card, input, answers, twist } }, user) => {
  const message = requireRecord(card);
  if (message.system.handled.includes(id)) return;
  const stage = snapshotStage();
  const draft = refereeDraft(cardOf(message), stage);
  if (verb === "undo") {
    if (!mayUndo(user, message)) throw new Refusal("notYours");
    draft.undo();
  } else if (verb === "twist") {
    draft.twist(twist.step, twist.key, (actor) => speaksFor(user, actor) && mayRead(user, message));
  } else if (verb === "amend") {
    if (!mayRead(user, message)) throw new Refusal("notYours");
    amendAttack(draft, stage, input, (actor) => speaksFor(user, actor));
  }
  await draft.advance(supplier({ audience: () => audienceOf(message), offered: { user, answers } }));
  await commitTo(message, draft, id);
};

const hurryOwn: Handler = async ({ system }, user) => {
  const actor = actorOf(system.input);
  if (!actor || !speaksFor(user, actor)) throw new Refusal("notYours");
  await hurry(actor);
};

/** `after` is the combat or combatant whose deletion the request waits for. */
const leaveSchema = v.object({ after: reference, actors: v.array(reference), everyone: v.boolean() });
export type Leave = v.InferOutput<typeof leaveSchema>;

const leave: Handler = async ({ system: { card, input } }, user) => {
  const { actors: named, everyone } = parseInput(leaveSchema, input);
  const roster = currentRoster();
  const actors = named.filter((actor) => !roster.has(actor) && speaksFor(user, actor));
  if (!game.messages.has(card)) {
    for (const actor of actors) await hurry(actor, roster);
    await runEvent(aftermath, { actors, everyone: everyone && user.isGM }, { card, roster, icon: ICONS.aftermath });
  }
  for (const actor of actors) await runEvent(settle, { actor }, { roster });
  await lapseOffers();
};

const HANDLERS: Record<Verb, Handler> = {
  start,
  answer: resume,
  amend: resume,
  twist: resume,
  undo: resume,
  hurry: hurryOwn,
  leave,
};

export function isRipe({ system: { verb, input } }: RequestMessage): boolean {
  if (verb !== "leave") return true;
  const [, combat = "", , combatant] = String((input as Partial<Leave>).after).split(".");
  return !(combatant ? game.combats.get(combat)?.combatants.has(combatant) : game.combats.has(combat));
}

/** Acts for the request's author, whom the server vouches for, and for nobody that the request itself names. */
export async function handle(request: RequestMessage): Promise<void> {
  const user = game.users.get(request.author?.id ?? "");
  if (user) await HANDLERS[request.system.verb](request, user);
}
