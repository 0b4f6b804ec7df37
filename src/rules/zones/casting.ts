import { why } from "../core/moves";
import type { Creature } from "../creature";
import { findAll } from "../engine/find";
import type { Play, Stage } from "../engine/play";
import type { Power } from "../powers/data";
import type { PowerPlan } from "../powers/plan";
import { type Phrase, t } from "../text";
import { dashesBetween, feetAcross, zoneAround } from "./board";
import { areFriends, foesPressing, pressing } from "./company";
import { areaTargetCount, markOnBoard, zoneOf } from "./position";
import { isOutOfSight } from "./reach";

/** An area that starts at its user goes as far as its size. */
export const feetReached = ({ range, area }: Pick<Power, "range" | "area">): number => range || area.size;

/** One engaged with the user's allies counts twice, unless one of them is caught too. That ally then counts as none. */
function targetsCounted(stage: Stage, user: Creature, targets: readonly Creature[]): number {
  const isAlly = (other: Creature) => other.id !== user.id && areFriends(other, user);
  const caught = new Set<Creature>();
  let count = targets.length;
  for (const target of targets.filter((other) => !areFriends(other, user))) {
    const allies = pressing(stage, target).filter((other) => isAlly(other) && !other.hidden);
    const included = allies.filter((ally) => targets.includes(ally));
    if (allies.length > 0 && included.length === 0) count++;
    if (included[0] && !included.some((ally) => caught.has(ally))) caught.add(included[0]);
  }
  return count - caught.size;
}

export function powerRefusal(stage: Stage, { user, item, targets: ids }: PowerPlan): Phrase | undefined {
  const { board } = stage;
  const from = zoneAround(board, user);
  if (!board || !from) return undefined;
  const { power } = item.system;
  const targets = findAll(stage, ids).filter((target) => zoneAround(board, target));
  if (power.target !== "area") {
    const unseen = targets.find((target) => !areFriends(target, user) && isOutOfSight(target, user));
    return unseen && why("totalCover", { name: unseen.name });
  }
  const [first] = targets;
  if (!first) return undefined;
  if (targets.some((target) => zoneOf(target) !== zoneOf(first))) return why("oneZone");
  if (feetAcross(dashesBetween(board, from.id, zoneOf(first) ?? "")) > feetReached(power))
    return why("beyondZone", { name: first.name });
  const [count, limit] = [targetsCounted(stage, user, targets), areaTargetCount(power.area)];
  return limit > 0 && count > limit ? why("areaFull", { count, limit }) : undefined;
}

export function exposeCaster(play: Play, { user, item, costs, anchor }: PowerPlan): void {
  if (item.type !== "spell" || anchor || !costs.includes("action")) return;
  const foes = foesPressing(play.stage, user);
  for (const { id } of foes) markOnBoard(play, user, "castingEngaged", { other: id, ends: "turnStart" });
  if (foes.length > 0) play.log?.say(user, t("status.castingEngaged"), "bad", { detail: t("mark.castingEngaged") });
}
