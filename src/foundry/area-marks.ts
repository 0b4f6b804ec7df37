import { SYSTEM_ID } from "../icons";
import { findActor } from "../referee/actors";
import { holdsSeat } from "../referee/seat";
import type { Zone } from "../rules/core/areas";
import { outlineOf } from "./aiming";

interface Casting {
  caster: string;
  name: string;
}

/** What is used here of a MeasuredTemplate in generation 13, and of a Region in 14. */
interface Mark {
  id: string;
  uuid: string;
  flags: { [SYSTEM_ID]?: { area?: Casting } };
}

const CONE_DEGREES = 53.13;
/** `CONST.REGION_VISIBILITY.ALWAYS`. */
const ALWAYS_SHOWN = 2;

const usesRegions = () => game.release.generation >= 14;
const markType = () => (usesRegions() ? "Region" : "MeasuredTemplate");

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

function regionData(zone: Zone, { grid: { size } }: Scene.Implementation, name: string) {
  // The types are those of 13, which has no levels.
  const { level } = canvas as { level?: { id: string } | null };
  const circle = { type: "circle", x: zone.x * size, y: zone.y * size, radius: zone.length * size };
  return {
    name,
    color: String(game.user.color),
    shapes: [zone.kind === "circle" ? circle : { type: "polygon", points: outlineOf(zone, size) }],
    levels: level ? [level.id] : [],
    visibility: ALWAYS_SHOWN,
    ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  };
}

/** Leaves an area on the scene, if this user may. A hidden caster's is shown to the GMs alone. */
export async function markArea(scene: Scene.Implementation, zone: Zone, area: Casting, hidden: boolean): Promise<void> {
  if (!game.user.can((usesRegions() ? "REGION_CREATE" : "TEMPLATE_CREATE") as "TEMPLATE_CREATE")) return;
  const shape = usesRegions() ? regionData(zone, scene, area.name) : templateData(zone, scene);
  await scene.createEmbeddedDocuments(markType(), [{ ...shape, hidden, flags: { [SYSTEM_ID]: { area } } } as never]);
}

const isSustained = ({ caster, name }: Casting) =>
  Boolean(findActor(caster)?.system.conditions.some(({ origin }) => origin?.name === name));

/** An area is placed before its spell takes hold, so only one that was seen to last is known to have ended. */
const seenToLast = new Set<string>();
const leaving = new Set<string>();

function sweep(isOver: (area: Casting, mark: Mark) => boolean): void {
  for (const scene of game.scenes) {
    const marks = (usesRegions() ? scene.regions : scene.templates).contents as Mark[];
    const over = marks.filter((mark) => {
      const area = mark.flags[SYSTEM_ID]?.area;
      if (!area || leaving.has(mark.uuid)) return false;
      if (isSustained(area)) seenToLast.add(mark.uuid);
      return isOver(area, mark);
    });
    if (over.length === 0 || !holdsSeat()) continue;
    for (const { uuid } of over) leaving.add(uuid);
    void scene.deleteEmbeddedDocuments(
      markType(),
      over.map(({ id }) => id),
    );
  }
}

/** The referee clears an instant's area at the next turn or use, and a lasting one when its power ends. */
export function registerAreaSweeping(): void {
  const ended = () => sweep((area, { uuid }) => seenToLast.has(uuid) && !isSustained(area));
  const passed = () => sweep((area) => !isSustained(area));
  for (const hook of ["ready", "updateActor"] as const) Hooks.on(hook, ended);
  for (const hook of ["combatTurnChange", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, passed);
  Hooks.on(`create${markType()}`, (created: unknown) => {
    const { uuid, flags } = created as Mark;
    const latest = flags[SYSTEM_ID]?.area;
    if (!latest) return;
    sweep(
      (area, mark) =>
        mark.uuid !== uuid && area.caster === latest.caster && (area.name === latest.name || !isSustained(area)),
    );
  });
}
