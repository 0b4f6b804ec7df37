import { describe, expect, test } from "vitest";
import {
  act,
  acting,
  ada,
  attack,
  automate,
  bandit,
  bram,
  combat,
  d,
  dice,
  gear,
  hpOf,
  idle,
  inspire,
  itemOf,
  openSheet,
  order,
  rejoin,
  served,
  withInitiative,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";
import { cutAfterWrites, recordWrites } from "./support/table.js";

const set = useTable().seat(["gm2", "gm", "player1"], { cuttable: "gm" });
const archer = () => ada({ items: [gear("Light Crossbow"), gear("Quarrel", { "system.quantity": 5 })] });
const quarrels = async (page) => (await itemOf(page, "Ada", "Quarrel")).system.quantity;

test("on auto a shot makes at most one call for each actor, document type and operation", async () => {
  const { gm, gm2, player1, all } = await set(worldOf([archer(), bandit()]));
  await automate(gm2);
  await combat(gm2, "startCombat");
  await idle(...all);
  const writes = recordWrites(gm);
  await dice(player1, d(20, 12), d(8, 8));
  await attack(player1, "Ada", "Bandit", { extraDamage: "8" });
  await idle(...all);
  expect([await hpOf(gm, "Bandit"), await quarrels(gm)]).toEqual([14, 4]);
  const calls = writes
    .filter(({ type }) => type !== "ChatMessage")
    .map(({ type, operation, parent, ids }) => JSON.stringify([type, operation, parent ?? ids]));
  expect(calls).toEqual([...new Set(calls)]);
  expect(writes.find(({ type }) => type === "Item").ids).toHaveLength(2);
});

describe("a GM who is cut off right after writing an item, an initiative or the party", () => {
  /** Plays whole, then cut after each such write. `prepare` returns the act, and `read` what the table is left with. */
  async function cutAtEachWrite(world, prepare, read, expected) {
    async function play(count) {
      const seats = await set(world());
      const { gm, gm2, player1, all } = seats;
      await combat(gm2, "startCombat");
      const deed = await prepare(seats);
      await idle(...all);
      const writes = recordWrites(gm);
      await Promise.all([count && cutAfterWrites(gm, count), deed()]);
      await idle(gm2, player1);
      const sent = writes.map(({ type }) => type);
      expect(await read(player1), `cut after ${count}`).toEqual(expected);
      if (count) await rejoin(gm);
      await idle(...all);
      return sent;
    }
    const watched = ["Item", "Combatant", "Setting"];
    const cuts = (await play()).flatMap((type, index) => (watched.includes(type) ? index + 1 : []));
    expect(cuts).not.toEqual([]);
    for (const count of cuts) await play(count);
  }

  test("spends one quarrel on a shot", () =>
    cutAtEachWrite(
      () => worldOf([archer(), bandit()]),
      async ({ player1 }) => {
        await dice(player1, d(20, 2));
        return () => attack(player1, "Ada", "Bandit");
      },
      async (page) => [await quarrels(page), (await itemOf(page, "Ada", "Light Crossbow")).system.fired],
      [4, 1],
    ));

  test("spends one Inspiration Point on 10 initiative", () =>
    cutAtEachWrite(
      () => withInitiative(worldOf([bandit(), ada()]), 20, 5),
      async ({ gm2, player1 }) => {
        await inspire(gm2);
        await inspire(gm2);
        const sheet = await openSheet(player1, "Ada", "combat");
        return () => served(player1, () => sheet.getByRole("button", { name: "+10 initiative" }).click());
      },
      async (page) => [
        await order(page),
        await page.evaluate(() => game.settings.get("grit-and-glory", "party").inspiration),
      ],
      [["Bandit 20", "Ada 15"], 1],
    ));

  test("still starts a new round with whoever rushed to the top", () =>
    cutAtEachWrite(
      () => withInitiative(worldOf([bandit(), ada(), bram()]), 14, 13, 5),
      async ({ gm2, player1 }) => {
        await combat(gm2, "nextTurn", "nextTurn");
        await act(player1, "Ada", "rush", { amount: 5 });
        return () => combat(gm2, "nextTurn");
      },
      async (page) => [await order(page), await acting(page)],
      [["Ada 18", "Bandit 14", "Bram 5"], "2 Ada"],
    ));
});
