import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeCopper, earn, pay, priceOf } from "../../../src/rules/world/money.ts";
import { ada, camp, english } from "../support/index.js";
import { copperOf, party, playOn, purse } from "./support.js";

const coins = fc.record(Object.fromEntries(["pp", "gp", "ep", "sp", "cp"].map((coin) => [coin, fc.nat(30)])));

describe("money", () => {
  it("pays gold in gold, and leaves the small change alone", async () => {
    const [table, hero] = camp(ada({ system: { currency: { gp: 20, sp: 50, cp: 90 } } }));
    await playOn(table, (play) => pay(play, play.creature(hero.id), 500, "spent"));
    expect(table.stage.find(hero.id).system.currency).toMatchObject({ gp: 15, sp: 50, cp: 90 });
  });

  it("takes from the second purse only what the first lacks", async () => {
    const [table, hero, band] = camp(ada(purse(130)), party(["Ada"], { copper: 1000 }));
    await playOn(table, (play) => pay(play, [play.creature(hero.id), play.creature(band.id)], 200, "spent"));
    expect([copperOf(table, hero), copperOf(table, band)]).toEqual([0, 930]);
  });

  it("refuses a price that is a copper too high, and changes nothing", async () => {
    const [table, hero] = camp(ada(purse(199)));
    const paying = playOn(table, (play) => pay(play, play.creature(hero.id), 200, "spent"));
    await expect(paying).rejects.toThrow("cannotAfford");
    expect(copperOf(table, hero)).toBe(199);
  });

  it("neither makes nor loses a copper, whatever the coins, and undoes to the same coins", () =>
    fc.assert(
      fc.asyncProperty(coins, fc.nat(100), fc.nat(5000), async (currency, percent, wage) => {
        const [table, hero] = camp(ada({ system: { currency } }), { keepSilentCards: true });
        const [held, before] = [copperOf(table, hero), table.snapshot()];
        const price = Math.floor((held * percent) / 100);
        const cards = await playOn(table, (play) => {
          pay(play, play.creature(hero.id), price, "spent");
          earn(play, play.creature(hero.id), wage, "earned");
        });
        expect(copperOf(table, hero)).toBe(held - price + wage);
        await table.undo(cards);
        expect(table.snapshot()).toEqual(before);
      }),
      { seed: 8, numRuns: 60 },
    ));

  it("asks a tenth for what is paid in silver, and never nothing", () => {
    const rules = { tuning: { paidInSilver: ["goods"] } };
    expect([1500, 10, 1, 0].map((price) => priceOf(rules, price, "goods"))).toEqual([150, 1, 1, 0]);
    expect(priceOf(rules, 1500, "magic")).toBe(1500);
  });

  it("is written in coins, a loss with its sign", () => {
    expect([0, 5, -200].map((copper) => english(describeCopper(copper)))).toEqual(["0 cp", "5 cp", "−2 gp"]);
  });
});
