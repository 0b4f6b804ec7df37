import { expect, test } from "vitest";
import { atAGlance, oncePerGlance } from "../../src/referee/glance.ts";

function counter() {
  let reads = 0;
  return oncePerGlance(() => ++reads);
}

test("a glance shares a reading with those inside it, and keeps nothing afterwards", () => {
  const read = counter();
  expect(atAGlance(() => [read(), atAGlance(read), read()])).toEqual([1, 1, 1]);
  expect([read(), read(), atAGlance(read)]).toEqual([2, 3, 4]);
});

test("a glance that fails keeps nothing either", () => {
  const read = counter();
  expect(() =>
    atAGlance(() => {
      throw new Error(`Failed after ${read()}`);
    }),
  ).toThrow("Failed after 1");
  expect(read()).toBe(2);
});
