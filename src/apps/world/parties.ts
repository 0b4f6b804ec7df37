import { type CreatureActor, isParty } from "../../referee/actors";

/** The first party that lists this creature. */
export function partyOf({ uuid }: Actor.Implementation): CreatureActor | undefined {
  const parties: unknown[] = game.actors.contents;
  return parties.filter(isParty).find(({ system }) => system.members?.includes(uuid));
}
