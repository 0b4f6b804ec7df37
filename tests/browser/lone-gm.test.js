/** A GM who tries the starter encounter before any player has taken a character. */
import { expect, test } from "vitest";
import { demoWorld } from "../../packs/demo/world.ts";
import {
  choices,
  choose,
  closeWindows,
  combat,
  control,
  damage,
  idle,
  notices,
  openPartyRest,
  openSheet,
  openWindow,
  preview,
  prompt,
  target,
  textOf,
  trackerRow,
  update,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm"]);

function unownedWorld() {
  const world = structuredClone(demoWorld());
  for (const actor of world.actors) actor.ownership = { default: 0 };
  return world;
}

async function ticked(page, name) {
  await prompt(page).waitFor();
  const labels = await prompt(page).locator(`label:has([name="${name}"]:checked)`).allTextContents();
  return labels.map((label) => label.trim()).sort();
}

test("the tracker rests and tests the party's living members, and says what to do without a party", async () => {
  const { gm } = await set({ ...unownedWorld(), combats: [] });
  await damage(gm, "Osric", 200);
  await update(gm, "Maud", { "system.attributes.hp.value": 10 });
  await openPartyRest(gm);
  expect(await ticked(gm, "members")).toEqual(["Brenna", "Maud", "Wren"]);
  await choose(gm, { Rest: "Long rest" });
  await expect.poll(() => textOf(prompt(gm))).toContain("Maud · HP 10/31 · Hit Dice 4, and 2 to come");
  await closeWindows(gm);
  await gm.locator("#combat [data-action=ggGroup]").click();
  expect(await ticked(gm, "actors")).toEqual(["Brenna", "Maud", "Wren"]);
  await closeWindows(gm);
  await gm.locator("[data-tool=hazard]").click();
  expect(await ticked(gm, "victims0")).toEqual(["Brenna", "Maud", "Wren"]);
  await closeWindows(gm);
  await damage(gm, "Wren", 32);
  await (await openSheet(gm, "Wren", "combat")).getByRole("button", { name: "Stabilize", exact: true }).click();
  expect(await textOf(control(gm, "healer").locator(":checked"))).toBe("Maud");
  await closeWindows(gm);

  await gm.evaluate(async () => void (await game.actors.getName("The Ford Company").delete()));
  await gm.locator("#combat [data-action=ggRest]").click();
  await expect.poll(() => notices(gm)).toContain("Select some tokens, or give the characters to players or to a party");
});

test("the fallen have no turn to spend, and the windows that treat them say whom and how hard", async () => {
  const world = unownedWorld();
  const wren = world.actors.find(({ name }) => name === "Wren")._id;
  for (const row of world.combats[0].combatants) row.initiative = row.actorId === wren ? 20 : 1;
  const { gm } = await set(world);
  await combat(gm, "startCombat");
  const pips = trackerRow(gm, "Wren").locator(".gg-pip");
  await expect.poll(() => pips.count()).toBe(5);
  await damage(gm, "Wren", 32);
  await damage(gm, "Brigand 1", 100);
  await idle(gm);
  await expect.poll(() => pips.count()).toBe(0);
  const corpse = await openSheet(gm, "Brigand 1", "combat");
  expect(await corpse.locator(".gg-pip").count()).toBe(0);
  await closeWindows(gm);

  await trackerRow(gm, "Wren").getByRole("button", { name: "Stabilize", exact: true }).click();
  await expect.poll(() => preview(gm)).toContain("Medicine, DC 10");
  expect(await textOf(prompt(gm).locator(".window-title"))).toBe("Wren: Stabilize");
  await closeWindows(gm);

  await openWindow(gm, "Wren", "Treat");
  const patients = await choices(gm, "target");
  expect([patients.includes("Brigand 2"), patients.includes("Brigand 1")]).toEqual([true, false]);
  await closeWindows(gm);

  // Maud is the better at Medicine, but it is Brenna's sheet that asks.
  await target(gm, "Wren");
  await openWindow(gm, "Brenna", "Treat");
  expect(await textOf(control(gm, "healer").locator(":checked"))).toBe("Brenna");
});
