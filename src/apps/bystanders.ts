import { findActor, isCreature } from "../referee/actors";
import type { Creature } from "../rules/creature";
import { isDead } from "../rules/creature";
import { findAll } from "../rules/engine/find";
import type { Stage } from "../rules/engine/play";
import { playerCharacters } from "./targets";
import { fightersOf } from "./zones/fighters";

/** Those named, then everybody in a fight or on the scene whom this user can see. */
export function bystanders(stage: Stage, first: readonly string[]): Creature[] {
  const onScene =
    game.scenes.current?.tokens.contents.flatMap(({ actor }) => (isCreature(actor) ? actor.uuid : [])) ?? [];
  const creatures = findAll(stage, [...new Set([...first, ...stage.fighters(), ...onScene])]);
  return creatures.filter(({ hidden, id }) => !hidden || findActor(id)?.isOwner);
}

export function livingCharacters(stage: Stage): string[] {
  return playerCharacters().filter((id) => !isDead(stage.find(id) as Creature));
}

/** The characters and NPCs that this user can see, without objects or the dead. */
export function livingPeople(stage: Stage): Creature[] {
  const all = bystanders(stage, [...playerCharacters(), ...fightersOf().map(({ uuid }) => uuid)]);
  return all.filter(
    (creature) => !isDead(creature) && ["character", "npc"].includes(findActor(creature.id)?.type ?? ""),
  );
}

/** Players know each other's figures, and an NPC's only if they could open its sheet. */
export function knowsFiguresOf({ id, kind }: Creature): boolean {
  return kind === "character" || Boolean(findActor(id)?.testUserPermission(game.user, "OBSERVER"));
}

/** Characters first, and "Guard 2" before "Guard 10". */
export function bySideAndName(a: Creature, b: Creature): number {
  return a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name, undefined, { numeric: true });
}
