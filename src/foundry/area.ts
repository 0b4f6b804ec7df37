import { isCreature, viewOf } from "../referee/actors";
import { caughtIn, isInRange, layArea, type Point, pointsToAim } from "../rules/core/areas";
import { middleOf } from "../rules/core/ground";
import { has } from "../rules/creature";
import type { Power } from "../rules/powers/data";
import { t } from "../rules/text";
import { notify } from "../words";
import { pickPoint } from "./aiming";
import { markArea } from "./area-marks";

const LINE_FEET = 5;

/** The tokens that this user knows of, measured in squares. */
function tokensInView(pixels: number) {
  return (canvas.tokens?.placeables ?? []).flatMap((token) => {
    const { x, y, width, height, hidden } = token.document;
    const isKnown = token.isOwner || (token.visible && !hidden);
    if (!isCreature(token.actor) || !isKnown) return [];
    return { id: token.actor.uuid, x: x / pixels, y: y / pixels, width, height, token };
  });
}

/**
 * Has the user aim an area, places it, and targets those in it. `area` and `range` are in feet.
 * Undefined where there is no canvas or the actor has no token on it, and null if the user cancels.
 */
export async function placeArea(
  actor: Actor.Implementation,
  name: string,
  area: Power["area"],
  range: number,
): Promise<{ targets: string[] } | null | undefined> {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene || has(viewOf(actor), "inZone")) return undefined;
  const { size: pixels, distance: feet } = scene.grid;
  const own = tokensInView(pixels).filter(({ id }) => id === actor.uuid);
  const caster = own.find(({ token }) => token.controlled) ?? own[0];
  if (!caster) return undefined;

  const inSquares = { shape: area.shape, size: area.size / feet, width: (area.width || LINE_FEET) / feet };
  const zoneAt = (points: Point[]) => layArea(inSquares, range, caster, points);
  const points: Point[] = [];
  const needed = pointsToAim(area, range);
  // The sheet that the power was used from lies over the map.
  const sheet = needed > 0 && actor.sheet?.rendered ? actor.sheet : undefined;
  void sheet?.minimize();
  while (points.length < needed) {
    const isHeading = range === 0 || points.length > 0;
    notify(t(isHeading ? "aim.heading" : "aim.place", { name }), "info");
    const preview = (point: Point) => ({
      zone: zoneAt([...points, point]),
      isLegal: isHeading || isInRange(caster, point, range / feet),
    });
    const refuse = () => notify(t("aim.outOfRange", { name, range }));
    const point = await pickPoint({ start: points[0] ?? middleOf(caster), preview, refuse }, pixels);
    if (!point) break;
    points.push(point);
  }
  void sheet?.maximize();
  if (points.length < needed) return null;

  const zone = zoneAt(points);
  const caught = caughtIn(zone, tokensInView(pixels));
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  // Left targeted, the caster would be struck by the next repeat of its own aura.
  for (const { token } of caught.filter(({ id }) => range > 0 || id !== actor.uuid))
    token.setTarget(true, { releaseOthers: false });
  await markArea(scene, zone, { caster: actor.uuid, name }, caster.token.document.hidden);
  return { targets: [...new Set(caught.map(({ id }) => id))] };
}
