import { findActor, isCreature, isOnPartySide, isParty } from "../referee/actors";
import { Refusal } from "../rules/text";
import { boardTargets } from "./zones/in-view";

/** An actor, a token, or a token's document. */
export type Target = Actor.Implementation | { actor?: Actor.Implementation | null };

export function uuidsOf(targets: Iterable<Target>): string[] {
  if (!(Symbol.iterator in Object(targets))) {
    throw new Refusal("badInput", { field: "targets", received: typeof targets, expected: "Array" });
  }
  return [...targets].map((target) => {
    const actor = target instanceof Actor ? target : target?.actor;
    if (!isCreature(actor)) throw new Refusal("missingCreature");
    return actor.uuid;
  });
}

/** Those picked on the board of zones, or else the targeted tokens. */
export function targeted(): string[] {
  const picked = boardTargets();
  if (picked.length > 0) return picked;
  return uuidsOf([...game.user.targets].filter(({ actor }) => isCreature(actor)));
}

/** For whatever helps: a foe that is still targeted from the last attack is not whom it is meant for. */
export function targetedFriends(ofParty: boolean): string[] {
  return targeted().filter((id) => {
    const actor = findActor(id);
    return actor && isOnPartySide(actor) === ofParty;
  });
}

export function selected(): string[] {
  return uuidsOf((canvas.tokens?.controlled ?? []).filter(({ actor }) => isCreature(actor)));
}

/** Those that a player owns, and those of a party, whom the GM may be playing until somebody takes them. */
export function playerCharacters(): string[] {
  const seen: unknown[] = game.actors.filter(({ visible }) => visible);
  const members = seen.filter(isParty).flatMap(({ system }) => system.members ?? []);
  return game.actors
    .filter(({ type, hasPlayerOwner, uuid }) => type === "character" && (hasPlayerOwner || members.includes(uuid)))
    .map(({ uuid }) => uuid);
}
