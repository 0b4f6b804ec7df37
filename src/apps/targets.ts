import { isCreature } from "../referee/actors";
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

export function selected(): string[] {
  return uuidsOf((canvas.tokens?.controlled ?? []).filter(({ actor }) => isCreature(actor)));
}

export function playerCharacters(): string[] {
  return game.actors
    .filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner)
    .map(({ uuid }) => uuid);
}
