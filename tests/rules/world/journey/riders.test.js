import { describe, expect, test } from "vitest";
import { speedOn } from "../../../../src/rules/world/journey/going.ts";
import { ada, d20, item } from "../../support/index.js";
import { horse, road } from "./support.js";

const ROAD = { path: "road", directions: "detailed" };
const IDLE = { Ada: "none", Bo: "none" };

/** Ada is the heavier, and so has the only horse. */
const halfMounted = (segment, more, rider = { gear: ["Longsword"] }) =>
  road(segment, { members: [ada(rider), ada({ name: "Bo" })], gear: [horse()], ...more });
const levels = ({ seats }) => seats.map(({ exhaustion }) => exhaustion);

describe("where one rides and one walks", () => {
  test("the walker and the horse save on a forced march, and the rider does not", async () => {
    const trip = halfMounted(ROAD, { hours: 9, marched: 270, setOut: 0 });
    await trip.leg(IDLE, d20(1, 1));
    expect([levels(trip), trip.company.item("Horse").system.exhaustion]).toEqual([[0, 1], 1]);
  });

  test("a fast watch of hex travel tires only the walker", async () => {
    const trip = halfMounted(ROAD, { pace: "fast", rules: { "travel-pace": true } });
    await trip.leg(IDLE);
    expect(levels(trip)).toEqual([0, 1]);
  });

  test("a lame rider does not slow the walker", () => {
    const lame = { gear: ["Longsword"], system: { attributes: { movement: { walk: 10 } } } };
    expect(speedOn(halfMounted(ROAD, { rules: { "travel-pace": true } }, lame).march()).parts[0].value).toBe(3);
  });

  test.each(["travel-conditions", "armour-exertion"])("the rider's plate is no burden under %s", async (rule) => {
    const knight = { str: 13, gear: [item("Full Plate", { equipped: true })] };
    const trip = halfMounted({ terrain: "swamp" }, { pace: "fast", rules: { [rule]: true } }, knight);
    expect(trip.march().pace).toBe("fast");
    expect((await trip.open()).waiting).toHaveLength(2);
  });
});
