import type { Creature } from "../../creature";
import { isAble } from "../company";
import { bonusIn, type Trial } from "../trial";

/** The first of those who are best at any of these. */
export function bestOf(members: readonly Creature[], ways: Trial["ways"]): Creature | undefined {
  const skill = (member: Creature) => Math.max(...ways.map((way) => bonusIn(member, way)));
  return members.filter(isAble).sort((a, b) => skill(b) - skill(a))[0];
}

export const bestGuide = (members: readonly Creature[]) => bestOf(members, [{ skill: "sur" }]);
