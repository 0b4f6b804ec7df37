import { expect, test } from "vitest";
import { weightOf } from "../../../../src/rules/inventory/load.ts";
import { arrange } from "../../../../src/rules/inventory/room.ts";
import { buildRuleset } from "../../../../src/rules/registry.ts";
import { search } from "../../../../src/rules/search.ts";
import { acquisitionDc, dcOfPrice } from "../../../../src/rules/world/market/acquisition.ts";
import { looseCoins } from "../../../../src/rules/world/market/coins.ts";
import { localFactors, scaled } from "../../../../src/rules/world/market/local-price.ts";
import { listingOf, lotOf } from "../../../../src/rules/world/market/prices.ts";
import { priceOf } from "../../../../src/rules/world/money.ts";
import { blankSettlementData, LIFESTYLES, SETTLEMENT_SIZES } from "../../../../src/rules/world/settlement.ts";
import { build, setting } from "../../advancement/support.js";
import { ada, camp, item } from "../../support/index.js";
import { GP, thing, worth } from "./support.js";

const place = (changes) => ({ ...blankSettlementData(), ...changes });
const SILVER = { "silver-standard": true };

test("each price in the book's table has its DC, and the closest row counts", () => {
  const gold = [
    1, 20, 40, 60, 80, 100, 180, 260, 340, 420, 500, 1400, 2300, 3200, 4100, 5000, 14e3, 23e3, 32e3, 50e3, 250e3,
  ];
  const prices = [1, 3, 5, 7, 9, 10, 30, 50, 70, 90, ...gold.map((each) => each * GP)];
  expect(prices.map(dcOfPrice)).toEqual(prices.map((_, index) => index + 1));
  expect([0.1, 1050, 1051, 950 * GP, 950 * GP + 1, 250e3 * GP + 1].map(dcOfPrice)).toEqual([1, 11, 12, 21, 22, 32]);
});

test("size and lifestyle move the DC", () => {
  const moved = (changes) => acquisitionDc(place(changes), GP).total - 11;
  expect(SETTLEMENT_SIZES.map((size) => moved({ size }))).toEqual([3, 2, 1, 0, -3, -6, -9, -12]);
  expect(LIFESTYLES.map((lifestyle) => moved({ lifestyle }))).toEqual([6, 4, 2, 0, -1, -2, -5]);
});

test("lifestyle sets prices, but a poor place lowers only everyday ones, and none moves magic or masterwork", () => {
  const here = (gold, outlay) => (lifestyle) =>
    scaled(gold, localFactors(buildRuleset(), place({ lifestyle }), { copper: gold * GP, outlay }));
  expect(LIFESTYLES.map(here(100, "goods"))).toEqual([10, 20, 50, 100, 120, 200, 500]);
  expect(["poor", "wealthy"].map(here(101, "goods"))).toEqual([101, 202]);
  for (const outlay of ["magic", "masterwork"]) expect(["poor", "wealthy"].map(here(50, outlay))).toEqual([50, 50]);
});

test("the silver standard turns 15 gp into 15 sp and 1 sp into 1 cp, but for what stays in gold", () => {
  const prices = (choices) =>
    ["goods", "masterwork", "mercenaries", "magic"].map((outlay) => priceOf(buildRuleset(choices), 1500, outlay));
  expect(prices({})).toEqual([1500, 1500, 1500, 1500]);
  expect(prices(SILVER)).toEqual([150, 150, 150, 1500]);
  const turned = { "magic-in-gold": false, "masterwork-in-gold": true, "mercenaries-in-gold": true };
  expect(prices({ ...SILVER, ...turned })).toEqual([150, 1500, 1500, 150]);
  expect(priceOf(buildRuleset(SILVER), 10, "goods")).toBe(1);
});

test("salvage is counted in copper under the silver standard", async () => {
  const broken = item("Longsword", { degradation: 9, price: { value: 20, denomination: "gp" } });
  const [table, hero] = camp(ada({ gear: [broken] }), { rules: SILVER });
  expect((await table.act(hero, "salvageWeapon", { item: "Longsword" })).text).toMatch(/worth 50 cp/);
});

test("a new character's gold arrives as silver under the silver standard", () => {
  const { gp } = build("fighter").system.currency;
  expect(gp).toBeGreaterThan(0);
  expect(build("fighter", 1, {}, { ...setting(SILVER), rules: buildRuleset(SILVER) }).system.currency).toMatchObject({
    gp: 0,
    sp: gp,
  });
});

test("masterwork adds 40% of the same bonus as magic", () => {
  const gold = (name, choices) => (masterwork) =>
    listingOf(buildRuleset(choices), worth(10, { masterwork }, name)).copper / GP;
  expect([0, 1, 2, 3].map(gold("Longsword"))).toEqual([10, 210, 2010, 20_010]);
  expect([1, 2, 3].map(gold("Gambeson"))).toEqual([2010, 20_010, 100_010]);
  expect(gold("Longsword", { "masterwork-weapons": false })(1)).toBe(10);
});

test("magic has a price by rarity only where the table allows it, and half that if it is used up", () => {
  const gold = (on, system) => listingOf(buildRuleset({ "magical-item-prices": on }), worth(0, system)).copper / GP;
  const rarities = ["common", "uncommon", "rare", "veryRare", "legendary", "artifact"];
  expect(rarities.map((rarity) => gold(true, { rarity }))).toEqual([100, 500, 5000, 50_000, 250_000, 0]);
  expect([gold(false, { rarity: "rare" }), gold(true, { rarity: "rare", consumable: true })]).toEqual([0, 2500]);
  expect(gold(true, { rarity: "rare", plainValue: 15 })).toBe(5015);
});

test("plain ammunition is priced by the score", () => {
  const arrow = (rarity) => ({ type: "ammunition", system: { rarity } });
  expect([arrow("mundane"), arrow("uncommon"), thing("Crowbar")].map(lotOf)).toEqual([20, 1, 1]);
});

test.each([
  ["cp", 282],
  ["sp", 241],
  ["ep", 168],
  ["gp", 131],
  ["pp", 118],
])("six pounds of real %s are %i coins, which a pouch holds", (coin, count) => {
  const { tuning } = buildRuleset({ coins: true });
  const holding = (coins) => ada({ system: { currency: { [coin]: coins } } });
  expect(weightOf(holding(count), tuning).total).toBeCloseTo(6, 1);
  const loose = (coins, gear) => looseCoins(holding(coins).system.currency, tuning.coinsAPound, arrange(gear, 10));
  expect([loose(0, []), loose(50, []), loose(51, []), loose(49 + count, [thing("Pouch")])]).toEqual([0, 0, 1, 0]);
  expect(loose(51 + count, [thing("Pouch")])).toBeGreaterThan(0);
});

test("a search needs every word, ignores accents, and puts first what begins so", () => {
  const shelf = [
    { name: "Bastard Sword", kind: "Weapon" },
    { name: "Plançon", kind: "Weapon" },
    { name: "Swordsman's Coat", kind: "Armor" },
  ];
  const names = (...asked) => search(shelf, ...asked).map(({ name }) => name);
  expect(names("SWORD")).toEqual(["Swordsman's Coat", "Bastard Sword"]);
  expect([names("plancon weap"), names("sword", "Weapon"), names("(.*").length]).toEqual([
    ["Plançon"],
    ["Bastard Sword"],
    3,
  ]);
});
