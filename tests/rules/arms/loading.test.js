import { expect, test } from "vitest";
import { d20, item } from "../support/index.js";
import { duel, outcome, ruling } from "./support.js";

const musket = (changes, options) => duel([item("Flintlock Musket", changes), "Bullet"], options);
const gonne = (changes, options) => duel([item("Handgonne", changes), "Bullet"], options);

test("Loading (3) takes a fighter with two attacks a turn and a half", async () => {
  const { table, hero, attack, act } = musket({ fired: 1 }, { hero: { system: { attributes: { attacks: 2 } } } });
  await act("reload");
  expect(await ruling(attack())).toBe("it is empty; attacks still needed to load it: 1");
  await table.startTurn(hero);
  await act("reload");
  expect((await attack([d20(2)])).text).not.toMatch(/No attack is left/);
  expect(hero.item("Bullet").system.quantity).toBe(19);
});

test("outside a fight one press loads the weapon", async () => {
  const { act, held } = musket({ fired: 1 }, { peace: true });
  await act("reload");
  expect(held()).toMatchObject({ fired: 0, reloading: 0 });
});

test("nothing can be loaded from an empty pouch", async () => {
  const { act } = duel([item("Flintlock Musket", { fired: 1 }), item("Bullet", { quantity: 0 })]);
  expect(await ruling(act("reload"))).toBe("there are no bullets left");
});

test("an empty weapon says so, and costs neither an attack nor a bullet", async () => {
  const { table, attack } = musket({ fired: 1 });
  const before = table.snapshot();
  expect(await ruling(attack())).toMatch(/it is empty/);
  expect(table.snapshot()).toEqual(before);
});

test("undo takes back a reload, a shot and a misfire", async () => {
  const { table, attack, act } = musket({ fired: 1, reloading: 2 });
  const before = table.snapshot();
  const [reload, shot] = [await act("reload"), await attack([d20(1)])];
  await table.undo(shot);
  await table.undo(reload);
  expect(table.snapshot()).toEqual(before);
});

test("a misfire misses whatever the total, and wastes the load", async () => {
  const { attack, hero, held } = gonne({ attackBonus: 20 });
  expect(outcome(await attack([d20(2)]))).toBe("Miss (Misfire)");
  expect([held().fired, hero.item("Bullet").system.quantity]).toEqual([1, 19]);
});

test("a firearm misfires on 1 more in untrained hands", async () => {
  expect(outcome(await gonne({ proficient: false }).attack([d20(3)]))).toBe("Miss (Misfire)");
  expect(outcome(await gonne().attack([d20(3)]))).toBe("Miss");
});

test("an action and a tinker's check of 8 plus Misfire clear a jam", async () => {
  const { attack, act, hero } = gonne({ jammed: 1 }, { hero: { system: { traits: { tools: ["tinker"] } } } });
  await act("clearMisfire", [d20(8)]);
  expect([hero.has("actionSpent"), await ruling(attack())]).toEqual([true, "allowed"]);
});

test("a failed check leaves it useless until it is mended after the fight, for a quarter of its price", async () => {
  const { table, attack, act } = gonne({ jammed: 1 });
  await act("clearMisfire", [d20(9)]);
  expect(await ruling(attack())).toBe("it is useless until it is mended");
  expect(await ruling(act("mendFirearm"))).toBe("there is no time for it in a fight");
  await table.endCombat();
  expect((await act("mendFirearm")).text).toMatch(/Parts cost 600 sp/);
  expect(await ruling(attack())).toBe("allowed");
});
