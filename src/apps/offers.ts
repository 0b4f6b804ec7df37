import { hasWaiting, isOwedBy, records } from "../referee/cards";
import { press, start } from "../referee/requests";
import { type CreatureActor, currentRoster, viewOf } from "../referee/snapshot";
import { deathSave, tendDying } from "../rules/core/dying";
import { catchUp } from "../rules/core/turns";
import { has, isDead } from "../rules/creature";
import { actorOf } from "../rules/engine/action";
import { stopBleeding } from "../rules/modules/bleeding";
import { countdown } from "../rules/modules/injuries/doom";
import { resolveInjuries, rollSeverity } from "../rules/modules/injuries/severity";
import { activeRules } from "../settings";
import { word } from "../words";
import { optionsFrom } from "./dialogs/situation";
import { treat } from "./dialogs/treatment-dialog";
import { once } from "./once";

/** Something that a creature's present state lets this user do. Sheets, cards and the tracker show the same ones. */
interface Offer {
  /** The card lines that it appears under. */
  topic?: string;
  applies(actor: CreatureActor): boolean;
  take(actor: CreatureActor, event: Event): Promise<unknown>;
}

const isFighting = (actor: CreatureActor) => currentRoster().has(actor.uuid);
const bears = (actor: CreatureActor, key: string) => has(viewOf(actor), key);

function isOnACard(actor: CreatureActor, kind: string): boolean {
  return records().some((card) => hasWaiting(card, (step) => step.kind === kind && actorOf(step.input) === actor.uuid));
}

function owesRoll(actor: CreatureActor): boolean {
  const { wounds, conditions } = actor.system;
  const risks = actor.system.figures.wounds ? wounds.risks : [];
  return conditions.some(({ due }) => due) || risks.some(({ due }) => due || !isFighting(actor));
}

function rollOwed(actor: CreatureActor): Promise<unknown> {
  const isOwed = isOwedBy(actor.uuid);
  const card = records().find((message) => hasWaiting(message, isOwed));
  const key = card?.system.steps.find((step) => step.ask && isOwed(step))?.ask?.key;
  return card && key ? press(card, key) : start(catchUp, { actor: actor.uuid }, { presses: "all" });
}

const OFFERS: Record<string, Offer> = {
  rollOwed: { applies: (actor) => actor.isOwner && owesRoll(actor), take: rollOwed },
  stopBleeding: {
    topic: "bleeding",
    applies: (actor) => actor.system.bleeding > 0 && (actor.isOwner || actor.type === "character"),
    take: (actor, event) => treat(stopBleeding, actor, optionsFrom(event)),
  },
  tendDying: {
    topic: "dying",
    applies: (actor) => bears(actor, "dying"),
    take: (actor, event) => treat(tendDying, actor, optionsFrom(event)),
  },
  deathSave: {
    topic: "dying",
    applies: (actor) => actor.isOwner && bears(actor, "dying") && !isFighting(actor) && !owesRoll(actor),
    take: (actor) => start(deathSave, { actor: actor.uuid }),
  },
  resolveInjuries: {
    topic: "tokens",
    applies: (actor) =>
      actor.isOwner &&
      actor.system.injuryTokens.length > 0 &&
      activeRules().active.has("injuries") &&
      !isFighting(actor) &&
      !isOnACard(actor, rollSeverity.kind),
    take: (actor) => start(resolveInjuries, { actor: actor.uuid }, { presses: "all" }),
  },
  countdown: {
    applies: (actor) => game.user.isGM && bears(actor, "doomed") && !isOnACard(actor, countdown.kind),
    take: (actor) => start(countdown, { actor: actor.uuid }),
  },
};

export function offersFor(actor: CreatureActor, topic?: string): { id: string; label: string; actor: string }[] {
  return Object.entries(OFFERS)
    .filter(([, offer]) => (!topic || offer.topic === topic) && offer.applies(actor) && !isDead(viewOf(actor)))
    .map(([id]) => ({ id, label: word(`action.${id}`), actor: actor.uuid }));
}

export function takeOffer(id: string, actor: CreatureActor, event: Event): Promise<void> {
  return once(`${id} ${actor.uuid}`, event, () => OFFERS[id]?.take(actor, event));
}
