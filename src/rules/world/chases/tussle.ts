import { contest } from "../../core/contest";
import { fallProne } from "../../core/life";
import { type Move, type MoveContext, moveContext, moveOrder } from "../../core/moves";
import { speedOf } from "../../core/speed";
import { type Creature, has } from "../../creature";
import type { Play, Stage } from "../../engine/play";
import { canGrab, GRAPPLING, grab, tryGrapple } from "../../modules/actions/grappling";
import { type Phrase, t } from "../../text";

/** What the system's own grapple would be judged on. */
export function gripOn(stage: Stage, actor: Creature, target: Creature): MoveContext {
  return moveContext(stage, GRAPPLING.grapple as Move, moveOrder(actor, "grapple", { target: target.id }));
}

export const grabRefusal = (stage: Stage, actor: Creature, target: Creature): Phrase | undefined =>
  canGrab(gripOn(stage, actor, target));

export function seize(play: Play, actor: Creature, target: Creature): boolean {
  const { success } = tryGrapple(play, gripOn(play.stage, actor, target));
  if (success) grab(play, actor, target);
  return success;
}

/** From behind, and so with advantage. A tackle takes both to the ground. */
export function bringDown(play: Play, actor: Creature, target: Creature, way: "trip" | "tackle"): void {
  const edges = [{ label: t("chase.overtaking"), sign: 1 as const }];
  const how = { using: ["ath"] as const, tags: ["footing" as const], edges, label: t(`chase.catch.${way}`) };
  if (!contest(play, gripOn(play.stage, actor, target), how, ["ath", "acr"]).success) return;
  for (const fallen of way === "tackle" ? [target, actor] : [target]) fallProne(play, fallen, true);
}

/** Returns whether it had to. */
export function getUp(play: Play, creature: Creature): boolean {
  if (!has(creature, "prone") || speedOf(creature, play.rules).total === 0) return false;
  play.removeCondition(creature, "prone", "stood");
  play.log?.say(creature, t("movement.stands"));
  return true;
}
