import { SYSTEM_ID } from "../icons";
import { findActor } from "../referee/actors";
import { holdsSeat } from "../referee/seat";

export interface Casting {
  caster: string;
  name: string;
}

/** What is used here of a MeasuredTemplate in generation 13, and of a Region in 14. */
interface Mark {
  id: string;
  uuid: string;
  flags: { [SYSTEM_ID]?: { area?: Casting } };
}

export const usesRegions = () => game.release.generation >= 14;
export const markType = () => (usesRegions() ? "Region" : "MeasuredTemplate");

const isSustained = ({ caster, name }: Casting) =>
  Boolean(findActor(caster)?.system.conditions.some(({ origin }) => origin?.name === name));

/** An area is placed before its spell takes hold, so only one that was seen to last is known to have ended. */
const seenToLast = new WeakSet<Mark>();
const leaving = new WeakSet<Mark>();

function sweep(isOver: (area: Casting, mark: Mark) => boolean): void {
  for (const scene of game.scenes) {
    const marks = (usesRegions() ? scene.regions : scene.templates).contents as Mark[];
    const over = marks.filter((mark) => {
      const area = mark.flags[SYSTEM_ID]?.area;
      if (!area || leaving.has(mark)) return false;
      if (isSustained(area)) seenToLast.add(mark);
      return isOver(area, mark);
    });
    if (over.length === 0 || !holdsSeat()) continue;
    for (const mark of over) leaving.add(mark);
    void scene.deleteEmbeddedDocuments(
      markType(),
      over.map(({ id }) => id),
    );
  }
}

/** The referee clears an instant's area at the next turn or use, and a lasting one when its power ends. */
export function registerAreaSweeping(): void {
  const ended = () => sweep((area, mark) => seenToLast.has(mark) && !isSustained(area));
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
