import type { AttackOrder } from "../core/attack";
import { hasMarkFrom } from "../creature";
import type { Stage } from "../engine/play";
import { dashesBetween, feetAcross, zoneAround } from "./board";
import { areFriends, foesPressing, pressing } from "./company";
import { shelterOf } from "./reach";

/** What the board shows of each target, or nothing for a creature that is not on it. A Near target has no distance. */
export function groundOnBoard(
  stage: Stage,
  actor: string,
  targets: readonly string[],
): Pick<AttackOrder, "ground" | "threats"> | undefined {
  const { board } = stage;
  const attacker = board && stage.find(actor);
  const from = attacker && zoneAround(board, attacker);
  if (!from) return undefined;
  const ground = targets.map((id) => {
    const target = stage.find(id);
    const zone = target && zoneAround(board, target);
    if (!zone) return {};
    const dashes = dashesBetween(board, from.id, zone.id);
    const around = foesPressing(stage, target).filter(({ hidden }) => !hidden);
    const shelter = shelterOf(target);
    // Those who fight the same foe stand side by side.
    const beside = around.flatMap((foe) => pressing(stage, foe)).filter((other) => areFriends(other, target));
    return {
      ...(dashes > 0 && { distance: feetAcross(dashes) }),
      cover: shelter === "total" ? ("threeQuarters" as const) : shelter,
      flanking: hasMarkFrom(attacker, "usingFlank", id),
      allyBeside: around.some((other) => other.id !== actor),
      guards: [...new Set(beside.map((other) => other.id))].filter((other) => other !== id),
    };
  });
  return { ground, threats: foesPressing(stage, attacker).flatMap(({ id, hidden }) => (hidden ? [] : id)) };
}
