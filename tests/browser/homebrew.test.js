import { expect, test } from "vitest";
import {
  ada,
  attack,
  bandit,
  cardText,
  combat,
  d,
  damage,
  dice,
  enter,
  gear,
  hpOf,
  idle,
  itemOf,
  notices,
  openSheet,
  order,
  press,
  stateOf,
  withInitiative,
  working,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm"]);

async function create(gm, kind) {
  const sheet = await openSheet(gm, "Ada", "gear");
  await sheet
    .locator(".gg-tab.active")
    .getByRole("button", { name: `New ${kind}` })
    .click();
  const item = gm.locator(".gg-item");
  const system = async () => (await itemOf(gm, "Ada", `New ${kind}`)).system;
  return {
    item,
    system,
    async add(label) {
      await item.locator("[name=addProperty]").selectOption(label);
      await item.getByRole("button", { name: `Remove: ${label}` }).waitFor();
    },
    async type(path, text) {
      await enter(item.locator(`[name="system.${path}"]`), text);
      await expect.poll(() => item.locator(`[name="system.${path}"]`).getAttribute("value")).toBe(text);
    },
  };
}

test("a GM builds a weapon from properties, which then act on its attack, and bad values are refused", async () => {
  const { gm } = await set(worldOf([ada({ items: [] }), bandit({ items: [gear("Full Plate")] })]));
  const { item, system, add, type } = await create(gm, "weapon");
  await type("damage.formula", "1d8");
  await add("Sundering");
  await add("Versatile");
  expect(await item.locator("[name=addProperty] option").allTextContents()).not.toContain("Noisy");

  const value = (key) => item.locator(`input[data-property=${key}]`);
  await enter(value("sundering"), "lots");
  await expect.poll(() => notices(gm)).toContain("Sundering cannot be “lots”");
  await expect.poll(() => value("sundering").inputValue()).toBe("1");
  await enter(value("versatile"), "1d");
  await expect.poll(() => notices(gm)).toContain("“1d” cannot be read");
  await expect.poll(() => value("versatile").inputValue()).toBe("1d8");
  await enter(value("sundering"), "3");
  await expect
    .poll(async () => (await system()).properties)
    .toEqual([
      { key: "sundering", value: "3" },
      { key: "versatile", value: "1d8" },
    ]);

  await dice(gm, d(20, 9));
  await attack(gm, "Ada", "Bandit");
  await idle(gm);
  expect(await cardText(gm)).toContain("17 Hit");
  expect(await working(gm, "Attack roll")).toContainEqual(["Sundering", "+3"]);
});

test("a GM builds armor from properties, which then act on its wearer, and a bad figure is refused", async () => {
  const { gm } = await set(withInitiative(worldOf([ada()])));
  const { item, system, add, type } = await create(gm, "armor");
  await type("ac", "3");
  await type("dr.slashing", "2");
  await enter(item.locator('[name="system.coverage"]'), "-1");
  await expect.poll(() => notices(gm)).toContain("Coverage must be a whole number from 0 to 30");
  await add("Bulky");
  await item.locator('[name="system.equipped"]').check();
  await expect.poll(system).toMatchObject({ equipped: true, coverage: 0 });

  await damage(gm, "Ada", 7);
  expect(await stateOf(gm, "Ada")).toMatchObject({ ac: 13, hp: 25 });
  await dice(gm, d(20, 10));
  await combat(gm, "rollAll");
  expect(await order(gm)).toEqual(["Ada 8"]);
});

test("a card names the property that changed the damage, and its steps add up", async () => {
  const armor = [gear("Buff Coat"), gear("Leather Tunic")];
  const items = [gear("Flintlock Pistol"), gear("Bullet")];
  const { gm } = await set(worldOf([ada({ items }), bandit({ items: armor, "system.traits.dr.value": ["piercing"] })]));
  // Velocity keeps the 9 and the 8. DR takes 2, Soak 1, and resistance half of the 14 left.
  await dice(gm, d(20, 12), d(10, 1, 9, 8));
  await attack(gm, "Ada", "Bandit");
  await press(gm, "Roll damage");
  expect(await hpOf(gm, "Bandit")).toBe(23);
  expect(await cardText(gm)).toContain("Velocity");
  const [[, total], ...steps] = await working(gm, "Soak");
  expect(steps.map(([label, value]) => `${label} ${value}`).join("; ")).toMatch(
    /17; .*(DR|Reduction).*2; .*Soak.*1; .*esist.*7$/,
  );
  expect([total, steps.reduce((sum, [, value]) => sum + Number(value.replace("−", "-")), 0)]).toEqual(["7", 7]);
});
