import { conditionThat } from "../core/conditions";
import { type Creature, isDead } from "../creature";
import { findAll } from "../engine/find";
import type { Stage } from "../engine/play";
import { Postponement, Refusal, t } from "../text";

/** A party is stored as a creature is, so that its purse and its items are changed and undone in the same way. */
export function requireParty(stage: Stage, id: string): Creature {
  const party = stage.find(id);
  if (!party?.system.members) throw new Refusal("missingParty");
  return party;
}

/** Those that are still in the world, the dead among them. */
export function membersOf(stage: Stage, party: Creature): Creature[] {
  return findAll(stage, party.system.members ?? []);
}

export function livingMembers(stage: Stage, party: Creature): Creature[] {
  return membersOf(stage, party).filter((member) => !isDead(member));
}

/** Players do not own the party. They act on it through a member that they own, or for a GM the party itself. */
export function actingFor(stage: Stage, { actor, party: id }: { actor: string; party: string }) {
  const party = requireParty(stage, id);
  const member = stage.find(actor);
  if (!member) throw new Refusal("missingCreature");
  if (actor !== id && !party.system.members?.includes(actor))
    throw new Refusal("noMember", { name: member.name, party: party.name });
  return { member, party };
}

/** A card that was left open does not move the clock under a fight that has begun since. */
export function awaitPeace(stage: Stage, party: Creature): void {
  const fighter = livingMembers(stage, party).find(({ inCombat }) => inCombat);
  if (fighter) throw new Postponement("cannotTravel", { why: t("journey.isFighting", { name: fighter.name }) });
}

export const isAble = (member: Creature): boolean => !conditionThat(member, "incapacitates");
