import { expect, test } from "vitest";
import {
  ada,
  attack,
  bandit,
  bram,
  cardText,
  choices,
  combat,
  control,
  d,
  dice,
  gear,
  itemOf,
  notices,
  openAttack,
  preview,
  prompt,
  served,
  stored,
  token,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("only the manners that this weapon allows against this target are offered", async () => {
  const plated = bandit({ name: "Knight", items: [gear("Breastplate")] });
  const { player1 } = await set(worldOf([ada({ items: [gear("Mace"), gear("Dagger")] }), bandit(), plated]));
  await openAttack(player1, "Ada", "Mace", "Knight");
  expect(await choices(player1, "maneuver")).toEqual(expect.arrayContaining(["Power Attack", "Stagger", "Sunder"]));
  expect(await control(player1, "thrown").count()).toBe(0);

  await openAttack(player1, "Ada", "Mace", "Bandit");
  expect(await choices(player1, "maneuver")).not.toContain("Sunder");

  await openAttack(player1, "Ada", "Dagger", "Knight");
  for (const barred of ["Power Attack", "Stagger", "Sunder", "Lunge"])
    expect(await choices(player1, "maneuver")).not.toContain(barred);
  expect(await control(player1, "thrown").count()).toBe(1);
});

test("an empty crossbow says why in place of the dialog, and costs nothing", async () => {
  const items = [gear("Light Crossbow", { "system.fired": 1 }), gear("Quarrel", { "system.quantity": 3 })];
  const { gm, player1 } = await set(worldOf([ada({ items }), bandit()]));
  await combat(gm, "startCombat");
  const before = await stored(gm, "Ada", "system");
  expect(await attack(player1, "Ada", "Bandit", { skipDialog: false })).toBeUndefined();
  expect(await notices(player1)).toContain("Ada cannot use Light Crossbow");
  expect(await stored(gm, "Ada", "system")).toEqual(before);
  expect((await itemOf(gm, "Ada", "Quarrel")).system.quantity).toBe(3);
});

test("new choices appear as others are made, and typed text, focus and caret stay", async () => {
  const { player1 } = await set(worldOf([ada({ items: [gear("Spear")] }), bandit()]));
  await openAttack(player1, "Ada", "Spear", "Bandit");
  await control(player1, "extraDamage").fill("2d6");
  await control(player1, "dominance").focus();
  expect(await choices(player1, "maneuver")).not.toContain("Lunge");
  await control(player1, "dominance").selectOption("attacker");
  await expect.poll(() => choices(player1, "maneuver")).toContain("Lunge");
  expect(await player1.evaluate(() => document.activeElement.name)).toBe("dominance");

  await control(player1, "distance").pressSequentially("10");
  await expect.poll(() => choices(player1, "maneuver")).toEqual(["Plain attack", "Lunge"]);
  await player1.keyboard.type("0");
  expect(await control(player1, "distance").inputValue()).toBe("100");
  expect(await control(player1, "extraDamage").inputValue()).toBe("2d6");
});

test("one click attacks, straight after typing a distance that changes the choices", async () => {
  const { player1 } = await set(worldOf([ada({ items: [gear("Glaive")] }), bandit()]));
  await openAttack(player1, "Ada", "Glaive", "Bandit");
  await control(player1, "distance").fill("50");
  await expect.poll(() => control(player1, "maneuver").count()).toBe(0);
  await control(player1, "distance").fill("10");
  await dice(player1, d(20, 2));
  await served(player1, () => prompt(player1).locator("[type=submit]").click({ delay: 100 }));
  expect(await cardText(player1)).toContain("7 Miss");
});

test("the chance to hit shows only to a user who knows the AC", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit(), bram()]));
  // +5 against AC 10 misses on 1 to 4.
  await openAttack(player1, "Ada", "Dagger", "Bram", "Bandit");
  expect(await preview(player1)).toContain("Bram: d20 +5; 80% to hit Bandit: d20 +5 Damage");
  await control(player1, "cover").selectOption("half");
  await expect.poll(() => preview(player1)).toContain("70% to hit");
  await openAttack(gm, "Ada", "Dagger", "Bandit");
  expect(await preview(gm)).toContain("Bandit: d20 +5; 80% to hit");
});

test("a dialog that grows taller than the screen keeps its button in view", async () => {
  const foes = Array.from({ length: 30 }, (_, index) => token(bandit(), { name: `Highwayman of the road ${index}` }));
  const { gm, player1 } = await set(worldOf([ada(), bandit()], [token(ada()), ...foes]));
  await combat(gm, "startCombat");
  await openAttack(player1, "Ada", "Dagger", "Highwayman of the road 0");
  await control(player1, "thrown").check();
  await expect.poll(() => control(player1, "threats").count()).toBe(30);
  const { y, height } = await prompt(player1).locator("[type=submit]").boundingBox();
  expect(y + height).toBeLessThanOrEqual(768);
});
