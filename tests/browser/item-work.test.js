import { expect, test } from "vitest";
import {
  ada,
  cardText,
  closeWindows,
  combat,
  d,
  dice,
  gear,
  idOf,
  itemOf,
  openItem,
  press,
  served,
  stateOf,
  stored,
  submit,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const smith = (...items) => ada({ "system.traits.tools": ["smith"], items });
const work = (sheet, name) => sheet.getByRole("button", { name, exact: true });

test("a Chipped weapon is repaired from its sheet, once the fight is over", async () => {
  const { gm, player1 } = await set(worldOf([smith(gear("Mace", { "system.degradation": 2 }))]));
  await combat(gm, "startCombat");
  const sheet = await openItem(player1, "Ada", "Mace");
  expect(await work(sheet, "Repair").getAttribute("aria-disabled")).toBe("true");
  await combat(gm, "delete");
  await expect.poll(() => work(sheet, "Repair").getAttribute("aria-disabled")).toBe(null);
  await dice(player1, d(20, 12));
  await served(player1, () => work(sheet, "Repair").click());
  expect(await cardText(player1)).toMatch(/60 minutes.*The Mace is now: Sound/);
  await expect.poll(() => work(sheet, "Repair").count()).toBe(0);
});

test("a failed repair of Sundered armor can leave it worn out for good", async () => {
  const { gm, player1 } = await set(worldOf([smith(gear("Breastplate", { "system.sundered": true }))]));
  expect((await stateOf(gm, "Ada")).ac).toBe(11);
  await work(await openItem(player1, "Ada", "Breastplate"), "Repair").click();
  await dice(player1, d(20, 2));
  await submit(player1, { variant: "In a workshop" });
  await press(player1, "Leave it worn out for good");
  expect((await itemOf(gm, "Ada", "Breastplate")).system).toMatchObject({ sundered: false, upkeep: "wornForGood" });
  expect((await stateOf(gm, "Ada")).ac).toBe(13);
});

test("salvage turns armor into parts worth half its price, and Undo brings it back whole", async () => {
  const heirloom = gear("Breastplate", {
    name: "Heirloom",
    img: "icons/svg/item-bag.svg",
    sort: 7,
    flags: { world: { giver: "Bram" } },
    effects: [{ _id: idOf("glow"), name: "Glow" }],
    "system.description": "Dented at the ford.",
  });
  const { gm, player1 } = await set(worldOf([smith(heirloom)]));
  const { _stats, ...before } = await itemOf(gm, "Ada", "Heirloom");
  const sheet = await openItem(player1, "Ada", "Heirloom");
  await served(player1, () => work(sheet, "Salvage").click());
  expect(await itemOf(gm, "Ada", "Heirloom")).toBeUndefined();
  expect(await stored(gm, "Ada", "system.resources.parts")).toBe(1950);

  await closeWindows(player1);
  await press(player1, "Undo");
  expect(await itemOf(gm, "Ada", "Heirloom")).toMatchObject(before);
  expect(await stored(gm, "Ada", "system.resources.parts")).toBe(0);
});
