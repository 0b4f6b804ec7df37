import { SYSTEM_ID } from "../icons";
import type { CreatureModel } from "../models/creature";
import type { Creature } from "../rules/creature";
import type { AnyItem } from "../rules/items";
import { isOneOf } from "../rules/vocabulary";
import { oncePerGlance } from "./glance";

/** An actor of one of this system's types, as opposed to one that a module adds. */
export type CreatureActor = Actor.Implementation & { system: CreatureModel };

/** A siege weapon or a structure is struck and stored as an NPC is. */
export const ACTOR_TYPES = ["character", "npc", "siege", "structure"] as const;

export function isCreature(document: unknown): document is CreatureActor {
  return document instanceof Actor && isOneOf(ACTOR_TYPES, document.type);
}

/** It is stored as a creature is, but nothing targets it, and it has no turns and no clock. */
export function isParty(document: unknown): document is CreatureActor {
  return document instanceof Actor && document.type === "party";
}

/** A world actor or a token's own. Compendium actors take no part in play. */
export function findActor(uuid: string): CreatureActor | undefined {
  if (!/^(Actor|Scene)\./.test(uuid)) return undefined;
  const document: unknown = foundry.utils.fromUuidSync(uuid as never, { strict: false });
  return isCreature(document) || isParty(document) ? document : undefined;
}

/** Tokens come first, so that each is brought in line before it inherits what is done to its base actor. */
export function everyCreature(): CreatureActor[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...unlinked.map((token) => token.actor), ...game.actors.contents].filter(isCreature);
}

/** The unlinked tokens' actors that change with this one. */
export function heirsOf({ id, token }: CreatureActor): string[] {
  const tokens = token ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return tokens.flatMap((heir) => (!heir.actorLink && heir.actorId === id && heir.actor?.uuid) || []);
}

export function isMirror(effect: ActiveEffect.Implementation): boolean {
  return Boolean(effect.getFlag(SYSTEM_ID, "mirror"));
}

/** The whole stored item, so that one which a rule removes comes back whole on Undo. */
export function itemView({ _source }: Item.Implementation): AnyItem {
  return _source as unknown as AnyItem;
}

/** An actor as the rules read it, not copied and so not to be changed. It needs no other document. */
export function viewOf(actor: Actor.Implementation, effects = actor.appliedEffects): Creature {
  return {
    id: actor.uuid,
    name: actor.name,
    kind: actor.type === "character" ? "character" : "npc",
    system: (actor as CreatureActor).system,
    items: actor.items.map(itemView),
    reading: (actor as CreatureActor).system.reading,
    statuses: effects.filter((effect) => !isMirror(effect)).flatMap((effect) => [...effect.statuses]),
    inCombat: false,
    hidden: false,
  };
}

/** Everyone in a combat that has begun, by their actor's UUID. */
export type Roster = ReadonlyMap<string, Combatant.Implementation>;

function rosterOf(begun: boolean): Roster {
  const roster = new Map<string, Combatant.Implementation>();
  for (const combat of game.combats.filter(({ started }) => started === begun)) {
    for (const combatant of combat.combatants) {
      const { actor } = combatant;
      if (actor) roster.set(actor.uuid, combatant);
    }
  }
  return roster;
}

export const currentRoster = oncePerGlance(() => rosterOf(true));

/** Those in a combat that has yet to begin. */
export const waitingRoster = oncePerGlance(() => rosterOf(false));

function tokenOf(actor: Actor.Implementation, combatant?: Combatant.Implementation) {
  const own = actor.token ?? combatant?.token;
  if (own) return own;
  for (const scene of [game.scenes.active, ...game.scenes.contents]) {
    const token = scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
    if (token) return token;
  }
  return undefined;
}

/** One that a player owns is, and any other goes by its token's disposition. With none, or a neutral one, characters are. */
export function isOnPartySide(actor: Actor.Implementation, combatant?: Combatant.Implementation): boolean {
  const { NEUTRAL, FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
  const disposition = tokenOf(actor, combatant)?.disposition ?? NEUTRAL;
  return actor.hasPlayerOwner || (disposition === NEUTRAL ? actor.type === "character" : disposition === FRIENDLY);
}

/** What players know of an actor: its token's name and picture, which may be a disguise. */
export function appearanceOf(actor: Actor.Implementation, combatant?: Combatant.Implementation) {
  const token = tokenOf(actor, combatant);
  const face = token ?? (["character", "party"].includes(actor.type) ? undefined : actor.prototypeToken);
  return {
    name: face?.name || actor.name,
    img: face?.texture.src ?? actor.img ?? "",
    hidden: Boolean(token?.hidden || combatant?.hidden),
  };
}

/** An NPC that the players have no way to know of: nobody's, in no fight, and not on the active scene. */
export function isOffStage(actor: Actor.Implementation | undefined): boolean {
  if (!actor || ["character", "party"].includes(actor.type) || actor.hasPlayerOwner || currentRoster().has(actor.uuid))
    return false;
  return !game.scenes.active?.tokens.some((token) => token.actor?.uuid === actor.uuid);
}
