import { expect, test } from "vitest";
import { engagedWith, zoneOf } from "../../../src/rules/zones/position.ts";
import { ada, d20, fight, horde, ogre, refusal, swarm, use } from "./support.js";

/** Three zones, of which the hill is three Dashes from the yard. Everybody starts in the yard. */
async function onBoard(...creatures) {
  const [table, ...seats] = fight(...creatures);
  const zones = ["yard", "gate", "hill"].map((id) => ({ id, name: id, features: [], light: "bright" }));
  table.board = { zones, gaps: [{ between: ["yard", "hill"], dashes: 3 }] };
  table.put = (seat, zone) => table.do("placeOnBoard", { actors: [seat], zone });
  table.move = (actor, way, more) => table.do("moveOnBoard", { actor, way, ...more }, more);
  for (const seat of seats) await table.put(seat, "yard");
  return [table, ...seats];
}

test("a horde surrounds all that it has engaged, and one who breaks out is no longer engaged", async () => {
  const [table, mob, one, two] = await onBoard(horde(), ada({ gear: ["Mace"] }), ada({ name: "Bram" }));
  expect(await refusal(table.act(mob, "surround", { target: one }))).toContain("nobody in its space");
  for (const target of [one, two]) await table.move(mob, "engage", { target });
  await table.act(mob, "surround", { dice: [d20(2), d20(2)] });
  expect([one.has("surrounded"), two.has("surrounded")]).toEqual([true, true]);
  expect(await refusal(table.move(two, "dash", { zone: "gate" }))).toContain("Surrounded");
  await table.startTurn(one);
  await table.damage(mob, 3, "fire");
  await table.endTurn(one, { dice: [d20(12)] });
  expect(engagedWith(mob.data)).toEqual(["Bram"]);
});

test("nobody stays engaged with a protected creature", async () => {
  const [table, mob, ward, foe] = await onBoard(horde(), ogre(), ada());
  await table.act(mob, "protect", { target: ward });
  await table.move(foe, "engage", { target: ward }).catch(() => {});
  expect(engagedWith(ward.data)).toEqual([mob.id]);
});

test("a horde collides its way into the next zone, but no further", async () => {
  const [table, mob, rival] = await onBoard(horde(), horde({ name: "Rival" }));
  await table.put(rival, "hill");
  expect(await refusal(table.act(mob, "collide", { target: rival }))).toContain("more than one Dash");
  await table.put(rival, "gate");
  await table.act(mob, "collide", { target: rival, dice: [d20(9), d20(9)] });
  expect([zoneOf(mob.data), mob.has("surrounded"), rival.has("surrounded"), rival.hp]).toEqual([
    "gate",
    true,
    true,
    120,
  ]);
});

test("a commander gives no orders from afar", async () => {
  const [table, mob, leader] = await onBoard(horde(), ogre());
  await table.act(mob, "appointCommander", { target: leader });
  await table.put(leader, "hill");
  expect(await refusal(use(table, leader, "Commander: Rally"))).toContain("past its 60");
  await table.put(leader, "gate");
  await use(table, leader, "Commander: Rally");
  expect(mob.temp).toBe(1);
});

test("a swarm covers only after a Dash, and follows its victim to another zone", async () => {
  const [table, rats, foe] = await onBoard(swarm(), ada());
  await table.move(rats, "engage", { target: foe });
  expect(await refusal(table.act(rats, "cover", { target: foe }))).toContain("share a space");
  await table.move(rats, "dash", { target: foe });
  await table.act(rats, "cover", { target: foe, dice: [d20(2)] });
  await table.startTurn(foe);
  await table.resume(await table.move(foe, "dash", { zone: "gate" }), { choices: ["follow"] });
  expect([zoneOf(rats.data), foe.has("covered"), engagedWith(foe.data)]).toEqual(["gate", true, [rats.id]]);
});
