import { expect, test } from "vitest";
import {
  ada,
  answer,
  automate,
  bandit,
  button,
  cardText,
  choices,
  closeWindows,
  combat,
  control,
  d,
  damage,
  dice,
  gear,
  hpOf,
  idle,
  notices,
  openActions,
  openSheet,
  order,
  press,
  preview,
  prompt,
  served,
  stored,
  submit,
  target,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const levy = () =>
  bandit({ name: "Levy", "system.attributes.hp": { value: 5, max: 5 }, items: [gear("Mace"), gear("Shortbow")] });

async function addToFight(gm, name) {
  await gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    const [placed] = await game.scenes.active.createEmbeddedDocuments("Token", [
      { ...actor.toObject().prototypeToken, actorId: actor.id },
    ]);
    await game.combat.createEmbeddedDocuments("Combatant", [
      { tokenId: placed.id, sceneId: placed.parent.id, actorId: actor.id, initiative: 12 },
    ]);
  }, name);
}

test("a horde is made from a sheet, surrounds a character, falls, and leaves survivors", async () => {
  const { gm, player1, all } = await set(worldOf([ada(), levy()]));
  const before = await stored(gm, "Levy", "system");
  await (await openSheet(gm, "Levy")).locator("[data-action=makeCrowd]").click();
  await expect.poll(() => preview(gm)).toContain("Levy Horde: Gargantuan, 60 hit points (6d20)");
  await answer(gm);
  await gm.locator(".gg-creature", { hasText: "Levy Horde" }).waitFor();
  expect(await stored(gm, "Levy", "system")).toEqual(before);
  await addToFight(gm, "Levy Horde");
  await automate(gm);
  await combat(gm, "startCombat");
  const details = await openSheet(gm, "Levy Horde", "details");
  expect(await details.locator('[name="system.crowd.memberSize"]').inputValue()).toBe("med");
  expect(await details.locator("[data-action=makeCrowd]").count()).toBe(0);

  await closeWindows(gm);
  await target(gm, "Ada");
  await openActions(gm, "Levy Horde");
  expect(await choices(gm, "move")).toEqual(
    expect.arrayContaining(["Appoint commander", "Protect", "Spread", "Surround"]),
  );
  await dice(gm, d(20, 3));
  await submit(gm, { move: "surround" });
  await idle(...all);
  expect(await cardText(player1)).toContain("Surrounded");

  const width = () => gm.evaluate(() => named("Levy Horde").token.width);
  await openActions(gm, "Levy Horde");
  await submit(gm, { move: "spread" });
  expect(await width()).toBe(8);
  await press(gm, "Undo");
  expect(await width()).toBe(4);

  await gm.evaluate(async () => void (await named("Levy Horde").update({ "system.attributes.hp.value": 4 })));
  const blow = await damage(gm, "Levy Horde", 4);
  await idle(...all);
  expect(await button(player1, "Roll for survivors").count()).toBe(0);
  await dice(gm, d(20, 9), d(4, 2));
  await press(gm, "Roll for survivors", blow);
  expect((await order(gm)).slice(2).sort()).toEqual(["Levy 1 12", "Levy 2 12", "Levy Horde 12"]);
  expect(await hpOf(gm, "Levy 2")).toBe(5);

  const hurt = await damage(gm, "Levy 1", 1);
  await button(gm, "Undo", blow).click();
  await expect.poll(() => notices(gm)).toContain("Damage");
  await press(gm, "Undo", hurt);
  await press(gm, "Undo", blow);
  expect(await gm.evaluate(() => game.actors.size)).toBe(3);
  expect(await order(gm)).toEqual(["Ada 20", "Levy 19", "Levy Horde 12"]);
  expect(await hpOf(gm, "Levy Horde")).toBe(4);
});

test("a swarm with a hivemind is made from a compendium, and a commander gains its orders", async () => {
  const { gm } = await set(worldOf([levy()]));
  const openTool = () => gm.locator("[data-tool=horde]").click();
  await openTool();
  await prompt(gm).waitFor();
  const rat = (await choices(gm, "creature")).find((label) => label.startsWith("Rat ("));
  await control(gm, "creature").selectOption({ label: rat });
  await expect.poll(() => preview(gm)).toContain("Rat Swarm: Medium, 8 hit points");
  await control(gm, "kind").selectOption("horde");
  await expect.poll(() => preview(gm)).toContain("swarm of Tiny creatures");
  await answer(gm, { kind: "swarm", hivemind: true, name: "The Gnawing" });
  await gm.locator(".gg-creature", { hasText: "The Gnawing" }).waitFor();
  const features = (name) => gm.evaluate((name) => named(name).itemTypes.feature.map((item) => item.name), name);
  expect(await features("The Gnawing")).toContain("Hivemind: Attack");

  await closeWindows(gm);
  await openTool();
  await answer(gm);
  await gm.locator(".gg-creature", { hasText: "Levy Horde" }).waitFor();
  await addToFight(gm, "Levy Horde");
  await closeWindows(gm);
  await target(gm, "Levy");
  await openActions(gm, "Levy Horde");
  await submit(gm, { move: "appointCommander" });
  const sheet = await openSheet(gm, "Levy", "features");
  await served(gm, () => sheet.getByRole("button", { name: /Use.*Rally/ }).click());
  expect(await stored(gm, "Levy Horde", "system.attributes.hp.temp")).toBe(1);
});
