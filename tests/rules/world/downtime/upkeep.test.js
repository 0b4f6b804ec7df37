import { describe, expect, test } from "vitest";
import { runWeeklyRisks } from "../../../../src/rules/world/downtime/risks.ts";
import { dueWithin } from "../../../../src/rules/world/downtime/upkeep.ts";
import { ada, bandit } from "../../support/creatures.js";
import { refusal } from "../../support/english.js";
import { d4, d6, d8, d10, d20, d100 } from "../../support/script.js";
import { copperOf, playOn, purse } from "../support.js";
import { homeOf, inTown, resident, seedFor } from "./support.js";

const RICH = 1_000_000;

async function costOf(days, home, options) {
  const { table, seats, pass } = inTown([resident(RICH, home)], options);
  await pass(days);
  return RICH - copperOf(table, seats[0]);
}

describe("upkeep", () => {
  test.each([
    ["wretched", 6],
    ["squalid", 20],
    ["poor", 40],
    ["modest", 160],
    ["comfortable", 320],
    ["wealthy", 780],
    ["aristocratic", 2300],
  ])("a %s day costs %i cp", async (lifestyle, daily) => expect(await costOf(7, { lifestyle })).toBe(7 * daily));

  test.each([
    ["wretched", 112],
    ["squalid", 224],
    ["poor", 560],
    ["comfortable", 1344],
    ["wealthy", 2240],
    ["aristocratic", 5600],
  ])("a Modest week among the %s costs %i cp", async (community, week) =>
    expect(await costOf(7, {}, { community })).toBe(week),
  );

  test("nobody lives more than three lifestyles above the community", async () => {
    expect(await costOf(7, { lifestyle: "aristocratic" }, { community: "squalid" })).toBe(448);
  });

  test.each([
    ["partner", 1680],
    ["small", 2240],
    ["large", 4480],
  ])("a family of size %s makes a Modest week %i cp, while its rule is on", async (family, week) => {
    expect(await costOf(7, { family }, { rules: { "family-expenses": true } })).toBe(week);
    expect(await costOf(7, { family })).toBe(1120);
  });

  test("seven single days cost what a week does, to the copper", async () => {
    const { table, seats, pass } = inTown([resident(100, { lifestyle: "wretched" })], { community: "wretched" });
    for (let day = 1; day < 7; day++) await pass(1);
    expect(copperOf(table, seats[0])).toBe(100);
    await pass(1);
    expect(copperOf(table, seats[0])).toBe(96);
  });

  test("living cheaply on the day of the bill does not cheapen the days before it", async () => {
    const { table, seats, pass } = inTown([resident(2000)]);
    expect((await pass(6)).text).toContain("9 gp, 6 sp goes on this week's bill");
    homeOf(seats[0]).lifestyle = "wretched";
    await pass(1);
    expect(copperOf(table, seats[0])).toBe(2000 - 966);
  });

  test("follows the silver standard", async () => {
    expect(await costOf(7, {}, { rules: { "silver-standard": true } })).toBe(112);
  });

  test("is foreseen by whole weeks, with the days that are on the bill already", () => {
    const { table, company, seats } = inTown([resident(0, { days: 6, accrued: 100 })]);
    const due = (days) => dueWithin(table.rules, company.data, seats[0].data, days);
    expect([1, 7, 8].map(due)).toEqual([260, 260, 260 + 1120]);
  });

  test("is kept in a household, which each character is given once", async () => {
    const { table, company, seats } = inTown([ada(), bandit({ gear: [] })]);
    for (let time = 0; time < 2; time++) await table.do("openHouseholds", { party: company });
    expect(seats.map(({ data }) => data.items.map(({ type }) => type))).toEqual([["household"], []]);
  });

  test("an NPC pays nothing, nor does anybody with the rule off", async () => {
    const { table, seats, pass } = inTown([bandit(purse(5000))]);
    await pass(7);
    expect(copperOf(table, seats[0])).toBe(5000);
    expect(await costOf(7, {}, { rules: { "realistic-lifestyle": false } })).toBe(0);
  });

  test("the old-school prices run from nothing to 70 gp a week, anywhere", async () => {
    const options = { rules: { lifestyle: true }, community: "wealthy" };
    expect(await costOf(7, { lifestyle: "wretched" }, options)).toBe(0);
    expect(await costOf(7, { lifestyle: "aristocratic" }, options)).toBe(7000);
  });

  test("dues join the bill every 30 days", async () => {
    const rules = { assets: true };
    expect(await costOf(28, { dues: 500 }, { rules })).toBe(4 * 1120);
    expect(await costOf(35, { dues: 500 }, { rules })).toBe(5 * 1120 + 500);
    expect(await costOf(35, { dues: 500 })).toBe(5 * 1120);
  });
});

describe("a week that cannot be paid", () => {
  test("is refused, with who is short by how much, and changes nothing", async () => {
    const { table, pass } = inTown([resident(2000, {}, { hurtTo: 3 }), ada({ name: "Bram" })]);
    const before = table.snapshot();
    expect(await refusal(pass(14))).toContain("Ada is 2 gp, 4 sp short, Bram is 22 gp, 4 sp short");
    expect([table.snapshot(), table.now]).toEqual([before, 0]);
  });

  test("can fall to the common purse, as far as that goes", async () => {
    const { table, company, seats, pass } = inTown([resident(1000)], { copper: 200 });
    expect((await pass(7, { shortfall: "common" })).text).toContain("The common purse paid 1 gp, 2 sp");
    expect([copperOf(table, seats[0]), copperOf(table, company)]).toEqual([0, 80]);
    expect(await refusal(pass(7, { shortfall: "common" }))).toContain("Ada is 10 gp, 4 sp short");
  });

  test("can lower the lifestyle, a step a week and no further than Wretched", async () => {
    const { seats, pass } = inTown([resident(1000)]);
    expect((await pass(7, { shortfall: "lower" })).text).toContain("sinks to a Poor lifestyle");
    await pass(28, { shortfall: "lower" });
    expect(homeOf(seats[0])).toMatchObject({ lifestyle: "wretched", debt: 0, wanting: true });
  });

  test("can become a debt, which is repaid as far as the purse goes", async () => {
    const { table, seats, pass } = inTown([resident(1000)]);
    const [seat] = seats;
    const repay = () => table.do("undertake", { actor: seat, activity: "repayLivingDebt" });
    expect(await refusal(repay())).toContain("owes no upkeep");
    expect((await pass(14, { shortfall: "debt" })).text).toContain("Could not pay 12 gp, 4 sp");
    expect(homeOf(seat)).toMatchObject({ lifestyle: "modest", debt: 1240 });
    expect(await refusal(repay())).toContain("purse is empty");
    seat.system.currency.gp = 10;
    const before = table.snapshot();
    const cards = await repay();
    expect([homeOf(seat).debt, copperOf(table, seat)]).toEqual([240, 0]);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });
});

describe("weekly risks", () => {
  function risk(lifestyle, community, dice, rules = {}, gear = []) {
    const { table, seats } = inTown([resident(0, {}, { gear, con: 10 })], {
      rules: { "lifestyle-risks": true, ...rules },
    });
    const run = (play) => runWeeklyRisks(play, play.creature("Ada"), lifestyle, community);
    return playOn(table, run, { dice }).then(({ text }) => ({ text, seat: seats[0] }));
  }
  const escaped = (face) => [d20(face), d6(1), d20(15)].flat();

  test.each([
    ["modest", "wretched", 8, {}],
    ["modest", "squalid", 3, {}],
    ["modest", "poor", 2, {}],
    ["wretched", "modest", 1, {}],
    ["wretched", "wealthy", 3, { poverty: true }],
    ["squalid", "wretched", 2, { poverty: true }],
  ])("a %s life among the %s meets misfortune up to %i (%j)", async (lifestyle, community, top, rules) => {
    expect((await risk(lifestyle, community, escaped(top), rules)).text).toContain("unharmed");
    expect((await risk(lifestyle, community, [d20(top + 1)].flat(), rules)).text).toBe("");
  });

  test("the Comfortable run none, nor does anybody among them", async () => {
    expect((await risk("comfortable", "wretched", [])).text).toBe("");
    expect((await risk("wretched", "comfortable", [])).text).toBe("");
  });

  test.each([
    [1, "Injured (Dexterity", [d10(10)], 10],
    [2, "Exploited (Intelligence", [d4(4), d4(3)], 7],
    [3, "Indentured (Wisdom", [d6(6)], 6],
    [4, "Beaten (Strength", [d6(1)], 1],
    [5, "Sick (Constitution", [d8(8)], 8],
    [6, "Prison (Charisma", [d10(9)], 9],
  ])("misfortune %i is %s), failed on a 14", async (face, name, dice, days) => {
    const { text, seat } = await risk("poor", "poor", [d20(1), d6(face), d20(14), ...dice].flat());
    expect(text).toContain(name);
    expect(seat.system.conditions).toMatchObject([{ key: "occupied", endsAt: days * 86_400 }]);
  });

  test("are run on the seventh single day, and the days lost come off the plan", async () => {
    const home = { plan: { activity: "socialize" } };
    const { seats, pass } = inTown([resident(RICH, home)], { rules: { "lifestyle-risks": true } });
    const dice = seedFor([20, 1], [6, 3], [20, 2], [6, 4]);
    for (let day = 1; day < 7; day++) expect((await pass(1, { dice })).text).not.toContain("Indentured");
    expect((await pass(1, { dice })).text).toContain("Days of unpaid labor: 4");
    expect((await pass(6)).text).toContain("Could do nothing else for 4 days");
    expect(seats[0].system.persona.socialDays).toBe(9);
  });

  test.each([
    ["wretched", 40],
    ["squalid", 30],
    ["poor", 20],
    ["modest", 10],
    ["comfortable", 5],
    ["wealthy", 2],
    ["aristocratic", 1],
  ])("an old-school %s week wears a weapon up to %i on a d100", async (lifestyle, top) => {
    const wearAt = async (face) => {
      const { seat } = await risk(
        lifestyle,
        "wealthy",
        [d100(face)].flat(),
        { lifestyle: true, "weapon-degradation": true },
        ["Dagger"],
      );
      return seat.item("Dagger").system.degradation;
    };
    expect([await wearAt(top), await wearAt(top + 1)]).toEqual([1, 0]);
  });

  test("a die picks the weapon that wears, and none does without the old-school rule", async () => {
    const gear = ["Dagger", "Mace"];
    const rules = { lifestyle: true, "weapon-degradation": true };
    const { seat } = await risk("wealthy", "wealthy", [...d100(1), { faces: 2, result: 2 }], rules, gear);
    expect(gear.map((name) => seat.item(name).system.degradation)).toEqual([0, 1]);
    expect((await risk("wealthy", "wealthy", [], { ...rules, lifestyle: false }, gear)).text).toBe("");
  });
});
