import { describe, expect, test } from "vitest";
import { card, closeWindows, d, dice, idle, notices, rejoin, sit, textOf } from "./support/fight.js";
import { useTable } from "./support/seats.js";
import { userId } from "./support/table.js";

const table = useTable();
const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const welcome = (page) => page.locator("#chat .gg-welcome");
const press = (page, name) => welcome(page).last().getByRole("button", { name }).click();

/** The titles of the steps to the end. The practice table fails a step whose target is missing or hidden. */
async function walk(page) {
  const titles = [];
  do {
    titles.push(await page.locator(".tour h3").textContent());
    await expect(
      page.evaluate(() => {
        const { left, top, width, height } = foundry.nue.Tour.activeTour.targetElement.getBoundingClientRect();
        const onTop = document
          .elementsFromPoint(left + width / 2, top + height / 2)
          .find((each) => !each.closest("[class^=tour]"));
        return foundry.nue.Tour.activeTour.targetElement.contains(onTop);
      }),
      `${titles.at(-1)} is in plain view`,
    ).resolves.toBe(true);
    await page.keyboard.press("Enter");
  } while (await page.evaluate(() => foundry.nue.Tour.tourInProgress));
  return titles;
}

const SHEET = ["A sheet", "Armor", "Attacking"];
const CARD = ["A card", "The working", "Amend and Undo"];

test("a new world greets its GMs once, and the card picks a preset, greets the players and can be called up again", async () => {
  const world = await table.world();
  const [gm, gm2, player] = await Promise.all(["gm", "gm2", "player1"].map((user) => sit(world, user)));
  await Promise.all([gm, gm2].map((page) => welcome(page).waitFor()));
  await eventually(async () => (await world.data()).settings["grit-and-glory.welcomed"]).toBe(true);
  expect((await world.data()).messages.map(({ whisper }) => whisper)).toEqual([["gm", "gm2"].map(userId)]);

  await gm2.evaluate(async () => void (await game.messages.contents[0].delete()));
  await rejoin(gm);
  await idle(gm);
  await gm.click("[data-panel=settings]");
  expect((await world.data()).messages).toEqual([]);
  await gm.getByRole("button", { name: "Show it in the chat" }).click();

  const chosen = () => textOf(welcome(gm2).locator("[aria-pressed=true]"));
  await eventually(chosen).toMatch(/^Standard injury \d+%, death \d+% Wounds/);
  await press(gm, /^Hard Grit/);
  await eventually(chosen).toMatch(/^Hard Grit/);
  expect((await world.data()).settings["grit-and-glory.rules"]["wounds-and-vigor"]).toBe(true);

  expect(await welcome(player).count()).toBe(0);
  await press(gm, "Greet the players");
  await eventually(() => textOf(welcome(player).locator("button"))).toBe("Take the tour Rules reference");
  await press(player, "Take the tour");
  expect(await walk(player)).toEqual([...CARD, "The tracker"]);
});

test("a world that is being played is not greeted", async () => {
  const world = await table.world({ actors: [{ name: "Blank", type: "character" }] });
  const gm = await sit(world, "gm");
  await idle(gm);
  await gm.click("[data-panel=settings]");
  await gm.getByRole("button", { name: "Start the tour" }).click();
  expect(await walk(gm)).toEqual([...SHEET, ...CARD, "The tracker", "Your rules"]);
  expect((await world.data()).messages).toEqual([]);
});

describe.each([
  [13, "light"],
  [14, "dark"],
])("in generation %i", (generation, theme) => {
  test("the tour brings the starter encounter, whose cards link to the reference and which a second import spares", async () => {
    const world = await table.world();
    const gm = await sit(world, "gm", { generation, theme });
    await press(gm, "Take the tour");
    await gm.click(".dialog [data-action=yes]");
    await eventually(() => gm.locator("[data-combatant-id]").count()).toBe(10);
    expect(await walk(gm)).toEqual([...SHEET, ...CARD, "The tracker", "Your rules", "The party"]);
    await eventually(() => gm.locator(".application.gg").count()).toBe(0);

    const fighters = await gm.evaluate(() =>
      game.combat.turns.map(({ token, actor }) => [token.parent.active, actor.items.size > 0]),
    );
    expect(fighters).toEqual(Array(10).fill([true, true]));

    await dice(gm, d(20, 3));
    const hit = card(
      gm,
      await gm.evaluate(async () => (await game.actors.getName("Wren").applyDamage([{ value: 14, type: "fire" }])).id),
    );
    await idle(gm);
    await hit.locator("summary").click();
    expect(await hit.locator(".gg-line .gg-term").allTextContents()).toEqual(
      expect.arrayContaining(["Wound Risk", "Open Wound", "Bloodied"]),
    );
    const heading = (name) => gm.locator(".journal-sheet").getByRole("heading", { name, exact: true });
    await hit.getByRole("link", { name: "Wound Threshold" }).click();
    await heading("Wound Threshold").waitFor();
    await hit.getByRole("link", { name: "Bloodied" }).first().press("Enter");
    await heading("Bloodied").waitFor();
    await closeWindows(gm);

    await gm.evaluate(async () => {
      await game.combat.delete();
      await game.actors.getName("Maud").delete();
    });
    await press(gm, "Starter encounter");
    await eventually(() => notices(gm)).toContain("nothing was overwritten");
    await heading("Before you start").waitFor();
    const { actors, combats } = await world.data();
    expect(actors.find(({ name }) => name === "Wren").system.attributes.hp.value).toBe(10);
    expect([actors.length, combats.length]).toEqual([8, 0]);
  });
});
