import { currentBoard } from "../apps/zones/board-store";
import { isCreature, viewOf } from "../referee/actors";
import { snapshotStage } from "../referee/snapshot";
import type { AttackOrder } from "../rules/core/attack";
import { conditionThat } from "../rules/core/conditions";
import { coverBetween, type Footprint, isFlanking, squaresBetween, threatsTo } from "../rules/core/ground";
import { groundOnBoard } from "../rules/zones/ground";

/** Distance, flanking, cover from creatures and adjacent foes, where a board or a square grid shows them. Otherwise nothing. */
export function readGround(
  actor: string,
  targets: readonly string[],
): Partial<Pick<AttackOrder, "ground" | "threats">> {
  const inZones = currentBoard() && groundOnBoard(snapshotStage(), actor, targets);
  if (inZones) return inZones;
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return {};
  if (scene.grid.type !== CONST.GRID_TYPES.SQUARE) return {};
  const { size, distance: feet } = scene.grid;
  const all = scene.tokens.contents.flatMap((token): Footprint[] => {
    if (!isCreature(token.actor) || (token.hidden && !game.user.isGM)) return [];
    const { x, y, width, height, disposition } = token;
    const standing = !token.hidden && !conditionThat(viewOf(token.actor), "incapacitates");
    return [{ id: token.actor.uuid, x: x / size, y: y / size, width, height, side: Number(disposition), standing }];
  });
  const own = all.find(({ id }) => id === actor);
  if (!own) return {};
  const ground = targets.map((id) => {
    const target = all.find((token) => token.id === id);
    const behind = target && coverBetween(own, target, all)?.id;
    if (!target) return {};
    return {
      distance: Math.round(squaresBetween(own, target) * feet),
      flanking: isFlanking(own, target, all),
      allyBeside: threatsTo(target, all).some((token) => token.id !== actor),
      guards: all
        .filter((token) => token.side === target.side && token !== target && squaresBetween(token, target) <= 1)
        .map((token) => token.id),
      ...(behind && { behind, cover: "half" as const }),
    };
  });
  return { ground, threats: threatsTo(own, all).map(({ id }) => id) };
}
