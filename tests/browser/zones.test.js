import { expect, test } from "vitest";
import { srd } from "../rules/powers/support.js";
import {
  ada,
  answer,
  bandit,
  bram,
  cardText,
  chatText,
  combat,
  d,
  dice,
  gear,
  idle,
  notices,
  press,
  preview,
  prompt,
  served,
  stored,
  textOf,
  update,
  worldOf,
} from "./support/actions.js";
import { board, labelOf, openTool, piece, zone } from "./support/board.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

const eventually = (read) => expect.poll(read, { timeout: 10_000 });
const order = (page, id) => board(page).locator(`[data-order="${id}"]`);
const namesIn = (page, name) => zone(page, name).locator(".gg-piece b").allTextContents();
const drag = (page, name, to) => served(page, () => piece(page, name).dragTo(to));

async function addZone(gm, values) {
  await board(gm).getByRole("button", { name: "Add a zone" }).click();
  await answer(gm, values);
  await zone(gm, values.name).waitFor();
}

test("a fight with no scene: the GM lays out zones, and a player engages, is intercepted, attacks and Dashes", async () => {
  const cast = [
    ada({ items: [gear("Dagger"), srd("Burning Hands", { preparation: "innate" })] }),
    bram(),
    bandit({ "system.attributes.hp.value": 13 }),
    bandit({ name: "Thug" }),
    bandit({ name: "Archer" }),
    bandit({ name: "Lurker" }),
  ];
  const { gm, player1, all } = await set({ actors: cast, scenes: [], combats: [] });
  await openTool(gm, "board");
  await board(gm).getByRole("button", { name: "Add a zone" }).click();
  await answer(gm, { name: " " });
  expect(await notices(gm)).toContain("A zone needs a name");
  await prompt(gm).locator("[name=feature0]").fill("Hay cart");
  await answer(gm, { name: "Yard" });
  await zone(gm, "Yard").waitFor();
  await addZone(gm, { name: "<b>Barn</b>", light: "dim", difficult: true });
  await board(gm).getByRole("button", { name: "Add creatures" }).click();
  await answer(gm, { fighters: cast.map(({ name }) => name) });
  await eventually(() => textOf(board(gm).getByRole("status"))).toContain("Drag each creature into a zone");
  await piece(gm, "Lurker").waitFor();
  await gm.evaluate(async () => {
    const names = ["Ada", "Bram", "Bandit", "Thug", "Archer", "Lurker"];
    for (const row of game.combat.combatants.contents)
      await row.update({ initiative: 20 - names.indexOf(row.name), hidden: row.name === "Lurker" });
  });
  await zone(gm, "Yard").getByRole("button", { name: "Go to Yard" }).click();
  await served(gm, () => order(gm, "placeAll").click());
  await drag(gm, "Archer", zone(gm, "<b>Barn</b>"));
  await drag(gm, "Bram", piece(gm, "Bandit"));
  await combat(gm, "startCombat");
  await idle(...all);
  expect(await chatText(player1)).not.toMatch(/Yard|Lurker/);

  await openTool(player1, "board");
  await eventually(() => namesIn(player1, "Yard")).toEqual(["Bram", "Bandit", "Ada", "Thug"]);
  expect(await labelOf(player1, "Bandit")).toBe("Bandit, Bloodied, engaged with Bram");
  expect(await board(player1).innerHTML()).not.toMatch(/Lurker|13\/30|43%/);
  expect(await labelOf(gm, "Bandit")).toContain("13/30");

  await drag(player1, "Ada", piece(player1, "Bandit"));
  await eventually(() => labelOf(gm, "Ada")).toContain("engaged with Bandit");
  expect(await chatText(player1)).not.toContain("Lurker");
  await served(gm, () => gm.locator("#chat button", { hasText: "Intercept" }).first().click());
  await eventually(() => labelOf(player1, "Ada")).toContain("engaged with Thug");

  // The sheet's own attack takes the board's target.
  const stab = () =>
    player1.evaluate(async () => void (await named("Ada").items.getName("Dagger").use({ skipDialog: true })));
  await player1.getByRole("button", { name: "Target Bandit" }).click();
  await stab();
  expect(await notices(player1)).toContain("must first engage Bandit");
  await board(player1).getByRole("button", { name: "Clear" }).click();
  await player1.getByRole("button", { name: "Target Thug" }).click();
  await dice(player1, d(20, 2));
  await stab();
  expect(await cardText(player1)).toMatch(/Thug.*7 Miss/);

  await zone(player1, "<b>Barn</b>").getByRole("button", { name: "Go to" }).press("Enter");
  await eventually(() => textOf(order(player1, "dash-action"))).toContain("provokes Thug");
  await served(player1, () => player1.keyboard.press("Enter"));
  await eventually(() => namesIn(gm, "<b>Barn</b>")).toEqual(["Ada", "Archer"]);
  await press(gm, "Opportunity attack");
  await dice(gm, d(20, 2));
  await press(gm, "Attack roll");
  expect(await cardText(gm)).toMatch(/Breaks away from Thug/);
  expect(await cardText(gm)).toMatch(/6 Miss/);

  // A spell takes the board's targets too, and its area stays within one zone.
  const burn = () =>
    player1.evaluate(async () => void (await named("Ada").items.getName("Burning Hands").use({ skipDialog: true })));
  await player1.getByRole("button", { name: "Target Archer" }).click();
  await burn();
  expect(await notices(player1)).toContain("must be in one zone");
  await piece(player1, "Archer").locator("[data-action=choose]").click();
  await served(player1, () => order(player1, "engage").click());
  await board(player1).getByRole("button", { name: "Dagger" }).click();
  expect(await preview(player1)).toContain("Archer");
  await prompt(player1).locator("[data-action=close]").click();

  await update(gm, "Thug", {
    "system.conditions": [...(await stored(gm, "Thug", "system.conditions")), { key: "hiding" }],
  });
  await eventually(() => namesIn(player1, "Yard")).toEqual(["Bram", "Bandit"]);
  await drag(gm, "Thug", board(gm).locator(".gg-terrain"));
  await eventually(() => labelOf(gm, "Thug")).toContain("Hay cart: Half cover");
  await piece(gm, "Archer").locator("[data-action=choose]").click();

  await zone(gm, "<b>Barn</b>").getByRole("button", { name: "Edit" }).click();
  await served(gm, () => answer(gm, { isRemoved: true }));
  await eventually(() => namesIn(player1, "Not on the board")).toEqual(["Ada", "Archer"]);
  await combat(gm, "delete");
  expect(
    await gm.evaluate(() => game.actors.contents.flatMap(({ system }) => system.conditions.map(({ key }) => key))),
  ).toEqual(["hiding"]);
});

test("each monster dropped from the compendium is a foe of its own in that zone", async () => {
  const { gm } = await set({ actors: [ada()], scenes: [], combats: [] });
  await openTool(gm, "board");
  await addZone(gm, { name: "Yard" });
  for (const names of [["Wolf"], ["Wolf", "Wolf 2"]]) {
    const dataTransfer = await gm.evaluateHandle(() => {
      const { uuid } = game.packs.get("grit-and-glory.monsters").index.find(({ name }) => name === "Wolf");
      const carried = new DataTransfer();
      carried.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
      return carried;
    });
    await zone(gm, "Yard").dispatchEvent("drop", { dataTransfer });
    await eventually(async () => (await namesIn(gm, "Yard")).sort()).toEqual(names);
    await idle(gm);
  }
});

test("the GM's window shows who sees a hider, and the player's card does not", async () => {
  const { gm, player1, all } = await set(worldOf([ada(), bram(), bandit(), bandit({ name: "Sentry" })]));
  await combat(gm, "startCombat");
  await openTool(gm, "watch");
  const watch = gm.locator(".gg-watch");
  const perception = (name) => textOf(watch.locator("tr", { hasText: name }).locator(".gg-watch-figure"));
  await watch.getByLabel("Alertness: Sentry").selectOption("high");
  await eventually(() => perception("Sentry")).toBe("12");
  await watch.getByLabel("Special senses: Sentry").fill("Heatsense");
  await gm.keyboard.press("Enter");
  await eventually(() => perception("Sentry")).toBe("15");

  await dice(player1, d(20, 3));
  await player1.evaluate(async () => {
    await named("Ada").takeAction("hide", { variant: "threeQuarters", skipDialog: true });
  });
  await idle(...all);
  await eventually(() => textOf(watch.locator(".gg-sees"))).toBe("Sentry");
  expect(await textOf(watch.locator(".gg-misses"))).toBe("Bandit");
  expect(await cardText(gm)).toContain("Sentry (passive Perception 15) notices Ada");
  expect(await cardText(player1)).toContain("12 The cover's Passive Stealth");
  expect(await cardText(player1)).not.toMatch(/Sentry|Bandit|Perception|15/);
  await watch.getByLabel("Busy: Sentry").check();
  await watch.getByLabel("Special senses: Sentry").fill("");
  await gm.keyboard.press("Enter");
  await eventually(() => textOf(watch.locator(".gg-misses"))).toBe("Bandit Sentry");

  await watch.locator("tr", { hasText: "Bandit" }).getByRole("button", { name: "Hide" }).click();
  await prompt(gm).locator("[name=cover]").selectOption("half");
  await prompt(gm).locator("[name=masked]").check();
  expect(await preview(gm)).toBe("Passive Stealth: 13");
  await dice(gm, d(20, 2));
  await served(gm, () => answer(gm, { watchers: ["Ada"] }));
  await eventually(() => textOf(watch.locator(".gg-hider dl").last())).toMatch(/Seen by ?Bram Unseen by ?Ada/);
  await dice(gm, d(20, 2));
  await gm.evaluate(async () => void (await named("Bandit").takeAction("keepHidden", { skipDialog: true })));
  await idle(...all);
  expect(await chatText(player1)).not.toContain("Bandit");
  await served(gm, () => watch.getByRole("button", { name: "Reveal" }).first().click());
  await eventually(() => watch.locator(".gg-hider").count()).toBe(1);
});
