import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DAY } from "../../../../src/rules/core/clock.ts";
import { buildRuleset } from "../../../../src/rules/registry.ts";
import { netOfEntry } from "../../../../src/rules/world/business/books.ts";
import { fundBusiness } from "../../../../src/rules/world/business/managing.ts";
import {
  askingPrice,
  gradeFigures,
  LEAST_GRADE,
  PERMITS,
  permitFee,
} from "../../../../src/rules/world/business/tables.ts";
import { bandit, d20, d100, english, item, refusal } from "../../support/index.js";
import { copperOf, purse, seed } from "../support.js";
import { GP, inTown, trading } from "./support.js";

const rules = buildRuleset();
const INN = { name: "The Boar", kind: "inn", grade: 3 };

describe("the book's tables", () => {
  it.each([
    [1, 2.5, 160, 15, 2, 0, 1.5, 0],
    [2, 5, 400, 20, 3, 1, 1, 0.2],
    [3, 10, 800, 25, 3, 2, 2, 0.4],
    [4, 20, 2000, 50, 4, 3, 3, 0.6],
    [5, 80, 4000, 50, 4, 3, 4, 0.8],
    [6, 120, 8000, 80, 4, 4, 8, 1],
    [7, 160, 20_000, 125, 5, 5, 12, 1.2],
    [8, 320, 50_000, 250, 5, 6, 16, 1.5],
    [9, 640, 100_000, 500, 6, 8, 20, 2],
  ])("grade %i", (grade, expenses, cost, workdays, skill, hands, master, hand) => {
    const money = Object.entries({ expenses, cost, master, hand }).map(([key, gold]) => [key, Math.round(gold * GP)]);
    expect(gradeFigures(rules, grade)).toEqual({ workdays, skill, hands, ...Object.fromEntries(money) });
  });

  it("permits, from a homestead to a metropolis", () => {
    const column = (key) => Object.values(PERMITS).map((row) => row[key]);
    expect(column("maxGrade")).toEqual([3, 4, 5, 5, 6, 7, 8, 9]);
    expect(column("dc")).toEqual([undefined, undefined, undefined, 10, 12, 15, 20, 25]);
    expect(column("fee")).toEqual([0, 0, 1, 2, 5, 10, 15, 20].map((gold) => gold * GP));
    expect(column("builders")).toEqual([2, 3, 4, 5, 8, 12, 16, 20]);
  });

  it("the least grade of each kind", () => {
    expect(LEAST_GRADE).toEqual({ farm: 1, shop: 1, inn: 3, stage: 3, caravan: 3 });
  });

  it("all follow the silver standard", () => {
    const silver = buildRuleset({ "silver-standard": true });
    expect(gradeFigures(silver, 3)).toMatchObject({ expenses: 100, cost: 8000, master: 20, hand: 4 });
    expect(permitFee(silver, { size: "smallTown" }, 3)).toBe(60);
  });

  it.each([
    ["wealthy", "successful", 1600],
    ["wealthy", "struggling", 960],
    ["wealthy", "failing", 800],
    ["squalid", "failing", 80],
  ])("a grade 3 business where people are %s, and it is %s, costs %i gp", (lifestyle, health, gold) => {
    expect(askingPrice(rules, { lifestyle }, 3, health)).toBe(gold * GP);
  });
});

describe("founding", () => {
  it("pays the permit by the grade, then the base cost, and opens when the workdays are done", async () => {
    const { table, band, order, held, pass } = inTown();
    await order("foundBusiness", INN, { dice: [d20(8)] });
    expect(copperOf(table, band)).toBe((1000 - 6 - 800) * GP);
    await pass(4);
    expect(held()).toMatchObject({ state: "building", workdays: 5 });
    expect((await pass(1)).lines).toEqual(["The Boar opens its doors."]);
    expect(held()).toMatchObject({
      state: "open",
      settledAt: 5 * DAY,
      ledger: [{ kind: "begun" }, { kind: "opened" }],
    });
  });

  it("needs a member to apply, and its rule", async () => {
    const { band, order } = inTown();
    await expect(order("foundBusiness", { ...INN, actor: band })).rejects.toThrow("needsApplicant");
    const off = inTown({ rules: { "running-a-business": false } });
    await expect(off.order("foundBusiness", INN)).rejects.toThrow("ruleIsOff");
  });

  it("keeps a permit that is won when the money has gone, until a purse can pay", async () => {
    const { table, member, band, order, held, pass } = inTown({ gold: 806, hero: purse(800 * GP) });
    await order("foundBusiness", INN, { dice: [d20(7)] });
    await pass(7);
    await order("retryPermit", { bribes: true }, { dice: [d20(8)] });
    expect(held().state).toBe("planned");
    await expect(order("retryPermit")).rejects.toThrow("alreadyDone");
    await order("buildBusiness", { ownPurse: true });
    expect([held().state, copperOf(table, band), copperOf(table, member)]).toEqual(["building", 797 * GP, 0]);
  });

  it("can be spared by buying one at the asking price", async () => {
    const { table, band, order, held } = inTown();
    await order("buyBusiness", { ...INN, health: "struggling" });
    expect([copperOf(table, band), held()]).toMatchObject([600 * GP, { state: "open", ledger: [{ kind: "bought" }] }]);
  });

  it("needs no permit in the wilds", async () => {
    const { table, band, order } = inTown({ town: null });
    expect((await order("foundBusiness", INN)).text).not.toContain("permit");
    expect(copperOf(table, band)).toBe(200 * GP);
  });

  it("waits a week after a refusal, and then takes half the fee in bribes or has disadvantage", async () => {
    const { table, band, order, held, pass } = inTown();
    await order("foundBusiness", INN, { dice: [d20(7)] });
    await expect(order("retryPermit")).rejects.toThrow("permitTooSoon");
    await pass(7);
    await order("retryPermit", {}, { dice: [d20(20, 7)] });
    expect([held().state, copperOf(table, band)]).toEqual(["unlicensed", 994 * GP]);
    await pass(7);
    await order("retryPermit", { bribes: true }, { dice: [d20(8)] });
    expect([held().state, copperOf(table, band)]).toEqual(["building", 191 * GP]);
  });

  it("refuses what cannot be paid, an inn below grade 3, and a second click", async () => {
    const { table, order } = inTown({ gold: 805 });
    const before = table.snapshot();
    await expect(order("foundBusiness", INN)).rejects.toThrow("cannotAfford");
    await expect(order("foundBusiness", { ...INN, grade: 2 })).rejects.toThrow("gradeTooLow");
    expect(table.snapshot()).toEqual(before);
    await order("foundBusiness", { ...INN, kind: "farm", grade: 1 }, { dice: [d20(8)] });
    await expect(order("foundBusiness", { ...INN, kind: "farm", grade: 1 })).rejects.toThrow("alreadyDone");
  });

  it("is undone whole", async () => {
    const { table, order } = inTown();
    const before = table.snapshot();
    await table.undo(await order("foundBusiness", INN, { dice: [d20(8)] }));
    expect(table.snapshot()).toEqual(before);
  });

  it("upgrades for the next grade's cost and workdays, and trades meanwhile", async () => {
    const { table, band, order, held, pass } = await trading({ gold: 2000 });
    await order("buildBusiness");
    await expect(order("buildBusiness")).rejects.toThrow("nothingToBuild");
    await pass(10, { dice: [d20(10)] });
    expect([copperOf(table, band), held().grade, held().hands, held().account]).toEqual([0, 4, 3, -280]);
  });
});

describe("a week of grade 3: 10 gp in expenses, 2 gp for the master and 4 sp for each of two hands", () => {
  it.each([
    [4, -2000 - 200],
    [5, -1000 - 240],
    [9, -1000 - 240],
    [10, -280],
    [14, -280],
    [15, 500 - 280],
    [19, 500 - 280],
    [20, 1000 - 280],
    [24, 1000 - 280],
    [25, 2000 - 380],
    [29, 2000 - 380],
    [30, 3000 - 480],
  ])("a roll of %i leaves %i cp", async (total, copper) => {
    const masterBonus = total < 20 ? 3 : 12;
    const { held, pass } = await trading({ changes: { masterBonus } });
    await pass(7, { dice: [d20(total - masterBonus)] });
    expect(held().account).toBe(copper);
  });

  it.each([
    ["a master short of the skill", { changes: { masterBonus: 2 } }],
    ["a grade above the settlement's", { grade: 4, town: { size: "homestead" } }],
    ["slack trade", { changes: { trade: "slack" } }],
  ])("has disadvantage for %s", async (_, options) => {
    const { held, pass } = await trading(options);
    await pass(7, { dice: [d20(19, 8)] });
    expect(held().ledger.at(-1).roll).toBe(8 + held().masterBonus);
  });

  it.each([
    [{ on: "expenses", percent: 10 }, 3, 10, 100],
    [{ on: "none", percent: 10 }, 3, 17, 0],
    [{ on: "profits", percent: 10 }, 3, 10, 0],
    [{ on: "profits", percent: 10 }, 3, 17, 100],
    [{ on: "profits", percent: 10, rising: true }, 5, 16, 1200],
  ])("is taxed %o", async (tax, grade, die, copper) => {
    const { held, pass } = await trading({ grade, town: { tax } });
    await pass(7, { dice: [d20(die)] });
    expect(
      Math.abs(
        held()
          .ledger.at(-1)
          .parts.find(({ key }) => key === "tax")?.copper ?? 0,
      ),
    ).toBe(copper);
  });

  it("has advantage for brisk trade", async () => {
    const { held, pass } = await trading({ changes: { trade: "brisk" } });
    await pass(7, { dice: [d20(2, 12)] });
    expect(held().ledger.at(-1).roll).toBe(15);
  });

  it.each([
    [1, "lost 22 gp", "bad", { expenses: -1000, losses: -1000, master: -200 }],
    [17, "made 7 gp, 2 sp", "good", { expenses: -1000, takings: 2000, master: -200, hands: -80 }],
  ])("on a die of %i is told as %s, and booked part by part", async (die, words, tone, parts) => {
    const { held, pass } = await trading();
    const cards = await pass(7, { dice: [d20(die)] });
    expect([cards.text, cards.notes.at(-1).tone]).toEqual([expect.stringContaining(`The Boar ${words}`), tone]);
    expect(held().ledger.at(-1).parts).toEqual(Object.entries(parts).map(([key, copper]) => ({ key, copper })));
  });

  it("with too few hands is idle, and costs only its interest", async () => {
    const { held, pass } = await trading({ changes: { hands: 1, account: -1000, interest: 5 } });
    await pass(7);
    expect(held().ledger.at(-1)).toMatchObject({ kind: "idle", balance: -1050 });
  });

  it("loses up to a tenth of the base cost on a 1", async () => {
    const { held, pass } = await trading({ changes: { fortunes: true } });
    await pass(7, { dice: [d20(1), d100(100)] });
    expect(held().account).toBe(-2200 - 80 * GP);
  });

  it("earns the expenses again on a 20, and has advantage for one week", async () => {
    const { held, pass } = await trading({ changes: { fortunes: true } });
    await pass(21, { dice: [d20(20), d20(2, 8), d20(8)] });
    expect(held().account).toBe(2000 - 3 * 280);
  });

  it("pays a member who is its master, and rolls that member's skill", async () => {
    const { table, member, order, held, pass } = await trading({ hero: { skills: { per: 1 } } });
    await order("staffBusiness", { master: member, skill: "per", hands: 2, borrows: true });
    await pass(7, { dice: [d20(11)] });
    expect([copperOf(table, member), held().ledger.at(-1).roll]).toEqual([200, 15]);
  });

  it("loses an unpaid master after two weeks, and is then idle", async () => {
    const { held, pass } = await trading({ changes: { borrows: false } });
    await pass(7, { dice: [d20(8)] });
    expect(held().masterBonus).toBe(3);
    await pass(21, { dice: [d20(8)] });
    expect(held()).toMatchObject({ masterBonus: null, account: 0 });
  });

  it("loses its hands after four weeks unpaid", async () => {
    const { held, pass } = await trading();
    await pass(21, { dice: [d20(1, 1, 1)] });
    expect(held().hands).toBe(2);
    await pass(7, { dice: [d20(1)] });
    expect(held().hands).toBe(0);
  });

  it("keeps hands who are paid in between", async () => {
    const { held, pass } = await trading();
    await pass(35, { dice: [d20(1, 1, 1, 8, 1)] });
    expect(held()).toMatchObject({ hands: 2, handsUnpaid: 1 });
  });

  it.each([
    [-400 * GP + 281, "open"],
    [-400 * GP + 280, "requisitioned"],
  ])("from an account of %i cp is %s", async (account, state) => {
    const { held, pass } = await trading({ changes: { account } });
    await pass(7, { dice: [d20(8)] });
    expect(held().state).toBe(state);
  });

  it("pays interest on its debt", async () => {
    const { held, pass } = await trading({ changes: { account: -1000, interest: 5 } });
    await pass(7, { dice: [d20(8)] });
    expect(held().account).toBe(-1000 - 50 - 280);
  });
});

describe("the account", () => {
  it("takes a deposit once, gives back no more than it holds, and only on the spot", async () => {
    const { table, band, order, held } = await trading();
    await order("fundBusiness", { copper: 500, balance: 0 });
    await expect(order("fundBusiness", { copper: 500, balance: 0 })).rejects.toThrow("accountChanged");
    await expect(order("fundBusiness", { copper: -501, balance: 500 })).rejects.toThrow("cannotAfford");
    await expect(order("fundBusiness", { copper: 0, balance: 500 })).rejects.toThrow("nothingChosen");
    await order("fundBusiness", { copper: -199, balance: 500 });
    expect([held().account, copperOf(table, band)]).toEqual([301, 1000 * GP - 301]);
    expect(held().ledger.map(({ kind }) => kind)).toEqual(["bought", "deposit", "withdrawal"]);
    expect([1, -1].map((copper) => english(fundBusiness.title({ copper })))).toEqual(["Deposit", "Withdrawal"]);
    band.item("Ford").system.here = false;
    await expect(order("fundBusiness", { copper: 1, balance: 301 })).rejects.toThrow("businessElsewhere");
  });

  it("takes no money that the purse lacks, nor any once it is seized", async () => {
    const deposit = async (options) => (await trading(options)).order("fundBusiness", { copper: 1, balance: 0 });
    await expect(deposit({ gold: 0 })).rejects.toThrow("cannotAfford");
    await expect(deposit({ changes: { state: "requisitioned" } })).rejects.toThrow("businessLost");
  });

  it("goes to the purse when the business is sold, and so does its debt", async () => {
    const { table, band, order, held } = await trading({ changes: { account: -300 } });
    await order("closeBusiness", { price: 1000 });
    expect([held(), copperOf(table, band)]).toEqual([undefined, 1000 * GP + 700]);
    await expect(order("closeBusiness")).rejects.toThrow("missingEntry");
    const broke = await trading({ gold: 2, changes: { account: -300 } });
    await expect(broke.order("closeBusiness")).rejects.toThrow("cannotAfford");
    await broke.order("closeBusiness", { price: 150 });
    expect(copperOf(broke.table, broke.band)).toBe(50);
  });

  it("always equals its ledger, in whole copper, and a year is undone exactly", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 1e6 }), async (grade, dice) => {
        const town = { tax: { on: "profits", percent: 13, rising: true } };
        const { table, band, held } = await trading({ grade, town, changes: { fortunes: true, interest: 3 } });
        const before = table.snapshot();
        table.now = 364 * DAY;
        const cards = await table.do("settleBooks", { party: band }, seed(dice));
        expect(cards.text).toContain("The Boar");
        expect(Number.isInteger(held().account)).toBe(true);
        expect(held().ledger.reduce((total, entry) => total + netOfEntry(entry), 0)).toBe(held().account);
        await expect(table.do("settleBooks", { party: band }, seed(dice))).rejects.toThrow("nothingDue");
        await table.undo(cards);
        expect(table.snapshot()).toEqual(before);
      }),
      { seed: 8, numRuns: 12 },
    ));
});

describe("the staff", () => {
  const STAFF = { skill: "per", hands: 2 };

  it("has a master who is a member, or the best that is to be had in the town", async () => {
    const { table, member, order, held } = await trading();
    await expect(order("staffBusiness", { ...STAFF, master: table.add(bandit()) })).rejects.toThrow("noMember");
    await expect(order("staffBusiness", { ...STAFF, masterBonus: 8 })).rejects.toThrow("noSuchMaster");
    await order("staffBusiness", { ...STAFF, masterBonus: 7 });
    expect(held().masterBonus).toBe(7);
    await order("staffBusiness", { ...STAFF, master: member, masterBonus: 7 });
    expect(held()).toMatchObject({ master: "Ada", masterBonus: null });
  });

  it("goes by any other skill only with a subskill, whose bonus counts toward what the grade asks", async () => {
    const climbing = item("Climbing");
    const { member, order, held, pass } = await trading({ hero: { gear: [climbing], skills: { ath: 1 } } });
    const staff = { ...STAFF, master: member, skill: "ath" };
    await expect(order("staffBusiness", staff)).rejects.toThrow("notABusinessSkill");
    await order("staffBusiness", { ...staff, subskill: climbing._id });
    await pass(7, { dice: [d20(10)] });
    expect(held().ledger.at(-1).roll).toBe(10 + 2 + rules.masteries[climbing.system.mastery].bonus);
  });
});

describe("working for wages", () => {
  const apply = ({ table, member, band }, choices, script) =>
    table.do("undertake", { actor: member, party: band, activity: "workForWages", choices }, script);

  it("needs a settlement that has such a post", async () => {
    expect(await refusal(apply(inTown({ town: null }), {}))).toContain("settlement");
    for (const employerGrade of [1, 6]) expect(await refusal(apply(inTown(), { employerGrade }))).toContain("Ford");
  });

  it("gives up one post for another", async () => {
    const scene = inTown();
    const { table, member } = scene;
    for (const choices of [{ post: "hand" }, { post: "master", employerGrade: 1 }]) {
      await apply(scene, choices, { dice: [d20(20)] });
      await table.passTime(7 * DAY);
    }
    await apply(scene, { post: "master", employerGrade: 1 });
    expect(copperOf(table, member)).toBe(150);
  });

  it.each([
    ["hand", 8, 40],
    ["hand", 7, 0],
    ["master", 13, 200],
    ["master", 12, 0],
  ])("as a %s with a die of %i pays %i cp for the second week", async (post, die, copper) => {
    const scene = inTown();
    const { table, member } = scene;
    const work = (script) => apply(scene, { post }, script);
    await work({ dice: [d20(die)] });
    await expect(work()).rejects.toThrow("illegal");
    await table.passTime(7 * DAY);
    await work();
    expect(copperOf(table, member)).toBe(copper);
  });
});
