import { type Condition, type Creature, condition, markFrom } from "../creature";
import type { Play } from "../engine/play";
import type { Power } from "../powers/data";

/** The id of the zone that it is in. Off the board it has none. */
export function zoneOf(creature: Creature): string | undefined {
  return condition(creature, "inZone")?.source;
}

export function engagedWith({ system }: Creature): string[] {
  return system.conditions.flatMap(({ key, other }) => (key === "engaged" ? other : []));
}

/** Those in whose space it is, as a horde or a swarm can be. */
export function sharesSpaceWith({ system }: Creature): string[] {
  return system.conditions.flatMap(({ key, other, count }) => (key === "engaged" && count > 0 ? other : []));
}

/** The id of the terrain feature that it is engaged with. */
export function terrainOf(creature: Creature): string | undefined {
  return condition(creature, "atFeature")?.source;
}

/** Leaves a mark that the board shows, and that ends with the fight. */
export function markOnBoard(play: Play, creature: Creature, key: string, more: Partial<Condition> = {}): void {
  play.addCondition(creature, key, "onBoard", { ends: "fightEnd", ...more });
}

/** Removed and not expired, so that the step that made a mark cannot be undone from under the one that ended it. */
export function removeMarks(play: Play, creature: Creature, matches: (entry: Condition) => boolean): void {
  for (const entry of creature.system.conditions.filter(matches))
    play.remove(creature, "conditions", entry, "released");
}

/** Both bear the mark. A horde shares the space of whatever it is engaged with, and so does a swarm that dashed in. */
export function engage(play: Play, a: Creature, b: Creature, sharesSpace = false): void {
  const count = Number(sharesSpace || [a, b].some(({ system }) => system.crowd.kind === "horde"));
  for (const [bearer, { id }] of [
    [a, b],
    [b, a],
  ] as const) {
    const entry = markFrom(bearer, "engaged", id);
    if (!entry) markOnBoard(play, bearer, "engaged", { other: id, count });
    else if (count > entry.count) play.patch(bearer, "conditions", entry, { count }, "turn");
  }
}

/** Ends its engagement with one creature, and any flanking between the two. */
export function endEngagement(play: Play, creature: Creature, id: string): void {
  const between = (to: string) => (entry: Condition) =>
    entry.other === to && (entry.key === "engaged" || entry.key === "flankingFoe");
  removeMarks(play, creature, between(id));
  const other = play.stage.find(id);
  if (other) removeMarks(play, other, between(creature.id));
}

/** Breaks all its engagements, with creatures and with terrain. */
export function breakAway(play: Play, creature: Creature): void {
  for (const id of engagedWith(creature)) endEngagement(play, creature, id);
  removeMarks(play, creature, ({ key }) => key === "atFeature");
}

/** Puts it in a zone, engaged with nothing. With no zone it leaves the board. */
export function placeIn(play: Play, creature: Creature, zone: string | undefined): void {
  breakAway(play, creature);
  if (zone === zoneOf(creature)) return;
  removeMarks(play, creature, ({ key }) => key === "inZone" || key === "travelling");
  if (zone) markOnBoard(play, creature, "inZone", { source: zone });
}

const FEET_A_TARGET = { line: 30, cone: 10, cube: 5, sphere: 5, cylinder: 5 } as const;

export function areaTargetCount({ shape, size }: Pick<Power["area"], "shape" | "size">): number {
  return Math.ceil(size / FEET_A_TARGET[shape]);
}

/** The Disengage action: those that it leaves can neither strike it nor intercept it this turn. */
export function slipAway(play: Play, creature: Creature): void {
  for (const other of engagedWith(creature)) {
    endEngagement(play, creature, other);
    markOnBoard(play, creature, "slippedAway", { other, ends: "turnEnd" });
  }
}
