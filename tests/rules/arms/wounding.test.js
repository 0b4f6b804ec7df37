import { expect, test } from "vitest";
import { d4, d6, d8, d12, d20, item } from "../support/index.js";
import { duel, ruling, SHOOTER, withProperty } from "./support.js";

/** The weapon's 10 extra damage lets any die of 2 meet Foe's threshold of 12. One risk is confirmed at DC 14. */
function wounded(name, { key, foe } = {}) {
  const changes = { damageBonus: 10 };
  const weapon = key ? withProperty(name, key, undefined, changes) : item(name, changes);
  const scene = duel(weapon, { rules: { wounds: true }, hero: { ...SHOOTER, str: 10 }, foe });
  return { ...scene, confirm: (...dice) => scene.table.endTurn(scene.hero, { dice }) };
}
const [FAILS, HOLDS] = [d20(8), d20(18)];

test("slashing Wounding waits for the wound, and then costs 2 AC through the target's next turn", async () => {
  const { table, attack, confirm, acOf, foe } = wounded("Greataxe");
  await attack([d20(8), d12(2)]);
  expect(acOf(foe)).toBe(10);
  expect((await confirm(FAILS)).text).toMatch(/Wounding/);
  await table.startTurn(foe);
  expect(acOf(foe)).toBe(8);
  await table.endTurn(foe);
  expect(acOf(foe)).toBe(10);
});

test.each([
  ["a risk that holds", {}, HOLDS],
  ["a wound from a weapon without Wounding", { key: "wounding" }, FAILS],
])("%s tears nothing", async (_, options, die) => {
  const { attack, confirm, acOf, foe } = wounded("Greataxe", options);
  await attack([d20(8), d12(2)]);
  await confirm(die);
  expect(acOf(foe)).toBe(10);
});

test("bludgeoning Wounding dazes, even when the roll is made a turn late", async () => {
  const { table, attack, confirm, foe, other } = wounded("Earthbreaker");
  await attack([d20(8), d6(1, 1)]);
  const owed = await confirm();
  await table.startTurn(other);
  await table.resume(owed, { dice: [FAILS] });
  expect(foe.has("dazed")).toBe(true);
});

test("piercing Wounding bleeds 1 more each turn, and takes DC 15 to stop", async () => {
  const { table, attack, confirm, foe, other, lost } = wounded("Halberd");
  await attack([d20(8), d12(2)], { damageType: "piercing" });
  await confirm(FAILS);
  await table.startTurn(foe);
  expect(lost()).toBe(14);
  const bind = (die) => table.do("stopBleeding", { actor: other, patient: foe }, { dice: [d20(die)] });
  await bind(14);
  expect(foe.statuses).toContain("bleeding");
  await bind(15);
  expect(foe.statuses).not.toContain("bleeding");
});

test("a piercing critical bleeds 2 more, and a wound that it opens adds only its own 1", async () => {
  const { table, attack, confirm, foe, lost } = wounded("Halberd");
  await attack([d20(20), d12(1, 1)], { damageType: "piercing" });
  await confirm(FAILS);
  await table.startTurn(foe);
  expect(lost()).toBe(15);
});

test.each(["construct", "elemental"])("a %s does not bleed from Wounding", async (type) => {
  const { attack, foe } = wounded("Halberd", { foe: { type, kind: "npc" } });
  await attack([d20(20), d12(1, 1)], { damageType: "piercing" });
  expect(foe.has("gaping")).toBe(false);
});

test("an arrow lodges when its wound is confirmed, and costs 1d4 for each action", async () => {
  const { table, attack, confirm, foe, lost } = wounded("Hunter's Bow");
  await attack([d20(8), d6(2)]);
  expect(foe.has("lodgedArrow")).toBe(false);
  await confirm(FAILS);
  await table.act(foe, "dodge", { dice: [d4(3)] });
  expect(lost()).toBe(15);
});

test("an arrow whose risk holds does not lodge", async () => {
  const { attack, confirm, foe } = wounded("Hunter's Bow");
  await attack([d20(8), d6(2)]);
  await confirm(HOLDS);
  expect(foe.has("lodgedArrow")).toBe(false);
});

test.each([
  [10, false],
  [9, true],
])("an arrow pulled with a Medicine check of %i leaves its head in: %s", async (die, snaps) => {
  const { table, attack, confirm, foe, other } = wounded("Hunter's Bow");
  await attack([d20(8), d6(2)]);
  await confirm(FAILS);
  await table.act(other, "pullMissile", { target: foe, dice: [d20(die)] });
  expect([foe.has("lodgedArrow"), foe.has("lodgedFragment")]).toEqual([false, snaps]);
});

test("a thrown weapon lodges too, and comes out with no check", async () => {
  const { table, attack, confirm, foe, other } = wounded("Handaxe");
  await attack([d20(8), d6(2)], { thrown: true, distance: 20 });
  await confirm(FAILS);
  expect(foe.has("lodgedWeapon")).toBe(true);
  const pull = () => table.act(other, "pullMissile", { target: foe });
  await pull();
  expect(await ruling(pull())).toBe("nothing that can be pulled out is lodged");
});

test.each([
  ["Revolver", [], 1],
  ["Blunderbuss", d4(3), 3],
])("a wound from a %s leaves fragments", async (gun, dice, count) => {
  const { attack, confirm, foe } = wounded(gun);
  await attack([d20(8), d8(1, 1, 1)], { distance: 20 });
  await confirm(FAILS, dice);
  expect(foe.system.conditions).toMatchObject([{ key: "lodgedFragment", count }]);
});

test("undoing the shot takes out the arrow that lodged later", async () => {
  const { table, attack, confirm, foe } = wounded("Hunter's Bow");
  const shot = await attack([d20(8), d6(2)]);
  await confirm(FAILS);
  await table.undo(shot);
  expect([foe.wounds, foe.has("lodgedArrow")]).toEqual([[], false]);
});
