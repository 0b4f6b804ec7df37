import { describe, expect, onTestFinished, test } from "vitest";
import {
  ada,
  answer,
  bandit,
  bram,
  cards,
  cardText,
  chatText,
  choose,
  clock,
  combat,
  control,
  DAY,
  d,
  dice,
  HOUR,
  hpOf,
  hurtAda,
  idle,
  injure,
  notices,
  openPartyRest,
  openWindow,
  press,
  preview,
  prompt,
  served,
  sit,
  stateOf,
  stored,
  submit,
  textOf,
  token,
  worldOf,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const table = useTable();
const rest = (page, name, kind, options) =>
  page.evaluate(
    async ([name, kind, options]) => (await named(name).rest(kind, { skipDialog: true, ...options }))?.id,
    [name, kind, options],
  );

describe("with two GMs connected", () => {
  const set = table.seat(["gm", "gm2", "player1"]);

  test.each(["gm", "gm2"])(
    "%s's double click rests the party once on one card, and Undo returns the clock",
    async (user) => {
      const wounded = bram({ "system.wounds.open": [{ type: "fire", bleeding: 0 }] });
      const { [user]: gm, player1, all } = await set(worldOf([hurtAda(), wounded]));
      const before = [await stored(gm, "Ada", "system"), await stored(gm, "Bram", "system")];
      await openPartyRest(gm);
      await dice(gm, d(10, 5, 3, 1));
      await served(gm, () => prompt(gm).locator("button[type=submit]").dblclick());
      await idle(...all);
      expect(await clock(player1)).toBe(HOUR);
      expect(await hpOf(player1, "Ada")).toBe(25);
      expect((await stateOf(player1, "Bram")).wounds).toEqual([]);
      expect(await cards(player1).count()).toBe(1);
      expect(await cardText(player1)).toMatch(/An hour passes.*Ada.*Has 1 of 4 Hit Dice.*Bram.*Has 3 of 4 Hit Dice/);

      await press(gm, "Undo");
      expect(await clock(gm)).toBe(0);
      expect([await stored(gm, "Ada", "system"), await stored(gm, "Bram", "system")]).toEqual(before);
    },
  );

  test("a night that both GMs call from open windows is slept once", async () => {
    const { gm, gm2, all } = await set(worldOf([ada({ "system.attributes.exhaustion": 2 })]));
    for (const page of [gm, gm2]) {
      await openPartyRest(page);
      await choose(page, { Rest: "Long rest" });
    }
    await submit(gm);
    await idle(...all);
    await answer(gm2);
    await expect.poll(() => notices(gm2)).toContain("only one long or full rest in a day");
    expect(await clock(gm2)).toBe(8 * HOUR);
    expect(await stored(gm2, "Ada", "system.attributes.exhaustion")).toBe(1);
    const changes = await textOf(cards(gm2).locator(".gg-changes"));
    expect(changes).toMatch(/Exhaustion/);
    expect(changes).not.toMatch(/Night of rest taken/);
  });

  test("a player rests only their own character, and leaves the clock alone", async () => {
    const { gm, player1 } = await set(worldOf([hurtAda(), bram()]));
    await openWindow(player1, "Ada", "Rest");
    expect(await textOf(prompt(player1))).not.toMatch(/Bram|Advance the clock/);
    await choose(player1, { "Hit Dice for hit points": "1" });
    await dice(player1, d(10, 6));
    await submit(player1);
    expect(await hpOf(gm, "Ada")).toBe(18);
    expect(await clock(gm)).toBe(0);

    expect(await rest(player1, "Bram", "short")).toBeUndefined();
    expect(await notices(player1)).toContain("Only that creature's owner");
  });

  test("a mistyped number of days is refused, and so is a rest in a fight", async () => {
    const { gm } = await set(worldOf([ada()]));
    await openPartyRest(gm);
    await choose(gm, { Rest: "Full rest" });
    await answer(gm, { days: "a week" });
    await expect.poll(() => notices(gm)).toContain("must be a whole number");
    expect(await control(gm, "days").inputValue()).toBe("a week");
    await combat(gm, "startCombat");
    await openPartyRest(gm);
    await expect.poll(() => preview(gm)).toContain("Ada will gain nothing: there is no time for it in a fight");
    await answer(gm);
    await expect.poll(() => notices(gm)).toContain("Ada cannot use Short rest");
    expect(await clock(gm)).toBe(0);
  });

  test.each([
    ["breather", 300],
    ["short", HOUR],
    ["long", 8 * HOUR],
    ["full", DAY],
  ])(
    "actor.rest(%j) resolves to its card, takes %i seconds and calls gritAndGlory.rest once",
    async (kind, seconds) => {
      const { gm, all } = await set(worldOf([ada()]));
      for (const page of all) {
        const id = await page.evaluate(() => {
          globalThis.heard = [];
          return Hooks.on("gritAndGlory.rest", (actor, data) => heard.push([actor.name, data]));
        });
        onTestFinished(() => page.evaluate((id) => Hooks.off("gritAndGlory.rest", id), id));
      }
      const id = await rest(gm, "Ada", kind);
      await idle(...all);
      expect(await cards(gm).getAttribute("data-message-id")).toBe(id);
      expect(await clock(gm)).toBe(seconds);
      const heard = await Promise.all(all.map((page) => page.evaluate(() => heard)));
      expect(heard.flat()).toEqual([["Ada", { kind, days: 1 }]]);
    },
  );

  test("a rest of no known kind is refused by name", async () => {
    const { gm } = await set(worldOf([ada()]));
    expect(await rest(gm, "Ada", "nap")).toBeUndefined();
    expect(await notices(gm)).toContain("nap");
  });

  test("a week of rest gives each running count once, as it ends", async () => {
    const { gm } = await set(worldOf([ada()]));
    await injure(gm, "Ada", "Broken Ribs", "Festering Wound");
    await rest(gm, "Ada", "full", { days: 7 });
    const text = await cardText(gm);
    expect(text.match(/\d+ of 10 days rested|maximum hit points are now \d+/g).sort()).toEqual([
      "7 of 10 days rested",
      "maximum hit points are now 23",
    ]);
  });

  test("an NPC in plain sight rests under its token's name, with none of its figures", async () => {
    const spy = bandit({ name: "Vampire Spy", "system.attributes.hp.value": 11 });
    const { gm, player1, all } = await set(worldOf([spy], [token(spy, { name: "Stranger" })]));
    await injure(gm, "Stranger", "Festering Wound");
    await rest(gm, "Stranger", "full");
    await idle(...all);
    expect(await cardText(gm)).toContain("29");
    const seen = await textOf(cards(player1).locator(".gg-card"));
    expect(seen).toContain("Stranger");
    // The minutes that passed are the only figure that is everybody's.
    expect(seen.replace("+1440", "")).not.toMatch(/Vampire|\d/);
  });

  test("hidden and off-stage NPCs rest unseen, alone or beside the party", async () => {
    const [lurker, absent] = ["Lurker", "Absent"].map((name) => bandit({ name }));
    const { gm, player1, all } = await set(
      worldOf([ada(), lurker, absent], [token(ada()), token(lurker, { hidden: true })]),
    );
    for (const name of ["Lurker", "Absent"]) await rest(gm, name, "short");
    await idle(...all);
    expect(await cards(gm).count()).toBe(2);
    expect(await cards(player1).count()).toBe(0);

    for (const name of ["Lurker", "Absent"]) {
      await gm.evaluate((name) => void named(name).rest("breather"), name);
      await submit(gm, { members: ["Ada"] });
      expect(await cardText(gm)).toContain(name);
    }
    await idle(...all);
    expect(await chatText(player1)).toContain("Ada");
    expect(await player1.locator("#chat").innerHTML()).not.toMatch(/Lurker|Absent/);
  });
});

test("with no GM a player's rest waits visibly, and is carried out with the player's dice when one comes", async () => {
  const world = await table.world(worldOf([hurtAda()]));
  const player = await sit(world, "player1");
  await openWindow(player, "Ada", "Rest");
  await dice(player, d(10, 10, 10));
  await answer(player);
  await expect.poll(() => chatText(player)).toContain("Waiting for a GM");
  expect(await hpOf(player, "Ada")).toBe(10);
  await served(player, () => sit(world, "gm"));
  expect(await hpOf(player, "Ada")).toBe(30);
  expect(await stored(player, "Ada", "system.attributes.hd.spent")).toBe(2);
  expect(await cards(player).count()).toBe(1);
});
