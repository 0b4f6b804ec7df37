import { expect, test } from "vitest";
import { demoWorld } from "../../packs/demo/world.ts";
import { fight } from "./support/index.js";

async function playDemo(seed) {
  const { actors, scenes } = demoWorld();
  const snapshots = scenes[0].tokens.map(({ _id, name, actorId }) => {
    const { type, system, items } = actors.find((actor) => actor._id === actorId);
    return { id: _id, name, kind: type, system, items, statuses: [], inCombat: false, hidden: false };
  });
  const [table, ...seats] = fight(...snapshots, { seed, automatic: true });
  const standing = (kind) => seats.filter((seat) => seat.data.kind === kind && !seat.unconscious);
  const isOn = () => standing("character").length > 0 && standing("npc").length > 0;

  for (let turn = 0; isOn() && turn < 500; turn++) {
    const seat = seats[turn % seats.length];
    await table.startTurn(seat);
    const [target] = standing(seat.data.kind === "npc" ? "character" : "npc");
    const weapon = seat.data.items.find(({ type }) => type === "weapon");
    if (target && !seat.unconscious) {
      await (weapon.system.fired > 0 ? table.act(seat, "reload") : table.attack(seat, weapon.name, target));
    }
    await table.endTurn(seat);
  }
  const decided = !isOn();
  await table.endCombat();
  return { table, seats, decided };
}

test("the demo fight plays from snapshots alone to an injury on a sheet", async () => {
  const { seats, decided } = await playDemo(3);
  expect([decided, globalThis.game, globalThis.foundry]).toEqual([true, undefined, undefined]);
  expect(seats.flatMap(({ injuries }) => injuries)).not.toEqual([]);
  expect(seats.flatMap(({ risks, tokens }) => [...risks, ...tokens])).toEqual([]);
  expect(seats.filter((seat) => seat.has("dying"))).toEqual([]);
});

test("the same dice give the same fight", async () => {
  expect((await playDemo(2)).table.snapshot()).toEqual((await playDemo(2)).table.snapshot());
});
