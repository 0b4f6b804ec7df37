import { expect, test } from "vitest";
import { demoWorld } from "../../packs/demo/world.ts";
import { answer, closeWindows, idle, itemOf, notices, press, served, textOf, update } from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const PARTY = "The Ford Company";

async function show(page, name, selector) {
  await page.evaluate(async (name) => void (await named(name).sheet.render(true)), name);
  return page.locator(selector);
}

const dropOn = (sheet, name, item) =>
  sheet.evaluate(
    (element, [name, item]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData(
        "text/plain",
        JSON.stringify((item ? named(name).items.getName(item) : named(name)).toDragData()),
      );
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, item],
  );

test("a player reads the party's health but no NPC's figures, and drags gear to and from the stores", async () => {
  const { gm, player1 } = await set(demoWorld());
  const [own, sheet] = [await show(gm, PARTY, ".gg-party"), await show(player1, PARTY, ".gg-party")];
  const row = (within, name) => textOf(within.locator(`.gg-member[aria-label="${name}"]`));
  await dropOn(own, "Brigand");
  await update(gm, "Osric", { "system.attributes.hp.value": 19 });
  await expect.poll(() => row(sheet, "Osric")).toContain("Bloodied 19 / 40");
  await expect.poll(() => row(own, "Brigand")).toContain("22 / 22");
  expect(await row(sheet, "Brigand")).toBe("Brigand Unhurt");

  await served(player1, () => dropOn(sheet, "Brenna", "Dagger"));
  expect([await itemOf(gm, "Brenna", "Dagger"), (await itemOf(gm, PARTY, "Dagger")).name]).toEqual([
    undefined,
    "Dagger",
  ]);
  await closeWindows(player1);
  await dropOn(await show(player1, "Brenna", ".gg-creature"), PARTY, "Rations");
  await served(player1, () => answer(player1, { quantity: "3" }));
  const rations = async (name) => (await itemOf(gm, name, "Rations"))?.system.quantity;
  expect([await rations("Brenna"), await rations(PARTY)]).toEqual([3, 25]);
  await closeWindows(player1);
  await press(player1, "Undo");
  expect([await rations("Brenna"), await rations(PARTY)]).toEqual([undefined, 28]);

  const added = await gm.evaluate(async (name) => {
    await named(name).applyDamage([{ value: 5, type: "fire" }]);
    return (await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: named(name).id }])).length;
  }, PARTY);
  await idle(gm);
  expect([added, await gm.evaluate((name) => named(name).system.attributes.hp.value, PARTY)]).toEqual([0, 10]);
  expect(await notices(gm)).toContain("is a party, and cannot fight");
});
