import { expect, test } from "vitest";
import { FRESH_LEDGER, turnEvents } from "../../src/rules/core/turn-order.ts";

/** Moves the tracker through places such as "1a", or "1a:cab" for a new order. Gives each later move's events. */
function follow(places) {
  let [ledger, order] = [FRESH_LEDGER, "abc"];
  const moves = places.split(" ").map((place) => {
    const [, round, combatant, reordered] = /(\d+)(\w):?(\w*)/.exec(place);
    order = reordered || order;
    const next = turnEvents(ledger, [...order], { round: Number(round), combatant });
    ledger = next.ledger;
    return next.events
      .map((event) => `${event.phase === "start" ? "+" : "-"}${event.round}${event.combatant}`)
      .join(" ");
  });
  return moves;
}

test.each([
  ["each turn ends before the next starts", "1a 1b 1c 2a", ["+1a", "-1a +1b", "-1b +1c", "-1c +2a"]],
  ["a move delivered twice counts once", "1a 1b 1b", ["+1a", "-1a +1b", ""]],
  ["going back a turn and forward repeats nothing", "1a 1b 1a 1b 1c", ["+1a", "-1a +1b", "", "", "-1b +1c"]],
  ["going back a round and forward repeats nothing", "1c 2a 1a 1c 2a 2b", ["+1c", "-1c +2a", "", "", "", "-2a +2b"]],
  ["a skipped turn still starts and ends", "1a 1c", ["+1a", "-1a +1b -1b +1c"]],
  ["jumping to the next round plays out this one", "1a 2a", ["+1a", "-1a +1b -1b +1c -1c +2a"]],
  ["someone moved down the order gets no second turn", "1a 1b 1a:bac 1c", ["+1a", "-1a +1b", "", "-1b +1c"]],
  ["someone moved up past the tracker waits for the next round", "1a 1b 2c:cab", ["+1a", "-1a +1b", "-1b +2c"]],
  ["removing the active combatant starts the next", "1a 1b 1c:ac", ["+1a", "-1a +1b", "-1b +1c"]],
  ["removing the last combatant in its turn starts the next round", "1b 1c 2a:ab", ["+1b", "-1b +1c", "-1c +2a"]],
  ["removing an earlier combatant changes no turn", "1a 1b 1b:bc 1c", ["+1a", "-1a +1b", "", "-1b +1c"]],
  ["a latecomer gets its turn", "1a 1d:adbc 1b", ["+1a", "-1a +1d", "-1d +1b"]],
])("%s", (_, places, events) => {
  expect(follow(places)).toEqual(events);
});

test("a mistyped round number does not play a million rounds", () => {
  const events = follow("1a 1000000a")[1].split(" ");
  expect(events.length).toBeLessThan(1000);
  expect(events.at(-1)).toBe("+1000000a");
});
