import { describe, expect, test } from "vitest";
import { PROCEDURES } from "../../../../src/rules/procedures.ts";
import { english, refusal } from "../../support/index.js";
import { trading } from "../business/support.js";
import { copperOf, settlement } from "../support.js";
import { DAY, GP, market, PLAIN, worth } from "./support.js";

const wares = { Bar: worth(20), Dear: worth(500), Pin: worth(0.01), Free: worth(0), Blade: worth(15, {}, "Longsword") };
const shop = (options) => market({ wares, ...options });
const BAR = { ware: "Bar" };

describe("availability", () => {
  test("a miss is remembered for as many days as it fell short", async () => {
    const { table, act } = shop();
    expect(await refusal(act("buyWare", BAR))).toMatch(/nobody has asked/);
    expect((await act("seekWare", BAR, 9)).text).toMatch(/DC 12.*asking again: 3/s);
    table.now = 3 * DAY - 1;
    for (const kind of ["seekWare", "buyWare"]) expect(await refusal(act(kind, BAR))).toMatch(/next try: 1/);
    table.now += 1;
    await act("seekWare", BAR, 13);
    expect(await refusal(act("seekWare", BAR))).toMatch(/can be had already/);
    expect((await act("buyWare", BAR)).text).toMatch(/Buys Crowbar in Ford for 20 gp/);
  });

  test.each([
    [2, "unwilling"],
    [3, "rival"],
    [5, "legal"],
  ])("an exact match is for sale, with a complication (%i)", async (result, outcome) => {
    const { table, act, town } = shop();
    const before = table.snapshot();
    await table.undo(await act("seekWare", BAR, 12, { faces: 6, result }));
    expect(table.snapshot()).toEqual(before);
    await act("seekWare", BAR, 12, { faces: 6, result });
    await act("buyWare", BAR);
    expect(town().finds).toMatchObject([{ outcome }]);
  });

  test("DC 1 needs no roll, DC 20 allows one, and DC 21 none", async () => {
    await shop().act("buyWare", { ware: "Pin" });
    expect(await refusal(shop({ place: { size: "village" } }).act("buyWare", { ware: "Pin" }))).toMatch(
      /nobody has asked/,
    );
    expect(await refusal(shop().act("seekWare", { ware: "Dear" }))).toMatch(/never for sale/);
    expect((await shop({ wares: { Dear: worth(420) } }).act("seekWare", { ware: "Dear" }, 1)).text).toMatch(/DC 20/);
  });

  test("the DC goes by the price here, and not by the silver standard", async () => {
    const { act } = shop({ place: { lifestyle: "wealthy" }, rules: { "silver-standard": true } });
    expect((await act("seekWare", BAR, 20)).text).toMatch(/DC 11/);
    expect((await act("buyWare", BAR)).text).toMatch(/for 4 gp/);
  });

  test("the card shows a miss as bad, an exact match as a warning and a find as good", async () => {
    const toneOf = async (...dice) => (await shop().act("seekWare", BAR, ...dice)).notes.at(-1).tone;
    expect([await toneOf(11), await toneOf(12, { faces: 6, result: 1 }), await toneOf(13)]).toEqual([
      "bad",
      "warning",
      "good",
    ]);
  });

  test("a find stands for 30 days, and for that make alone", async () => {
    const { table, act } = shop();
    await act("seekWare", { ware: "Blade" }, 20);
    expect(await refusal(act("buyWare", { ware: "Blade", masterwork: 1 }))).toMatch(/nobody has asked/);
    table.now = 30 * DAY - 1;
    await act("buyWare", { ware: "Blade" });
    table.now += 1;
    expect(await refusal(act("buyWare", { ware: "Blade" }))).toMatch(/nobody has asked/);
  });

  test("nobody asks after what has no price, or while the rule is off", async () => {
    expect(await refusal(shop().act("seekWare", { ware: "Free" }))).toMatch(/no price/);
    expect(await refusal(shop({ rules: PLAIN }).act("seekWare", BAR))).toMatch(/Buying Items/);
  });

  test("another settlement knows nothing of it", async () => {
    const { table, group, act } = shop({ stores: [settlement("Mill", { here: false })] });
    await act("seekWare", BAR, 20);
    expect(await refusal(table.do("moveParty", { actor: group, settlement: "Nowhere" }))).toMatch(/settlement/);
    expect((await table.do("moveParty", { actor: group, settlement: "Mill" })).text).toContain("Mill");
    expect(await refusal(act("buyWare", BAR))).toMatch(/nobody has asked/);
    expect(await refusal(act("buyWare", { ...BAR, settlement: "Ford" }))).toMatch(/moved on to Mill/);
    await table.do("moveParty", { actor: group });
    expect(await refusal(act("seekWare", BAR))).toMatch(/in the wilds/);
  });
});

describe("a purchase", () => {
  test("goes from either purse to any pack, and is undone exactly", async () => {
    const { table, hero, bo, group, act } = shop({ rules: PLAIN, common: 100 * GP });
    const before = table.snapshot();
    const cards = [
      await act("buyWare", { ...BAR, quantity: 3, purse: "common", to: bo }),
      await act("buyWare", { ...BAR, to: group }),
      await act("buyWare", { ware: "Blade", masterwork: 1 }),
      await act("buyWare", { ware: "Mule", quantity: 2 }),
    ];
    expect([copperOf(table, group), copperOf(table, hero)]).toEqual([40 * GP, (1000 - 20 - 215 - 16) * GP]);
    expect([bo.item("Crowbar").system.quantity, hero.item("Longsword").system.masterwork]).toEqual([3, 1]);
    expect(group.data.items.map(({ name }) => name)).toEqual(["Ford", "Crowbar", "Mule", "Mule"]);
    expect(cards[0].lines.at(-1)).toMatch(/^Receives .*Crowbar/);
    expect(cards[2].lines).toEqual(["Buys Longsword, masterwork +1 in Ford for 215 gp"]);
    for (const card of cards.toReversed()) await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("takes nothing from the request but the item's UUID", async () => {
    const { table, hero, act } = shop({ rules: PLAIN });
    await act("buyWare", { ...BAR, source: worth(0.01), price: 1 });
    expect(copperOf(table, hero)).toBe(980 * GP);
  });

  test("rounds a lot once", async () => {
    const { act } = market({ rules: { ...PLAIN, "silver-standard": true }, wares: { Nail: worth(0.05) } });
    expect((await act("buyWare", { ware: "Nail", quantity: 20 })).text).toMatch(/for 1 sp/);
  });

  test.each([
    [{ quantity: 51 }, /cannot pay 1020 gp/],
    [{ purse: "common" }, /Party cannot pay/],
    [{ quoted: 1 }, /price is now 20 gp/],
    [{ held: 5 }, /just changed/],
    [{ ware: "Nothing" }, /No shop has/],
    [{ ware: "Free" }, /no price/],
    [{ masterwork: 1 }, /cannot be had as masterwork/],
    [{ channel: "black" }, /in that way/],
    [{ haggles: true }, /no haggling/],
    [{ ware: "Mule", quantity: 21 }, /no more than 20/],
    [{ to: "Nobody" }, /./],
  ])("%j is refused, and changes nothing", async (input, why) => {
    const { table, act } = shop({ rules: PLAIN });
    const before = table.snapshot();
    expect(await refusal(act("buyWare", { ...BAR, ...input }))).toMatch(why);
    expect(table.snapshot()).toEqual(before);
  });

  test("cannot be undone once the goods are gone", async () => {
    const { table, hero, act } = shop({ rules: PLAIN });
    const card = await act("buyWare", BAR);
    table.creatures.get(hero.id).items = [];
    expect(await refusal(table.undo(card))).toMatch(/Ada/);
    expect(copperOf(table, hero)).toBe(980 * GP);
  });

  test("of a staff brings its powers, and its sale takes them away", async () => {
    const { hero, act } = market({ rules: { ...PLAIN, "magical-item-prices": true }, copper: 60_000 * GP });
    await act("buyWare", { ware: "Staff of Fire" });
    expect(hero.data.items.length).toBeGreaterThan(1);
    await act("sellWare", { item: hero.item("Staff of Fire")._id });
    expect(hero.data.items).toEqual([]);
  });
});

describe("an order", () => {
  const DEAR = { ware: "Dear", channel: "order" };

  test("needs the GM's leave, and is only for what is never there", async () => {
    expect(await refusal(shop().act("buyWare", DEAR))).toMatch(/take orders/);
    expect(await refusal(shop({ place: { takesOrders: true } }).act("buyWare", { ...DEAR, ...BAR }))).toMatch(
      /in that way/,
    );
  });

  test("is paid now, and collected once after a week for each point over 20", async () => {
    const { table, hero, act, town } = shop({ place: { takesOrders: true, size: "village" } });
    const before = table.snapshot();
    const placed = await act("buyWare", DEAR);
    const order = { order: town().orders[0].id, ware: "Dear" };
    expect([copperOf(table, hero), hero.data.items]).toEqual([500 * GP, []]);
    table.now = 14 * DAY - 1;
    expect(await refusal(act("collectOrder", order))).toMatch(/not ready/);
    table.now += 1;
    expect(await refusal(act("collectOrder", { ...order, ware: "Blade" }))).toMatch(/no longer open/);
    const collected = await act("collectOrder", order);
    expect(hero.item("Crowbar").system.quantity).toBe(1);
    expect(await refusal(act("collectOrder", order))).toMatch(/no longer open/);
    expect(await refusal(table.undo(placed))).toMatch(/Ford/);
    await table.undo(collected);
    await table.undo(placed);
    expect(table.snapshot()).toEqual(before);
  });

  test("of a masterwork arrives as one", async () => {
    const { table, hero, act, town } = shop({ place: { takesOrders: true }, copper: 3000 * GP });
    const placed = await act("buyWare", { ware: "Blade", masterwork: 2, channel: "order" });
    expect(english(PROCEDURES.get("buyWare").title(placed.steps[0].input))).toBe("Order");
    table.now = town().orders[0].due;
    await act("collectOrder", { order: town().orders[0].id, ware: "Blade" });
    expect(hero.item("Longsword").system.masterwork).toBe(2);
  });

  test("is refused where 50 are open", async () => {
    const orders = Array.from({ length: 50 }, (_, index) => ({ id: `order${index}` }));
    expect(await refusal(shop({ place: { takesOrders: true, orders } }).act("buyWare", DEAR))).toContain("50");
  });

  test("keeps its settlement on the list until it is refunded", async () => {
    const { table, hero, group, act, town } = shop({ place: { takesOrders: true } });
    const ford = { actor: group, settlement: "Ford" };
    await act("buyWare", DEAR);
    expect(await refusal(table.do("moveParty", ford))).toMatch(/there already/);
    expect(await refusal(table.do("removeSettlement", ford))).toMatch(/Move the party/);
    const left = await table.do("moveParty", { actor: group });
    expect(await refusal(table.do("removeSettlement", ford))).toMatch(/still has orders/);
    await table.undo(left);
    const cancel = () => act("cancelOrder", { order: town().orders[0].id });
    await table.undo(await cancel());
    expect(copperOf(table, hero)).toBe(500 * GP);
    await cancel();
    expect(copperOf(table, hero)).toBe(1000 * GP);
    await table.do("moveParty", { actor: group });
    const before = table.snapshot();
    const removed = await table.do("removeSettlement", ford);
    expect(group.data.items).toEqual([]);
    await table.undo(removed);
    expect(table.snapshot()).toEqual(before);
  });
});

describe("a service", () => {
  const GUIDE = { service: "service guide" };

  test("is rolled again for the next DC's price, which is then paid once", async () => {
    const { table, hero, act } = shop();
    const before = table.snapshot();
    const cards = [await act("seekService", { name: "Guide", copper: 20 * GP }, 5)];
    expect(await refusal(act("seekService", { name: "guide", copper: 1 }))).toMatch(/next try: 7/);
    expect(await refusal(act("hireService", GUIDE))).toMatch(/not to be had/);
    cards.push(await act("raiseOffer", { ...GUIDE, offer: 20 * GP }, 5));
    expect(await refusal(act("raiseOffer", { ...GUIDE, offer: 20 * GP }))).toMatch(/no longer stands/);
    cards.push(await act("raiseOffer", GUIDE, 13), await act("hireService", GUIDE));
    expect(copperOf(table, hero)).toBe(940 * GP);
    expect(await refusal(act("hireService", GUIDE))).toMatch(/no longer stands/);
    for (const card of cards.toReversed()) await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("takes no offer past DC 21, and none while the rule is off", async () => {
    const { table, act } = shop();
    await act("seekService", { name: "Guide", copper: 420 * GP }, 5);
    expect((await act("raiseOffer", GUIDE, 5)).text).toMatch(/Offers 500 gp/);
    expect(await refusal(act("raiseOffer", GUIDE))).toMatch(/change nothing/);
    expect(await refusal(act("seekService", { name: "Sage", copper: 500 * GP }))).toMatch(/never/);
    await table.setRules(PLAIN);
    for (const kind of ["seekService", "raiseOffer", "hireService"])
      expect(await refusal(act(kind, { ...GUIDE, name: "Sage", copper: 1 }))).toMatch(/Buying Items/);
  });

  test("at DC 1 is found with no roll", async () => {
    const { act, town } = shop();
    await act("seekService", { name: "Guide", copper: 1 });
    expect(town().finds).toMatchObject([{ outcome: "found" }]);
  });

  test.each([
    [false, 1],
    [true, 20],
  ])("of 20 gp, magical %s, costs %i gp among the poor under the silver standard", async (magical, gold) => {
    const { table, hero, act } = shop({ place: { lifestyle: "poor" }, rules: { "silver-standard": true } });
    await act("seekService", { name: "Guide", copper: 20 * GP, magical }, 20);
    await act("hireService", GUIDE);
    expect(copperOf(table, hero)).toBe((1000 - gold) * GP);
  });
});

test("a settlement stays on the list while a business stands in it", async () => {
  const { table, band, order } = await trading();
  const remove = () => table.do("removeSettlement", { actor: band, settlement: "Ford" });
  await table.do("moveParty", { actor: band });
  expect(await refusal(remove)).toBe("The Boar stands in Ford. Close or sell it first.");
  await order("closeBusiness");
  await remove();
  expect(band.data.items).toEqual([]);
});
