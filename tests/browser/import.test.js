import { expect, test } from "vitest";
import { hild, wyrm, ysolde } from "../import/exports.js";
import { ada, closeWindows, notices, stored, textOf, worldOf } from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const file = (name, content) => ({ name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) });
const names = (page) => page.evaluate(() => game.actors.map(({ name }) => name).sort());
const importActor = (page, content) =>
  page.evaluate(async (text) => (await game.system.api.importActor(text))?.name ?? null, JSON.stringify(content));

async function openDirectory(page) {
  await page.getByRole("button", { name: "Actors", exact: true }).click();
  return page.locator("#actors");
}

test("the button imports several files, and the report names the one that is no actor", async () => {
  const { gm } = await set(worldOf([]));
  const directory = await openDirectory(gm);
  const chooser = gm.waitForEvent("filechooser");
  await directory.getByRole("button", { name: "Import Actors" }).click();
  await (await chooser).setFiles([file("y.json", ysolde()), file("list.json", [1]), file("w.json", wyrm())]);
  const report = gm.locator(".gg-import");
  await expect.poll(() => textOf(report)).toMatch(/list\.json This is not an exported actor.*Ysolde.*Fen Wyrm/);
  expect(await names(gm)).toEqual(["Fen Wyrm", "Ysolde"]);
  const figures = await gm.evaluate(() => {
    const { system, items } = game.actors.getName("Ysolde");
    const { hp, ac } = system.attributes;
    return [hp.value, hp.max, ac.value, items.get(items.getName("Odd Idol").system.container).name];
  });
  expect(figures).toEqual([20, 28, 18, "Backpack"]);
  expect(await stored(gm, "Fen Wyrm", "system.details.notes")).toContain("Multiattack: The Attack action gives 3");
  await report.getByRole("button", { name: "Open Sheet" }).first().click();
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Ysolde").sheet.rendered)).toBe(true);
});

test("a dropped file is imported, and one over 20 MB or from a player is refused", async () => {
  const { gm, player1 } = await set(worldOf([]));
  const directory = await openDirectory(gm);
  const drop = (text, times) =>
    directory.locator(".directory-list").evaluate(
      (list, [text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], "hero.json"));
        list.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [text, times],
    );
  await drop("x", 21 * 2 ** 20);
  await expect.poll(() => notices(gm)).toContain("hero.json: This file is over 20 MB");
  expect(await importActor(player1, hild())).toBeNull();
  expect(await notices(player1)).toContain("You may not create actors");
  expect(await importActor(gm, { name: "Axe" })).toBeNull();
  expect(await names(gm)).toEqual([]);
  await drop(JSON.stringify(hild()), 1);
  await expect.poll(() => textOf(gm.locator(".gg-import"))).toContain("Deals 3d4 in place of 2d6");
  expect(await names(gm)).toEqual(["Hild"]);
});

test("an actor of this system comes back as it was, but for a field that is broken", async () => {
  const { gm } = await set(worldOf([ada()]));
  const own = await gm.evaluate(() => game.actors.getName("Ada").toObject());
  expect(await importActor(gm, { ...own, name: "Twin" })).toBe("Twin");
  expect(await stored(gm, "Twin", "system")).toEqual(own.system);
  expect((await stored(gm, "Twin", "items")).map(({ system }) => system)).toEqual(
    own.items.map(({ system }) => system),
  );
  await closeWindows(gm);
  own.system.traits.size = "vast";
  own.items.push({ name: "Relic", type: "relic", system: { description: "Old." } });
  expect(await importActor(gm, { ...own, name: "Broken" })).toBe("Broken");
  expect(await stored(gm, "Broken", "system.abilities")).toEqual(own.system.abilities);
  expect(await textOf(gm.locator(".gg-import"))).toMatch(/Relic.*traits\.size could not be read \(vast\)/);
});

test("an imported dragon's sheet tells what follows its bite, and draws no human figure", async () => {
  const { gm } = await set(worldOf([]));
  await importActor(gm, wyrm());
  await gm.getByRole("button", { name: "Open Sheet" }).click();
  const sheet = gm.locator(".gg-creature .gg-combat");
  await expect.poll(() => textOf(sheet)).toMatch(/Bite ?On a hit: CON DC 14 · Poisoned/);
  expect(await sheet.locator(".gg-mannequin").count()).toBe(0);
  await gm.evaluate(
    async () => void (await game.actors.getName("Fen Wyrm").update({ "system.details.type.value": "humanoid" })),
  );
  await sheet.locator(".gg-mannequin").waitFor();
});
