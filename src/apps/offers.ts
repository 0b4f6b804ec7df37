import { activeRules } from "../active-rules";
import { type CreatureActor, currentRoster, viewOf } from "../referee/actors";
import { hasWaiting, isOwedBy, records } from "../referee/cards";
import { inspirationHeld } from "../referee/party";
import { press, start } from "../referee/requests";
import { viewedStage } from "../referee/snapshot";
import { deathSave, tendDying } from "../rules/core/dying";
import { wielded } from "../rules/core/hands";
import { snares } from "../rules/core/holds";
import { STABILIZE_DC } from "../rules/core/medicine";
import { moveContext, moveOrder, moveRefusal } from "../rules/core/moves";
import { catchUp } from "../rules/core/turns";
import { type Creature, has, isDead, mattersToTheStory } from "../rules/creature";
import { actorOf } from "../rules/engine/action";
import type { WeaponData } from "../rules/items";
import { stopBleeding, stopBleedingDc } from "../rules/modules/bleeding";
import { countdown } from "../rules/modules/injuries/doom";
import { resolveInjuries, rollSeverity } from "../rules/modules/injuries/severity";
import { canInspire, type InspiredUse, inspire } from "../rules/modules/inspiration";
import { exposuresOf } from "../rules/world/hazards/data";
import { word } from "../words";
import { askCare, canGiveCare } from "./dialogs/care-dialog";
import { takeAction } from "./dialogs/move-dialog";
import { optionsFrom } from "./dialogs/situation";
import { treat } from "./dialogs/treatment-dialog";
import { askForConsent, mayAskToLoot, mayLoot, openLoot } from "./inventory/looting";
import { givePotion, potionsFor } from "./inventory/potion";
import { once } from "./once";
import { mayTakeOpportunity, opportunityAttack } from "./opportunity";

type Place = "sheet" | "tracker";

/** Something that a creature's present state lets this user do. Sheets, cards and the tracker show the same ones. */
interface Offer {
  /** The card lines that it appears under. */
  topic?: string;
  /** Where else it appears. Left out, that is the sheet and the tracker. */
  places?: readonly Place[];
  label?: string;
  /** Left out, it is for the living. */
  forTheDead?: "only" | "too";
  /** A sheet draws no attention to it. */
  calm?: boolean;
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

/** An action that is the obvious next thing in some state, and so has a button of its own. */
function actionOffer(id: string, topic: string, isObvious: (creature: Creature) => boolean, skipDialog = true): Offer {
  return {
    topic,
    places: ["sheet"],
    label: `move.${id}.name`,
    applies(actor) {
      if (!actor.isOwner || !isObvious(viewOf(actor))) return false;
      const stage = viewedStage();
      const [move, creature] = [stage.rules.moves[id], stage.find(actor.uuid)];
      return Boolean(move && creature && !moveRefusal(move, moveContext(stage, move, moveOrder(creature, id))));
    },
    take: (actor, event) =>
      takeAction(actor, id, { ...optionsFrom(event), ...((skipDialog || !isFighting(actor)) && { skipDialog: true }) }),
  };
}

function inspiredOffer(use: InspiredUse, topic: string): Offer {
  return {
    topic,
    places: ["sheet"],
    label: `inspiration.${use}`,
    applies(actor) {
      if (!actor.isOwner || inspirationHeld() < 1 || !activeRules().active.has("inspiration-points")) return false;
      const creature = viewedStage().find(actor.uuid);
      return creature !== undefined && canInspire(creature, use, activeRules());
    },
    take: (actor) => start(inspire, { actor: actor.uuid, use }),
  };
}

/** A treatment that is urgent enough for a button of its own, for whoever has a creature that is allowed to give it. */
function careOffer(id: string, topic: string, isNeeded: (patient: Creature) => boolean): Offer {
  return {
    topic,
    label: `move.${id}.name`,
    applies: (actor) =>
      isNeeded(viewOf(actor)) && (actor.isOwner || actor.type === "character") && canGiveCare(actor, id),
    take: (actor, event) => askCare(actor, id, optionsFrom(event)),
  };
}

/** Outside a combat, a person calls for each round of dying. */
function dyingRoundOffer(declines: boolean): Offer {
  return {
    topic: "dying",
    applies: (actor) =>
      Boolean(activeRules().vitality.decline) === declines &&
      actor.isOwner &&
      bears(actor, "dying") &&
      !isFighting(actor) &&
      !owesRoll(actor),
    take: (actor) => start(deathSave, { actor: actor.uuid }),
  };
}

const isInHazard = (creature: Creature) => exposuresOf(creature).length > 0;

const hasWeaponThat = (matches: (weapon: WeaponData) => boolean) => (creature: Creature) =>
  wielded(creature).some(({ system }) => matches(system));

const OFFERS: Record<string, Offer> = {
  stand: actionOffer("stand", "prone", (creature) => has(creature, "prone"), false),
  escape: actionOffer("escape", "held", (creature) => has(creature, "grappled")),
  slipSnare: actionOffer("slipSnare", "held", (creature) => snares(creature).length > 0),
  digFree: actionOffer("digFree", "buried", (creature) => has(creature, "buried")),
  swimOut: actionOffer("swimOut", "swept", isInHazard),
  pickWay: actionOffer("pickWay", "unsteady", isInHazard),
  clearEyes: actionOffer("clearEyes", "blinded", isInHazard),
  leaveHazard: actionOffer("leaveHazard", "inHazard", isInHazard),
  reload: actionOffer(
    "reload",
    "unloaded",
    hasWeaponThat(({ fired }) => fired > 0),
  ),
  clearMisfire: actionOffer(
    "clearMisfire",
    "jammed",
    hasWeaponThat(({ jammed }) => jammed === 1),
  ),
  pickUp: actionOffer("pickUp", "dropped", ({ items }) =>
    items.some(({ system }) => "dropped" in system && system.dropped),
  ),
  useReadied: actionOffer("useReadied", "readied", (creature) => has(creature, "readied"), false),
  putDown: actionOffer("putDown", "heaving", (creature) => has(creature, "heaving")),
  endureLoad: actionOffer("endureLoad", "heaving", (creature) => has(creature, "heaving")),
  opportunity: { places: ["sheet"], applies: mayTakeOpportunity, take: (actor) => opportunityAttack(actor) },
  inspireInitiative: inspiredOffer("initiative", "initiative"),
  inspireFailure: inspiredOffer("failure", "dying"),
  inspireToken: inspiredOffer("token", "tokens"),
  inspireCheck: inspiredOffer("check", "check"),
  rollOwed: { applies: (actor) => actor.isOwner && owesRoll(actor), take: rollOwed },
  stopBleeding: {
    topic: "bleeding",
    applies: (actor) => actor.system.bleeding > 0 && (actor.isOwner || actor.type === "character"),
    take: (actor, event) => treat(stopBleeding, actor, optionsFrom(event), stopBleedingDc(viewOf(actor))),
  },
  tendDying: {
    topic: "dying",
    applies: (actor) => bears(actor, "dying"),
    take: (actor, event) =>
      treat(tendDying, actor, optionsFrom(event), activeRules().vitality.decline ? undefined : STABILIZE_DC),
  },
  kitStabilize: careOffer("kitStabilize", "dying", (patient) => has(patient, "dying")),
  givePotion: {
    topic: "dying",
    applies: (actor) => (actor.type === "character" || bears(actor, "dying")) && potionsFor(actor).length > 0,
    take: givePotion,
  },
  loot: { topic: "loot", forTheDead: "too", calm: true, applies: mayLoot, take: openLoot },
  askToLoot: { topic: "loot", calm: true, applies: mayAskToLoot, take: askForConsent },
  bandage: careOffer("bandage", "bleedingOut", (patient) => has(patient, "bleedingOut")),
  stanch: careOffer("stanch", "stanch", (patient) => patient.system.vitality.freshWoundPoints > 0),
  stanchBloodLoss: careOffer("stanchBloodLoss", "bloodLoss", (patient) => has(patient, "losingBlood")),
  resuscitate: {
    ...careOffer("resuscitate", "dead", (patient) => isDead(patient) && mattersToTheStory(patient)),
    forTheDead: "only",
  },
  reviveBody: {
    ...careOffer("reviveBody", "dead", (patient) => isDead(patient) && mattersToTheStory(patient)),
    forTheDead: "only",
  },
  deathSave: dyingRoundOffer(false),
  decline: dyingRoundOffer(true),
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

/** `where` is a place, or the topic of a card's line. */
export function offersFor(actor: CreatureActor, where: Place | (string & {})) {
  const isGone = isDead(viewOf(actor));
  return Object.entries(OFFERS)
    .filter(([, { topic, places = ["sheet", "tracker"] }]) => topic === where || places.includes(where as Place))
    .filter(([, offer]) => (isGone ? offer.forTheDead : offer.forTheDead !== "only") && offer.applies(actor))
    .map(([id, { label = `action.${id}`, places, calm }]) => ({
      id,
      label: word(label),
      actor: actor.uuid,
      urgent: !places && !calm,
      inspired: id.startsWith("inspire"),
    }));
}

export function takeOffer(id: string, actor: CreatureActor, event: Event): Promise<void> {
  return once(`${id} ${actor.uuid}`, event, () => OFFERS[id]?.take(actor, event));
}
