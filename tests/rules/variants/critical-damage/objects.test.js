import { expect, test } from "vitest";
import { presentAc } from "../../../../src/rules/core/armor-class.ts";
import { objectData } from "../../../../src/rules/siege/sources.ts";
import { SUBSTANCE_AC, thingHitPoints } from "../../../../src/rules/variants/critical-damage/objects.ts";
import { camp, creature } from "../../powers/support.js";

const [POINTS, PLAIN] = [{ "object-armor-points": true }, { objects: true }];

async function place(rules, { size = "lg", substance = "wood", resilient = true, ...more } = {}) {
  const system = objectData({ kind: "structure", substance, resilient, ...more }, thingHitPoints(size, resilient));
  system.traits.size = size;
  system.attributes.ac.flat = SUBSTANCE_AC[substance];
  const [table, thing] = camp(creature("Door", { kind: "npc", system }));
  await table.setRules(rules);
  return { table, thing, ac: presentAc(thing.data, thing.figures.defense, table.rules).total };
}

test.each([
  ["tiny", 9, [1, 2], [2, 5]],
  ["sm", 7, [2, 7], [3, 10]],
  ["med", 5, [3, 9], [4, 18]],
  ["lg", 3, [4, 13], [5, 27]],
])("a %s object", async (size, ac, reduced, plain) => {
  const both = (rules) => Promise.all([false, true].map((resilient) => place(rules, { size, resilient })));
  expect((await both(POINTS)).map((one) => [one.ac, one.thing.hp])).toEqual(reduced.map((hp) => [ac, hp]));
  expect((await both(PLAIN)).map(({ thing }) => thing.hp)).toEqual(plain);
});

test.each([
  ["cloth", 11, 1],
  ["glass", 13, 3],
  ["wood", 15, 5],
  ["stone", 17, 7],
  ["iron", 19, 9],
  ["mithral", 21, 11],
  ["adamantine", 23, 13],
])("%s has AC %i, or %i Armor Points, under any defense", async (substance, ac, points) => {
  for (const defense of [{}, { "armor-points": true }]) {
    expect((await place({ ...PLAIN, ...defense }, { substance })).ac).toBe(ac);
    const { table, thing } = await place({ ...POINTS, ...defense }, { substance });
    await table.damage(thing, { slashing: points, fire: 1 });
    expect(thing.hp).toBe(12);
  }
});

test("each inch adds its points, and poison does nothing", async () => {
  const { table, thing } = await place(POINTS, { inches: 2 });
  await table.damage(thing, 12, "slashing");
  await table.damage(thing, 50, "poison");
  expect(thing.hp).toBe(11);
});

test("a hit that meets the threshold counts whole, and the last one destroys", async () => {
  const { table, thing } = await place({ ...PLAIN, "siege-weapons": false }, { threshold: 10 });
  await table.damage(thing, 9, "slashing");
  await table.damage(thing, { slashing: 6, fire: 4 });
  expect(thing.hp).toBe(17);
  expect((await table.damage(thing, 17, "fire")).text).toMatch(/destroyed/i);
});
