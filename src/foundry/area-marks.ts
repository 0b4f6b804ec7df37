import { SYSTEM_ID } from "../icons";
import type { Zone } from "../rules/core/areas";
import { outlineOf } from "./aiming";
import { type Casting, markType, usesRegions } from "./area-sweeping";

const CONE_DEGREES = 53.13;

function templateData({ kind, x, y, length, width, direction }: Zone, { grid }: Scene.Implementation) {
  return {
    t: kind === "strip" ? "ray" : kind,
    x: Math.round(x * grid.size),
    y: Math.round(y * grid.size),
    distance: length * grid.distance,
    direction: ((direction * 180) / Math.PI + 360) % 360,
    ...(kind === "cone" ? { angle: CONE_DEGREES } : { width: width * grid.distance }),
    fillColor: String(game.user.color),
  };
}

function regionData(zone: Zone, { grid: { size } }: Scene.Implementation, name: string, hidden: boolean) {
  // The types are those of 13, which has no levels.
  const { level } = canvas as { level?: { id: string } | null };
  const circle = { type: "circle", x: zone.x * size, y: zone.y * size, radius: zone.length * size };
  return {
    name,
    color: String(game.user.color),
    shapes: [zone.kind === "circle" ? circle : { type: "polygon", points: outlineOf(zone, size) }],
    levels: level ? [level.id] : [],
    // Neither the types nor the documentation promise that a region can be `hidden`.
    visibility: CONST.REGION_VISIBILITY[hidden ? "GAMEMASTER" : "ALWAYS"],
    ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  };
}

/** Leaves an area on the scene, if this user may. A hidden caster's is shown to the GMs alone. */
export async function markArea(scene: Scene.Implementation, zone: Zone, area: Casting, hidden: boolean): Promise<void> {
  if (!game.user.can((usesRegions() ? "REGION_CREATE" : "TEMPLATE_CREATE") as "TEMPLATE_CREATE")) return;
  const shape = usesRegions() ? regionData(zone, scene, area.name, hidden) : templateData(zone, scene);
  await scene.createEmbeddedDocuments(markType(), [{ ...shape, hidden, flags: { [SYSTEM_ID]: { area } } } as never]);
}
