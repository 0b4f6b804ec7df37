import { describe, expect, it } from "vitest";
import { DAY } from "../../../../src/rules/core/clock.ts";
import { d20, refusal } from "../../support/index.js";
import { seed } from "../support.js";
import { GP, inTown, trading } from "./support.js";

const DIGGERS = { id: "hireling00000001", name: "Diggers", kind: "laborer", days: 1, keptOn: true };
const OFF = { "running-a-business": false, "henchmen-and-hirelings": false };

describe("Undo", () => {
  it("does not pay a deposit out again once the business is closed", async () => {
    const { table, order } = await trading();
    const deposit = await order("fundBusiness", { copper: 50 * GP, balance: 0 });
    await order("closeBusiness");
    expect(await refusal(table.undo(deposit))).toMatch(/Undo the later step first/);
  });

  it("does not lose a deposit with the founding", async () => {
    const { table, order } = inTown();
    const founded = await order("foundBusiness", { name: "The Boar", kind: "inn", grade: 3 }, { dice: [d20(2)] });
    await order("fundBusiness", { copper: 50 * GP, balance: 0 });
    expect(await refusal(table.undo(founded))).toMatch(/a later card/);
  });

  it("does not lose later wages with the hiring", async () => {
    const { table, order, band } = inTown();
    const hired = await order("hire", DIGGERS);
    table.now += 3 * DAY;
    await table.do("settleBooks", { party: band }, seed(1));
    expect(await refusal(table.undo(hired))).toMatch(/a later card/);
  });
});

describe("time that does not count", () => {
  async function idle(goBy) {
    const scene = await trading();
    const { table, order, band, held } = scene;
    await order("hire", DIGGERS);
    held().workdays = 50;
    const books = () => [held().account, held().ledger, held().workdays, band.data.system.currency];
    const before = structuredClone(books());
    await goBy(scene);
    expect(await refusal(table.do("settleBooks", { party: band }, seed(1)))).toMatch(/up to date/);
    expect(books()).toEqual(before);
    expect(held().settledAt).toBe(28 * DAY);
  }

  it("is that which a party spends with the rules off", () =>
    idle(async ({ table, pass }) => {
      await table.setRules(OFF);
      await pass(30);
      await table.setRules({});
    }));

  it("is that which the GM skips", () =>
    idle(async ({ table, band }) => {
      table.now += 30 * DAY;
      expect((await table.do("settleBooks", { party: band, skips: true })).text).toContain("does not count");
    }));
});
