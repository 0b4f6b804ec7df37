import { expect, test } from "vitest";
import { coverBetween, isFlanking, squaresBetween, threatsTo } from "../../../src/rules/core/ground.ts";

const token = (x, y, { size = 1, side = 1, standing = true } = {}) => ({
  id: `${x},${y}`,
  x,
  y,
  width: size,
  height: size,
  side,
  standing,
});
const foe = (x, y, more) => token(x, y, { side: -1, ...more });

test.each([
  ["neighbours", token(1, 0), 1],
  ["diagonal neighbours", token(1, 1), 1],
  ["a knight's move", token(2, 1), 2],
  ["the nearest square of a large token", token(-3, 0, { size: 2 }), 2],
  ["one square", token(0, 0), 0],
])("the distance for %s is counted in squares", (_, other, squares) => {
  expect([squaresBetween(token(0, 0), other), squaresBetween(other, token(0, 0))]).toEqual([squares, squares]);
});

test("only standing foes in the next square threaten", () => {
  const all = [token(0, 0), token(1, 0), foe(1, 1), foe(0, 1, { standing: false }), foe(2, 0)];
  expect(threatsTo(all[0], all).map(({ id }) => id)).toEqual(["1,1"]);
});

test.each([
  ["on opposite sides", token(0, 1), token(2, 1), 1, true],
  ["on opposite corners", token(0, 0), token(2, 2), 1, true],
  ["on a side and a far corner", token(0, 1), token(2, 2), 1, false],
  ["on neighbouring sides", token(0, 1), token(1, 0), 1, false],
  ["with one a square too far", token(0, 1), token(3, 1), 1, false],
  ["with one down", token(0, 1), token(2, 1, { standing: false }), 1, false],
  ["of different sides", token(0, 1), token(2, 1, { side: 0 }), 1, false],
  ["askew across a large foe", token(0, 1), token(3, 2), 2, true],
  ["across a corner of a large foe", token(0, 2), token(2, 0), 2, false],
])("two creatures %s flank or do not", (_, attacker, ally, size, flanks) => {
  const target = foe(1, 1, { size });
  expect(isFlanking(attacker, target, [attacker, ally, target])).toBe(flanks);
});

test("of the standing creatures in the line, the one nearest the target is its cover", () => {
  const [archer, target] = [token(0, 0), foe(6, 0)];
  const others = [token(2, 0), foe(4, 0), foe(5, 0, { standing: false }), foe(5, 1), foe(7, 0)];
  expect(coverBetween(archer, target, [archer, target, ...others]).id).toBe("4,0");
});

test("a line that only touches a corner finds no cover", () => {
  const all = [token(0, 0), foe(2, 2), foe(1, 0)];
  expect(coverBetween(all[0], all[1], all)).toBeUndefined();
});
