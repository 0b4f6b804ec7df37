/** Ties the practice table to a test file. A test fails if any of its pages reports an error or has forced dice left. */
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { closeWindows, idle, sit } from "./fight.js";
import { diceLeft, openTable } from "./table.js";

/** One that is quite new would be greeted with a card. */
export const EMPTY_WORLD = { settings: { "grit-and-glory.welcomed": true } };

async function complaintsOf(world) {
  const complaints = [];
  for (const page of world.pages) {
    const left = page.isClosed() ? 0 : await diceLeft(page);
    if (left > 0) {
      complaints.push(`${left} forced dice were never rolled.`);
      await page.evaluate(() => void CONFIG.Dice.randomUniform.queue.splice(0));
    }
    complaints.push(...page.errors.splice(0));
  }
  return complaints;
}

/** Runs in a GM's page. */
async function replaceDocuments({ actors, scenes, combats }) {
  const { api } = game.system;
  // A combat that has not begun leaves no aftermath.
  for (const combat of game.combats) await combat.update({ round: 0, turn: null });
  await api.idle();
  for (const type of [Combat, ChatMessage, Scene, Actor, Item])
    await type.implementation.deleteDocuments([], { deleteAll: true });
  for (const key of ["automation", "rules", "masteries", "party"]) {
    await game.settings.set("grit-and-glory", key, game.settings.settings.get(`grit-and-glory.${key}`).default);
  }
  if (game.time.worldTime !== 0) await game.time.advance(-game.time.worldTime);
  await Actor.implementation.createDocuments(actors, { keepId: true });
  await Scene.implementation.createDocuments(scenes, { keepId: true });
  await Combat.implementation.createDocuments(combats, { keepId: true });
}

async function tidy(page) {
  await closeWindows(page);
  await page.evaluate(() => {
    ui.notifications.clear();
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
    document.querySelector("#roll-privacy [data-mode^=public]").click();
  });
}

/** Call once, at the top of a file. `options` are those of `openTable`. */
export function useTable(options) {
  let table;
  const shared = new Set();
  const own = [];
  beforeAll(async () => {
    table = await openTable(options);
  });
  afterEach(async () => {
    const complaints = await Promise.all([...shared, ...own].map(complaintsOf));
    await Promise.all(own.splice(0).map((world) => world.close()));
    expect(complaints.flat()).toEqual([]);
  });
  afterAll(() => table?.close());

  return {
    /** A world for this test alone, from data or a world file's name. `sit` joins it. */
    async world(start) {
      own.push(await table.world(start));
      return own.at(-1);
    },

    /**
     * Pages that the tests of this file or `describe` block share, as joining is slow. The first user is a GM.
     * `cuttable` names the user whose connection can be cut.
     * `set(data)` empties their world, fills it from `data`, and resolves to the pages by user, with `all` and `world`.
     */
    seat(users, { cuttable, ...options } = {}) {
      const seats = {};
      beforeAll(async () => {
        seats.world = await table.world(EMPTY_WORLD);
        shared.add(seats.world);
        seats.all = await Promise.all(
          users.map((user) => sit(seats.world, user, { ...options, cuttable: user === cuttable })),
        );
        for (const [index, user] of users.entries()) seats[user] = seats.all[index];
      });
      afterAll(async () => {
        shared.delete(seats.world);
        await seats.world?.close();
      });
      return async function set(data) {
        await Promise.all(seats.all.map(tidy));
        await seats.all[0].evaluate(replaceDocuments, data);
        await idle(...seats.all);
        return seats;
      };
    },
  };
}
