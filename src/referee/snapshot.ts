import { SYSTEM_ID } from "../icons";
import type { CreatureModel } from "../models/creature";
import type { Creature, CreatureData } from "../rules/creature";
import type { Stage } from "../rules/engine/play";
import type { AnyItem } from "../rules/items";
import { activeRules } from "../settings";

/** An actor of one of this system's types, as opposed to one that a module adds. */
export type CreatureActor = Actor.Implementation & { system: CreatureModel };

export function isCreature(document: unknown): document is CreatureActor {
  return document instanceof Actor && (document.type === "character" || document.type === "npc");
}

/** A world actor or a token's own. Compendium actors take no part in play. */
export function findActor(uuid: string): CreatureActor | undefined {
  if (!/^(Actor|Scene)\./.test(uuid)) return undefined;
  const document: unknown = foundry.utils.fromUuidSync(uuid as never, { strict: false });
  return isCreature(document) ? document : undefined;
}

export function everyCreature(): CreatureActor[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors.contents, ...unlinked.map((token) => token.actor)].filter(isCreature);
}

export function isMirror(effect: ActiveEffect.Implementation): boolean {
  return Boolean(effect.getFlag(SYSTEM_ID, "mirror"));
}

export function itemView({ id, name, type, _source }: Item.Implementation): AnyItem {
  return { _id: id, name, type, system: _source.system } as unknown as AnyItem;
}

/** An actor as the rules read it, not copied and so not to be changed. It needs no other document. */
export function viewOf(actor: Actor.Implementation): Creature {
  return {
    id: actor.uuid,
    name: actor.name,
    kind: actor.type === "npc" ? "npc" : "character",
    system: (actor as CreatureActor).system,
    items: actor.items.map(itemView),
    statuses: actor.appliedEffects.filter((effect) => !isMirror(effect)).flatMap((effect) => [...effect.statuses]),
    inCombat: false,
    hidden: false,
  };
}

/** Everyone in a combat that has begun, by their actor's UUID. */
export type Roster = ReadonlyMap<string, Combatant.Implementation>;

export function currentRoster(): Roster {
  const combatants = game.combats.filter((combat) => combat.started).flatMap((combat) => combat.combatants.contents);
  return new Map(combatants.flatMap((combatant) => (combatant.actor ? [[combatant.actor.uuid, combatant]] : [])));
}

function tokenOf(actor: Actor.Implementation, combatant?: Combatant.Implementation) {
  const own = actor.token ?? combatant?.token;
  if (own) return own;
  for (const scene of [game.scenes.active, ...game.scenes.contents]) {
    const token = scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
    if (token) return token;
  }
  return undefined;
}

/** What players know of an actor: its token's name and picture, which may be a disguise. */
export function appearanceOf(actor: Actor.Implementation, combatant?: Combatant.Implementation) {
  const token = tokenOf(actor, combatant);
  const face = token ?? (actor.type === "npc" ? actor.prototypeToken : undefined);
  return {
    name: face?.name || actor.name,
    img: face?.texture.src ?? actor.img ?? "",
    hidden: Boolean(token?.hidden || combatant?.hidden),
  };
}

/** Copies each actor when it is first asked for, with its effects applied. */
export function snapshotStage(roster: Roster = currentRoster()): Stage {
  const creatures = new Map<string, Creature>();
  return {
    rules: activeRules(),
    now: Math.floor(game.time.worldTime),
    newId: () => foundry.utils.randomID(),
    find(id) {
      const actor = creatures.has(id) ? undefined : findActor(id);
      if (actor) {
        const { name, hidden } = appearanceOf(actor, roster.get(id));
        const system = actor.system.toObject(false) as CreatureData;
        creatures.set(id, { ...viewOf(actor), id, name, hidden, system, inCombat: roster.has(id) });
      }
      return creatures.get(id);
    },
  };
}
