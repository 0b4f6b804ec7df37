import { expect, test } from "vitest";
import { caughtIn, isInRange, layArea, pointsToAim } from "../../src/rules/core/areas.ts";

const space = (x, y, size = 1) => ({ id: `${x},${y}`, x, y, width: size, height: size });
const caster = space(0, 0);
const field = Array.from({ length: 41 * 41 }, (_, index) => space((index % 41) - 20, Math.floor(index / 41) - 20));
const caught = (area, range, points, tokens = field, from = caster) =>
  caughtIn(layArea({ width: 0, ...area }, range, from, points), tokens).map(({ id }) => id);
const EAST = { x: 9, y: 0.5 };

test("a 20-foot sphere on a corner covers 52 squares, and one square of a large creature is enough", () => {
  const sphere = [{ shape: "sphere", size: 4 }, 150, [{ x: 10, y: 10 }]];
  expect(caught(...sphere)).toHaveLength(52);
  expect(caught(...sphere, [space(13, 9, 3), space(14, 9, 3)])).toEqual(["13,9"]);
});

test("a 100-foot line runs 20 squares from the caster's edge", () => {
  expect(caught({ shape: "line", size: 20, width: 1 }, 0, [EAST])).toEqual(
    Array.from({ length: 20 }, (_, index) => `${index + 1},0`),
  );
});

test("a cone widens as it goes", () => {
  expect(caught({ shape: "cone", size: 3 }, 0, [EAST])).toEqual(["3,-1", "1,0", "2,0", "3,0", "3,1"]);
});

test("a 15-foot cube lies against its caster, or around the point picked", () => {
  const square = (x, y) => [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => `${x + across},${y + down}`));
  expect(caught({ shape: "cube", size: 3 }, 0, [EAST])).toEqual(square(2, 0));
  expect(caught({ shape: "cube", size: 3 }, 60, [{ x: 5.5, y: 7.5 }])).toEqual(square(5, 7));
});

test.each(["cone", "line", "cube"])("a %s leaves its caster out, whatever its size and heading", (shape) => {
  for (const from of [caster, space(0, 0, 2), space(0, 0, 4)])
    for (const point of field.filter((_, index) => index % 7 === 0))
      expect(caught({ shape, size: 6, width: 2 }, 0, [point], [from], from)).toEqual([]);
});

test("5 feet around oneself is one's own square and the eight beside it, with no aiming", () => {
  expect(pointsToAim({ shape: "sphere" }, 0)).toBe(0);
  expect(caught({ shape: "sphere", size: 1 }, 0, [])).toHaveLength(9);
});

test("a distant wall takes a start and a heading", () => {
  const ends = [
    { x: 5.5, y: 2 },
    { x: 5.5, y: 9 },
  ];
  expect(pointsToAim({ shape: "line" }, 120)).toBe(2);
  expect(caught({ shape: "line", size: 2, width: 1 }, 120, ends)).toEqual(["5,2", "5,3"]);
});

test("range runs from the caster's edge", () => {
  expect(isInRange(caster, { x: 13, y: -12 }, 12)).toBe(true);
  expect(isInRange(caster, { x: 13.5, y: 0 }, 12)).toBe(false);
});
