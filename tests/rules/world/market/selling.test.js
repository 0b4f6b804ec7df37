import { expect, test } from "vitest";
import { refusal } from "../../support/index.js";
import { copperOf } from "../support.js";
import { GP, market, thing, worth } from "./support.js";

const VENDORS = { vendors: true };
const blade = (gold, system) => worth(gold, system, "Longsword");
const treasure = worth(100, { kind: "treasure" });

async function fetches(item, options = {}, input = {}, ...dice) {
  const { table, hero, act } = market({ ...options, copper: 0, gear: [item] });
  await act("sellWare", { item: item._id, ...input }, ...dice);
  return copperOf(table, hero) / GP;
}

test("used goods fetch a third, masterwork 80% and treasure its worth", async () => {
  expect(await fetches(blade(15))).toBe(5);
  expect(await fetches(blade(10))).toBe(3.33);
  expect(await fetches(blade(15, { masterwork: 1 }))).toBe(172);
  expect(await fetches(treasure)).toBe(100);
  expect(await fetches(blade(15), { rules: { "silver-standard": true } })).toBe(0.5);
});

test("a poor place pays by its own prices, and a rich one no more than the list's", async () => {
  expect(await fetches(blade(15), { place: { lifestyle: "wretched" } })).toBe(0.5);
  expect(await fetches(blade(15), { place: { lifestyle: "aristocratic" } })).toBe(5);
  expect(await fetches(treasure, { place: { lifestyle: "wretched" } })).toBe(100);
});

test("vendors pay half, a quarter or a tenth, and up to a limit", async () => {
  const rules = VENDORS;
  for (const [degradation, gold] of [
    [0, 50],
    [1, 25],
    [9, 10],
  ])
    expect(await fetches(blade(100, { degradation }), { rules })).toBe(gold);
  expect(await refusal(fetches(blade(101), { rules }))).toMatch(/more than 100 gp/);
  const city = { rules, place: { size: "smallCity" } };
  expect(await fetches(blade(500), city)).toBe(250);
  expect(await refusal(fetches(blade(501), city))).toMatch(/more than 500 gp/);
  expect(await fetches(blade(100), { rules }, { haggles: true }, 5, 20)).toBe(70);
  expect(await fetches(blade(200), city, { haggles: true }, 9)).toBe(100);
});

test.each([
  ["tradeGoods", 100],
  ["gems", 95],
  ["art", 70],
  ["alliedCoin", 100],
  ["neutralCoin", 90],
  ["hostileCoin", 80],
])("vendors take %s at %i in the hundred", async (sort, gold) =>
  expect(await fetches(treasure, { rules: VENDORS }, { sort })).toBe(gold),
);

test("gems are haggled over once at DC 10, and art three times at DC 15, for a d20 each success", async () => {
  const haggled = (sort, ...dice) => fetches(treasure, { rules: VENDORS }, { sort, haggles: true }, ...dice);
  expect([await haggled("gems", 9), await haggled("gems", 10, 4)]).toEqual([95, 99]);
  expect([await haggled("art", 14, 14, 14), await haggled("art", 15, 14, 15, 4, 7)]).toEqual([70, 81]);
});

test.each([
  ["Gambeson", {}, 50],
  ["Gambeson", { wear: 1 }, 25],
  ["Gambeson", { upkeep: "broken" }, 10],
  ["Healer's Kit", {}, 50],
  ["Healer's Kit", { uses: 1 }, 25],
  ["Crowbar", {}, 50],
  ["Crowbar", { broken: true }, 25],
])("vendors take a %s with %j at %i in the hundred", async (name, state, gold) =>
  expect(await fetches(worth(100, state, name), { rules: VENDORS })).toBe(gold),
);

test("even a city's vendors take nothing broken that is worth over 100 gp", async () => {
  const city = { rules: VENDORS, place: { size: "smallCity" } };
  expect(await refusal(fetches(blade(101, { degradation: 9 }), city))).toMatch(/more than 100 gp/);
});

test("the stores sell into the common purse, once, and Undo brings them back", async () => {
  const { table, group, act } = market({ stores: [worth(3, { quantity: 5 }), thing("Mule")] });
  const before = table.snapshot();
  const sale = { from: "stores", item: "Crowbar", quantity: 2, stack: 5 };
  const cards = [await act("sellWare", sale), await act("sellWare", { from: "stores", item: "Mule" })];
  expect(await refusal(act("sellWare", sale))).toMatch(/only 3 left/);
  expect([copperOf(table, group), group.data.items.length]).toEqual([466, 2]);
  for (const card of cards.toReversed()) await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("nothing is sold for nothing, with things in it, or twice", async () => {
  expect(await refusal(fetches(worth(0.02)))).toMatch(/copper piece/);
  expect(await refusal(fetches(worth(0)))).toMatch(/no price/);
  const { act } = market({ gear: [thing("Pouch"), worth(3, { container: "Pouch" })] });
  expect(await refusal(act("sellWare", { item: "Pouch" }))).toMatch(/Empty the Pouch/);
  await act("sellWare", { item: "Crowbar" });
  expect(await refusal(act("sellWare", { item: "Crowbar" }))).toMatch(/no longer there/);
});
