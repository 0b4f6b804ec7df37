import { describe, expect, test } from "vitest";
import { blankContactData } from "../../../../src/rules/persona/data.ts";
import { offersFor } from "../../../../src/rules/world/market/offers.ts";
import { refusal } from "../../support/index.js";
import { copperOf } from "../support.js";
import { DAY, GP, market, PLAIN, thing, worth } from "./support.js";

describe("vendors", () => {
  async function paid(gold, place, input, ...dice) {
    const wares = { Bar: worth(gold) };
    const { table, hero, act } = market({ rules: { ...PLAIN, vendors: true }, place, wares, copper: 20_000 * GP });
    await act("buyWare", { ware: "Bar", ...input }, ...dice);
    return 20_000 - copperOf(table, hero) / GP;
  }

  test("ask half where goods abound, and half again where they are scarce", async () => {
    expect([await paid(100, { supply: "abundant" }), await paid(100, { supply: "scarce" })]).toEqual([50, 150]);
  });

  test("stock goods up to 100 gp in a town, and 500 gp in a city", async () => {
    expect(await refusal(paid(101))).toMatch(/never/);
    expect(await paid(500, { size: "smallCity" })).toBe(500);
    expect(await refusal(paid(501, { size: "metropolis" }))).toMatch(/never/);
  });

  test.each([
    ["open", 15, 100],
    ["grey", 17, 150],
    ["black", 20, 200],
  ])("on the %s market haggle at DC %i, from %i in the hundred", async (channel, dc, price) => {
    const deal = (...dice) => paid(100, { underworld: "black" }, { channel, haggles: true }, ...dice);
    expect([await deal(dc - 1), await deal(dc, 10)]).toEqual([price, price * 0.9]);
  });

  test("name in a price's working only what changes it", () => {
    const { table, group } = market({ rules: { ...PLAIN, vendors: true }, place: { underworld: "grey" } });
    const offers = offersFor(table.stage, group.item("Ford"), worth(1));
    expect(offers.map(({ factors }) => factors.map(({ percent }) => percent))).toEqual([[], [150]]);
  });

  test("do not haggle with one who cannot pay the asking price", async () => {
    const { act } = market({ rules: { ...PLAIN, vendors: true }, wares: { Bar: worth(100) }, copper: 99 * GP });
    expect(await refusal(act("buyWare", { ware: "Bar", haggles: true }, 20, 20))).toMatch(/cannot pay 100 gp/);
  });

  test("sell no love potion, even on the black market", async () => {
    const wares = { Philter: thing("Philter of Love"), Growth: thing("Potion of Growth") };
    const rules = { ...PLAIN, vendors: true, "magical-item-prices": true };
    const { table, hero, act } = market({ rules, place: { underworld: "black" }, wares, copper: 1000 * GP });
    expect(await refusal(act("buyWare", { ware: "Philter", channel: "black" }))).toMatch(/No shop has/);
    await act("buyWare", { ware: "Growth", channel: "black" });
    expect(copperOf(table, hero)).toBe(500 * GP);
  });

  test("keep hidden markets only where the GM has put them, and up to a limit", async () => {
    expect(await refusal(paid(1, { underworld: "grey" }, { channel: "black" }))).toMatch(/in that way/);
    for (const [channel, most, price] of [
      ["grey", 2000, 3000],
      ["black", 8000, 16_000],
    ]) {
      expect(await paid(most, { underworld: "black" }, { channel })).toBe(price);
      expect(await refusal(paid(most + 1, { underworld: "black" }, { channel }))).toMatch(/worth more than/);
    }
  });
});

describe("the search for magic", () => {
  const wares = { Charm: worth(0, { rarity: "uncommon" }), Relic: worth(0, { rarity: "rare" }) };
  const seek = (act, die, choices) => act("undertake", { activity: "findSeller", choices }, die);

  test.each([
    [5, undefined],
    [6, 1],
    [10, 1],
    [11, 2],
    [20, 2],
    [21, 3],
    [30, 3],
    [31, 4],
    [40, 4],
    [41, 5],
  ])("with a total of %i finds rarity %s", async (total, terms) => {
    const { hero, act, town } = market({ rules: { "buy-magic": true } });
    if (total <= 21) await seek(act, total - 1);
    else {
      // +10 for Charisma, +2 for proficiency and +10 for the money.
      hero.system.abilities.cha.value = 30;
      hero.system.skills.per.value = 1;
      await seek(act, total - 22, { searchOutlays: 10 });
    }
    expect(town().leads[0]?.terms).toBe(terms);
  });

  test("gains at most +10, sells one item, and is undone exactly", async () => {
    const { table, hero, act } = market({ rules: { "buy-magic": true }, wares, copper: 2000 * GP });
    const before = table.snapshot();
    const search = await seek(act, 10, { searchWeeks: 6, searchOutlays: 8 });
    const buy = (ware, quantity) => act("buyWare", { ware, channel: "seller", quantity });
    expect(await refusal(buy("Relic"))).toMatch(/no price/);
    expect(await refusal(buy("Charm", 2))).toMatch(/no more than 1/);
    const bought = await buy("Charm");
    expect(copperOf(table, hero)).toBe(700 * GP);
    expect(await refusal(buy("Charm"))).toMatch(/no price/);
    for (const card of [bought, search]) await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("needs its rule, its money and a settlement, and its seller goes with the rule", async () => {
    const rules = { "buy-magic": true };
    expect(await refusal(seek(market().act, 1))).toMatch(/Buying Magic Items/);
    expect(await refusal(seek(market({ rules, copper: 0 }).act, 1))).toMatch(/cannot pay 100 gp/);
    expect(await refusal(seek(market({ rules, place: { here: false } }).act, 1))).toMatch(/no settlement/);
    const { table, act } = market({ rules, wares });
    await seek(act, 15);
    await table.setRules({});
    expect(await refusal(act("buyWare", { ware: "Charm", channel: "seller" }))).toMatch(/no price/);
  });
});

describe("illegal goods", () => {
  const den = (dealer) =>
    market({ rules: { "illegal-goods": true }, place: { dealer, protection: 12 }, wares: { Bar: worth(500) } });

  test("a dealer costs 25 gp and a check against the Protection Level", async () => {
    const { table, hero, act, town } = den("none");
    const before = table.snapshot();
    expect(await refusal(act("undertake", { activity: "meetDealer" }))).toMatch(/knows no dealer/);
    const failed = await act("undertake", { activity: "findDealer" }, 11);
    expect([town().dealer, copperOf(table, hero)]).toEqual(["none", 975 * GP]);
    await table.undo(failed);
    expect(table.snapshot()).toEqual(before);
    await act("undertake", { activity: "findDealer" }, 12);
    expect(town().dealer).toBe("found");
  });

  test("a friendly contact finds one for nothing", async () => {
    const fence = {
      _id: "fence",
      name: "Jorun",
      type: "contact",
      system: { ...blankContactData(), relationship: "friendly" },
    };
    const { table, hero, act, town } = market({ rules: { "illegal-goods": true }, gear: [fence] });
    const { text } = await act("undertake", { activity: "findDealer", choices: { underworldContact: "fence" } });
    expect([town().dealer, copperOf(table, hero), text]).toEqual([
      "found",
      1000 * GP,
      expect.stringContaining("Jorun"),
    ]);
  });

  test.each([
    [[12, 11, 11], 1000],
    [[12, 11, 12], 750],
    [[12, 12, 12], 500],
  ])("with rolls of %j, what is never for sale costs %i gp, once", async (dice, gold) => {
    const { table, hero, act, town } = den("found");
    await act("undertake", { activity: "meetDealer" }, ...dice);
    await act("buyWare", { ware: "Bar", channel: "dealer" });
    expect([copperOf(table, hero), town().dealer]).toEqual([(1000 - gold) * GP, "known"]);
    expect(await refusal(act("buyWare", { ware: "Bar", channel: "dealer" }))).toMatch(/in that way/);
  });

  test("a regular has advantage on one check, and three failures lose the dealer", async () => {
    const { table, act, town } = den("known");
    const meet = (...dice) => act("undertake", { activity: "meetDealer", choices: { easierCheck: "per" } }, ...dice);
    await meet(1, 1, 12, 1);
    expect(town().leads).toMatchObject([{ terms: 200 }]);
    await table.passTime(DAY);
    await meet(1, 1, 1, 1);
    expect(town()).toMatchObject({ dealer: "none", leads: [] });
  });
});
