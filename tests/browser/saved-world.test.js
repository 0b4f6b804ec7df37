import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  cards,
  chatText,
  clock,
  combat,
  DAY,
  d,
  dice,
  HOUR,
  hpOf,
  idle,
  inspiration,
  itemOf,
  press,
  rejoin,
  sit,
  stateOf,
  stored,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const table = useTable();
const saved = JSON.parse(readFileSync(new URL("../fixtures/world-format-1.json", import.meta.url), "utf8"));
const DOCUMENTS = ["actors", "items", "scenes", "combats", "messages"];

describe.each([13, 14])("a world saved in format 1, in generation %i,", (generation) => {
  test("opens whole, twice, with no value changed", async () => {
    const world = await table.world(saved);
    const gm = await sit(world, "gm", { generation });
    for (const open of [() => undefined, () => rejoin(gm)]) {
      await open();
      await idle(gm);
      const data = await world.data();
      for (const key of DOCUMENTS) expect(data[key]).toEqual(saved[key]);

      const loaded = await gm.evaluate(
        (keys) => keys.map((key) => game[key].map((each) => each.toObject().system)),
        DOCUMENTS,
      );
      expect(loaded).toMatchObject(DOCUMENTS.map((key) => saved[key].map(({ system }) => system)));
      expect(await stateOf(gm, "Ada")).toMatchObject({
        hp: 16,
        ac: 11,
        risks: ["slashing"],
        injuries: ["Festering Wound"],
      });
      expect(await stateOf(gm, "Scarface")).toMatchObject({ hp: 5, wounds: ["fire"], tokens: ["fire"], bleeding: 1 });
      expect(await stored(gm, "Ada", "system.details.notes")).toBe("Owes Bram 5 gp.\nAfraid of geese.");
      expect(await stored(gm, "Scarface", "items")).toContainEqual(expect.objectContaining({ name: "Lucky Knife" }));
      expect((await itemOf(gm, "Bram", "Quarrel")).system).toMatchObject({ quantity: 7, spent: 3 });
      expect((await itemOf(gm, "Bram", "Dagger")).system.degradation).toBe(2);
      expect((await itemOf(gm, "Bram", "Healer's Kit")).system).toMatchObject({ uses: 9, maxUses: 10 });
      expect((await itemOf(gm, "Bram", "Broken Leg")).system.healsAt).toBe(56 * DAY);
      expect(await clock(gm)).toBe(8 * HOUR + 6);
      expect(await chatText(gm)).toContain("Eight hours pass");
      expect((await stateOf(gm, "Ada")).statuses).toContain("grappled");
      await expect.poll(() => inspiration(gm)).toBe(1);
      expect(await cards(gm).count()).toBe(saved.messages.length);
    }
  });

  test("has its waiting cards finished, an old one undone, and its combat played on", async () => {
    const world = await table.world(saved);
    const [gm, player] = await Promise.all(["gm", "player1"].map((user) => sit(world, user, { generation })));
    await dice(player, d(20, 12));
    await press(player, "Confirmation Roll");
    expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 16, risks: [], wounds: [] });
    await dice(gm, d(10, 3));
    await press(gm, "Roll damage");
    expect(await hpOf(gm, "Bram")).toBe(25);

    await combat(gm, "nextRound");
    expect(await hpOf(gm, "Scarface")).toBe(4);
    await press(gm, "Undo", await cards(gm).filter({ hasText: "Takes 24 fire" }).getAttribute("data-message-id"));
    expect(await stateOf(gm, "Scarface")).toMatchObject({ hp: 30, wounds: [], tokens: [], statuses: [] });
  });
});
