import type { Power } from "../powers/data";
import { type Footprint, middleOf } from "./ground";

/** Every length here is in grid squares. */
export interface Point {
  x: number;
  y: number;
}
type Space = Omit<Footprint, "side" | "standing">;
type Area = Power["area"];

/** An area as it lies on the map. A strip is a line or a cube. `direction` is in radians, clockwise from the east. */
export interface Zone extends Point {
  kind: "circle" | "cone" | "strip";
  length: number;
  width: number;
  direction: number;
}

const SLACK = 1e-6;

const isRound = ({ shape }: Area) => shape === "sphere" || shape === "cylinder";
const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

/** The points that the user picks: none around oneself, and both a start and a heading for a distant cone or line. */
export function pointsToAim(area: Area, range: number): number {
  if (range === 0) return isRound(area) ? 0 : 1;
  return isRound(area) || area.shape === "cube" ? 1 : 2;
}

/** Where a line from the middle of a space leaves it. */
function edgeOf(space: Space, direction: number): Point {
  const [across, down] = [Math.cos(direction), Math.sin(direction)];
  const reach = Math.min(space.width / 2 / Math.abs(across), space.height / 2 / Math.abs(down));
  const { x, y } = middleOf(space);
  return { x: x + across * reach, y: y + down * reach };
}

/** With a range of 0 the area starts at the edge of the caster's space. */
export function layArea(area: Area, range: number, caster: Space, points: readonly Point[]): Zone {
  const own = middleOf(caster);
  const [first = own, second] = points;
  const { shape, size: length } = area;
  if (isRound(area)) {
    const around = range === 0 ? { ...own, length: length + caster.width / 2 } : { ...first, length };
    return { kind: "circle", ...around, width: 0, direction: 0 };
  }
  const kind = shape === "cone" ? "cone" : "strip";
  const width = shape === "line" ? area.width : length;
  if (shape === "cube" && range > 0) return { kind, x: first.x - length / 2, y: first.y, length, width, direction: 0 };
  const direction = second ? bearing(first, second) : bearing(own, first);
  return { kind, ...(range === 0 ? edgeOf(caster, direction) : first), length, width, direction };
}

/** From the edge of the caster's space, a diagonal counting as one, as it does for attacks. */
export function isInRange({ x, y, width, height }: Space, point: Point, range: number): boolean {
  return Math.max(x - point.x, point.x - x - width, y - point.y, point.y - y - height) <= range + SLACK;
}

function covers({ kind, length, width, direction, ...start }: Zone, point: Point): boolean {
  const [x, y] = [point.x - start.x, point.y - start.y];
  if (kind === "circle") return Math.hypot(x, y) <= length + SLACK;
  const along = x * Math.cos(direction) + y * Math.sin(direction);
  const aside = Math.abs(y * Math.cos(direction) - x * Math.sin(direction));
  // A cone is as wide as it is long, at every point.
  return along > 0 && along <= length + SLACK && aside <= (kind === "cone" ? along : width) / 2 + SLACK;
}

function squaresOf({ x, y, width, height }: Space): Point[] {
  const middles = (from: number, size: number) =>
    Array.from({ length: Math.ceil(size) }, (_, index) => from + ((index + 0.5) * size) / Math.ceil(size));
  return middles(x, width).flatMap((across) => middles(y, height).map((down) => ({ x: across, y: down })));
}

/** Those with the middle of any one of their squares in the zone. */
export function caughtIn<Token extends Space>(zone: Zone, tokens: readonly Token[]): Token[] {
  return tokens.filter((token) => squaresOf(token).some((square) => covers(zone, square)));
}

/** The corners of a cone or a strip. */
export function cornersOf({ kind, x, y, length, width, direction }: Zone): Point[] {
  const at = (along: number, aside: number) => ({
    x: x + along * Math.cos(direction) - aside * Math.sin(direction),
    y: y + along * Math.sin(direction) + aside * Math.cos(direction),
  });
  const near = kind === "cone" ? [at(0, 0)] : [at(0, width / 2), at(0, -width / 2)];
  return [...near, at(length, -width / 2), at(length, width / 2)];
}
