import { describe, expect, test } from "vitest";
import {
  ada,
  attack,
  automate,
  bandit,
  bram,
  button,
  cards,
  cardText,
  chatText,
  combat,
  d,
  damage,
  dice,
  gear,
  hpOf,
  idle,
  notices,
  press,
  rejoin,
  served,
  sit,
  stateOf,
  textOf,
  update,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";
import { cutAfterWrites, recordWrites } from "./support/table.js";

const table = useTable();

async function seated(data, users, options) {
  const world = await table.world(data);
  const pages = await Promise.all(users.map((user) => sit(world, user, options)));
  await idle(...pages);
  return [world, ...pages];
}

async function leave(page, witness, activeGm) {
  await page.close();
  await expect.poll(() => witness.evaluate(() => game.users.activeGM?.name ?? null)).toBe(activeGm);
}

test("one GM in two tabs applies everything once, and goes on when either tab closes", async () => {
  const [world, first, player] = await seated(worldOf([bandit(), ada()]), ["gm", "player1"]);
  const second = await sit(world, "gm");
  await combat(second, "startCombat");
  await update(second, "Ada", { "system.wounds.open": [{ type: "slashing" }] });
  await damage(player, "Ada", 5);
  await combat(second, "nextTurn");
  await idle(first, second, player);
  expect(await hpOf(player, "Ada")).toBe(24);
  expect(await cards(player).count()).toBe(2);

  await first.close();
  await damage(player, "Ada", 5);
  expect(await hpOf(player, "Ada")).toBe(19);
});

test("with no GM, requests wait visibly and the turn stays, until a GM connects", async () => {
  const [world, gm, player] = await seated(worldOf([ada(), bandit()]), ["gm", "player1"]);
  await combat(gm, "startCombat");
  await dice(player, d(20, 10), d(4, 3), d(20, 2));
  const hit = await attack(player, "Ada", "Bandit");
  await press(gm, "Take the hit");
  await leave(gm, player, null);

  await button(player, "Roll damage").click();
  await expect.poll(() => cardText(player, hit)).toContain("Waiting for a GM");
  expect(await button(player, "Roll damage").isDisabled()).toBe(true);
  const request = await attack(player, "Ada", "Bandit");
  await expect.poll(() => cardText(player, request)).toContain("Dagger Waiting for a GM");
  const withdrawn = await damage(player, "Ada", 9);
  expect(await player.evaluate((id) => game.system.api.undo(id), withdrawn)).toBe(true);

  await player.locator("#combat [data-action=nextTurn]").click();
  await expect.poll(() => notices(player)).toContain("the turn cannot change yet");
  expect(await player.evaluate(() => game.combat.combatant.name)).toBe("Ada");
  expect(await hpOf(player, "Bandit")).toBe(30);

  await idle(await sit(world, "gm2"), player);
  expect([await hpOf(player, "Bandit"), await hpOf(player, "Ada")]).toEqual([24, 30]);
  expect(await cardText(player)).toContain("7 Miss");
  expect(await chatText(player)).not.toContain("Waiting for a GM");
});

test("an attack is finished once, with its original numbers, after its dagger is deleted and everyone reloads", async () => {
  const [, gm, player] = await seated(worldOf([ada(), bandit()]), ["gm", "player1"]);
  await dice(player, d(20, 10));
  await attack(player, "Ada", "Bandit");
  await player.evaluate(async () => {
    const dagger = named("Ada").items.getName("Dagger");
    await dagger.update({ "system.damage.formula": "10d12" });
    await dagger.delete();
  });
  await Promise.all([gm, player].map(rejoin));
  await dice(player, d(4, 4));
  await served(player, () => button(player, "Roll damage").dblclick());
  expect(await hpOf(gm, "Bandit")).toBe(23);
  expect(await button(player, "Roll damage").count()).toBe(0);
});

describe("a GM who is cut off in the middle of a commit", () => {
  const set = table.seat(["gm2", "gm", "player1"], { cuttable: "gm" });
  const sorted = (text) => text.split(" ").sort();

  /** Each case prepares the table, and returns the act whose commit is cut. */
  const CASES = {
    "a hit on two targets": {
      async prepare({ gm2, player1 }) {
        await automate(gm2);
        await dice(player1, d(20, 10), d(4, 4));
        return () => attack(player1, "Ada", ["Bandit", "Bram"], { extraDamage: "8" });
      },
      expected: {
        Bandit: { hp: 15, risks: ["piercing"], statuses: ["bloodied"] },
        Bram: { hp: 15, risks: ["piercing"] },
      },
    },
    "a raised shield": {
      async prepare({ gm2, player1 }) {
        await dice(gm2, d(20, 9));
        await attack(gm2, "Bandit", "Ada");
        return () => press(player1, "Raise Shield");
      },
      expected: { Ada: { hp: 30, ac: 11 } },
    },
    "an Undo across two cards": {
      async prepare({ gm2, player1 }) {
        const hit = await damage(player1, "Ada", 28);
        await combat(gm2, "nextRound");
        return () => press(player1, "Undo", hit);
      },
      expected: { Ada: { hp: 30, wounds: [], tokens: [], statuses: [] } },
    },
    "the end of a combat": {
      async prepare({ gm2 }) {
        await update(gm2, "Ada", { "system.wounds.open": [{ type: "slashing" }] });
        return () => combat(gm2, "delete");
      },
      expected: { Ada: { hp: 30, wounds: ["slashing"], bleeding: 0, statuses: [] } },
    },
    "a turn's bleeding": {
      async prepare({ gm2, player1 }) {
        await update(gm2, "Bandit", { "system.wounds.open": [{ type: "slashing" }] });
        return () => combat(player1, "nextTurn");
      },
      expected: { Bandit: { hp: 29 } },
    },
  };

  /** Plays a case with the GM cut off after `count` writes, or whole. Resolves to the writes sent and the players' view. */
  async function play({ prepare, expected }, count) {
    const seats = await set(worldOf([ada({ items: [gear("Dagger"), gear("Shield")] }), bandit(), bram()]));
    const { gm, gm2, player1 } = seats;
    await combat(gm2, "startCombat");
    const act = await prepare(seats);
    await idle(...seats.all);
    const writes = recordWrites(gm);
    await Promise.all([count && cutAfterWrites(gm, count), act()]);
    await idle(gm2, player1);
    const sent = writes.length;
    for (const [name, state] of Object.entries(expected))
      expect(await stateOf(player1, name), `cut after ${count}`).toMatchObject(state);
    const view = sorted(await textOf(player1.locator("#chat .gg-card .gg-line, #chat .gg-card h4")));
    if (count) await rejoin(gm);
    await idle(...seats.all);
    return { sent, view };
  }

  test.each(Object.keys(CASES))(
    "leaves %s to the other GM, who repeats and loses nothing after any write",
    async (name) => {
      const whole = await play(CASES[name]);
      expect(whole.sent).toBeGreaterThan(2);
      for (let count = 1; count <= whole.sent; count++)
        expect((await play(CASES[name], count)).view).toEqual(whole.view);
    },
  );
});

test("a lone GM who is cut off after any write of a commit finishes it on reloading", async () => {
  const [, gm] = await seated(worldOf([ada({ "system.attributes.hp": { value: 20, max: 30 } })]), ["gm"], {
    cuttable: true,
  });
  const writes = recordWrites(gm);
  const undo = () => gm.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)));
  await damage(gm, "Ada", 6);
  await idle(gm);
  const total = writes.length;
  for (let count = 1; count <= total; count++) {
    expect(await undo()).toBe(true);
    const cut = cutAfterWrites(gm, count);
    await gm.evaluate(() => void named("Ada").applyDamage([{ value: 6, type: "slashing" }]));
    await cut;
    await rejoin(gm);
    expect(await stateOf(gm, "Ada"), `cut after ${count}`).toMatchObject({ hp: 14, statuses: ["bloodied"] });
    expect(await gm.evaluate(() => game.messages.size)).toBe(count + 1);
  }
});
