import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ACTIVITIES } from "../../../../src/rules/world/activities.ts";
import { planOf } from "../../../../src/rules/world/downtime/plans.ts";
import { earn, pay } from "../../../../src/rules/world/money.ts";
import { ada, item } from "../../support/creatures.js";
import { english, refusal } from "../../support/english.js";
import { trading } from "../business/support.js";
import { workshop } from "../crafts/support.js";
import { copperOf, purse, seed } from "../support.js";
import { homeOf, household, inTown, resident, seedFor } from "./support.js";

const RICH = 1_000_000;
const DAY = 86_400;
const FREE = { rules: { "realistic-lifestyle": false } };

describe("passing downtime", () => {
  test("heals, moves the clock, and is undone exactly", async () => {
    const hurt = ada({ ...purse(RICH), hurtTo: 4, exhaustion: 3, gear: ["Broken Ribs"] });
    const { table, seats, pass } = inTown([hurt], { rules: { "lifestyle-risks": true } });
    await table.setRules({});
    const before = table.snapshot();
    const cards = await pass(365);
    expect([seats[0].hp, seats[0].exhaustion, seats[0].injuries, table.now]).toEqual([30, 0, [], 365 * DAY]);
    expect(cards.text).toContain("Hit points: 4 → 30 of 30");
    expect(cards.text).toContain("Paid 582 gp, 4 sp in upkeep");
    expect(cards.lines.length).toBeLessThan(15);
    expect(cards.steps[0].changes.length).toBeLessThan(40);
    await table.undo(cards);
    expect([table.snapshot(), table.now]).toEqual([before, 0]);
  });

  test("one who works gets nights of rest, but no days toward an injury", async () => {
    const worker = resident(0, { plan: { activity: "socialize" } }, { hurtTo: 4, gear: ["Broken Ribs"] });
    const { table, seats, pass } = inTown([worker], FREE);
    await table.setRules(FREE.rules);
    await pass(20);
    expect([seats[0].hp, seats[0].item("Broken Ribs").system.rested]).toEqual([30, 0]);
  });

  test("wounds that the rules have set aside take none of a worker's Hit Dice", async () => {
    const worker = resident(0, { plan: { activity: "socialize" } }, { hurtTo: 4 });
    const { table, seats, pass } = inTown([worker], { rules: { ...FREE.rules, wounds: true } });
    await table.give(seats[0], "wounds", "slashing");
    await table.setRules({ ...FREE.rules, wounds: false });
    await pass(1);
    expect(seats[0].data.system.wounds.open).toHaveLength(1);
  });

  test("a week-long rest is put together from single days", async () => {
    const rules = { ...FREE.rules, "gritty-realism": true };
    const { seats, pass } = inTown([ada({ hurtTo: 1, hp: 300 })], { rules });
    for (let day = 1; day < 7; day++) await pass(1);
    expect(seats[0].hp).toBeLessThan(100);
    await pass(1);
    expect(seats[0].hp).toBe(300);
  });

  test("acts once for the day that the GM saw, and refuses a fight, too long a time, or its rule off", async () => {
    const { table, pass } = inTown([resident(RICH)]);
    await pass(7, { from: 0 });
    expect(await refusal(pass(7, { from: 0 }))).toContain("The clock has moved");
    expect(await refusal(pass(372))).toContain("371");
    table.startCombat();
    expect(await refusal(pass(1))).toContain("in a fight");
    expect(await refusal(inTown([ada()], { rules: { downtime: false } }).pass(1))).toContain("Downtime is off");
  });
});

describe("plans", () => {
  test("30 days in company bring a contact slot", async () => {
    const { seats, pass } = inTown([resident(0, { plan: { activity: "socialize" } })], FREE);
    expect((await pass(29)).text).not.toContain("Contact slots");
    expect((await pass(1)).text).toContain("Contact slots rise from 2 to 3");
    expect(seats[0].system.persona.socialDays).toBe(30);
  });

  test("training goes on until there is no more to learn, and says so", async () => {
    const subskill = item("Climbing");
    const plan = { activity: "train", choices: { studied: subskill._id, teacher: "master" } };
    const { table, seats, pass } = inTown(
      [resident(0, { plan }, { gear: [subskill], str: 20, skills: { ath: 2 } })],
      FREE,
    );
    const before = table.snapshot();
    const cards = await pass(365);
    expect(seats[0].item("Climbing").system.mastery).toBe("master");
    expect(cards.text).toMatch(/Train a subskill stopped on day \d+: there is no level above Master$/);
    expect(cards.text).not.toContain("toward");
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  test("a finished project ends its plan with no warning, and the rest of the time is rest", async () => {
    const { table, hero, group, act, project } = workshop("masterwork");
    const begun = await act("beginMasterwork", { pattern: "Longsword" });
    const { id, days } = project();
    hero.data.items.push(household({ plan: { activity: "workOnProject", choices: { project: id } } }));
    const pass = (days) => table.do("passDowntime", { party: group, days }, seed(1));
    const started = await pass(1);
    expect(await refusal(table.undo(begun))).toMatch(/later/);
    await table.undo(started);
    const { lines, text } = await pass(days + 4);
    expect(lines).toEqual(expect.arrayContaining([`Work on a project: ${days} days`, "Rest: 4 days"]));
    expect(text).not.toContain("stopped");
    expect(planOf(table.stage, group.data, hero.data).activity).toBe("rest");
  });

  test("a plan whose rule is off gives way to rest", async () => {
    const rules = { ...FREE.rules, contacts: false };
    const { seats, pass } = inTown([resident(0, { plan: { activity: "socialize" } }, { hurtTo: 1 })], { rules });
    expect((await pass(1)).text).toContain("Socialize stopped on day 1: The rule Contacts is off.");
    expect(seats[0].hp).toBe(30);
  });
});

describe("any activity that takes days", () => {
  // It stands in front of the one whose words it borrows.
  const trade = {
    id: "socialize",
    rule: "downtime",
    days: () => 5,
    run(play, { actor }) {
      earn(play, actor, 1, "earned");
      pay(play, actor, 101, "spent");
    },
  };
  beforeAll(() => void ACTIVITIES.unshift(trade));
  afterAll(() => void ACTIVITIES.shift());
  const trader = (copper, plan) => inTown([resident(copper, { plan: { activity: "socialize", ...plan } })], FREE);

  test("is repeated as often as it fits, and the days left over are kept", async () => {
    const { table, seats, pass } = trader(1000);
    const { text, notes } = await pass(13);
    expect(text).toContain("That cost 2 gp");
    expect(english(notes.find(({ detail }) => detail).detail)).toBe("3 of 5 days done");
    await pass(1);
    expect(copperOf(table, seats[0])).toBe(800);
    await pass(1);
    expect(copperOf(table, seats[0])).toBe(700);
  });

  test("starts afresh under a new plan", async () => {
    const { table, seats, pass } = trader(1000);
    await pass(4);
    homeOf(seats[0]).plan.id = "another";
    await pass(4);
    expect(copperOf(table, seats[0])).toBe(1000);
  });

  test("can be done only once", async () => {
    const { table, seats, pass } = trader(1000, { once: true });
    expect((await pass(20)).lines).toEqual(["20 days pass.", "Socialize: 5 days", "That cost 1 gp", "Rest: 15 days"]);
    expect(copperOf(table, seats[0])).toBe(900);
  });

  test("stops where it is refused, and leaves nothing half done", async () => {
    const { table, seats, pass } = trader(150);
    expect((await pass(20)).text).toContain("stopped on day 10: Ada cannot pay");
    expect(copperOf(table, seats[0])).toBe(50);
  });
});

describe("the party's accounts", () => {
  test("are booked on the way and told as totals, and a master's salary meets its upkeep", async () => {
    const { table, member, band, held } = await trading({
      changes: { master: "Ada", borrows: true },
      hero: { cha: 30, gear: [household({ lifestyle: "squalid" })] },
    });
    const before = table.snapshot();
    const cards = await table.do("passDowntime", { party: band, days: 28 }, seed(1));
    expect(held().ledger.filter(({ kind }) => kind === "week")).toHaveLength(4);
    expect(cards.lines.filter((line) => line.startsWith("The Boar"))).toHaveLength(1);
    expect(cards.text).toContain("Paid 5 gp, 6 sp in upkeep");
    const salary = -held()
      .ledger.flatMap(({ parts }) => parts)
      .reduce((sum, { key, copper }) => sum + (key === "master" ? copper : 0), 0);
    expect(copperOf(table, member)).toBe(salary - 560);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  const FOREMAN = { id: "hireling00000001", name: "Mason", kind: "skilled", modifier: 2, days: 1 };
  const week = ({ table, band }, die) => table.do("passDowntime", { party: band, days: 7 }, seed(seedFor([20, die])));

  test.each([
    [2, "The Boar lost 12 gp, 4 sp. Its account: −12 gp, 4 sp", "bad"],
    [17, "The Boar made 7 gp, 2 sp. Its account: 7 gp, 2 sp", "good"],
  ])("on a die of %i tell of the business, the salary and the wages", async (die, line, tone) => {
    const scene = await trading({ ...FREE, changes: { master: "Ada" }, hero: { cha: 16, ...purse(500) } });
    await scene.order("hire", { ...FOREMAN, keptOn: true });
    const { lines, notes } = await week(scene, die);
    expect(lines.slice(2)).toEqual(["Drew 2 gp in salary", line, "Paid 14 gp in wages"]);
    expect(notes.at(-2).tone).toBe(tone);
  });

  test("tell who has left, and nothing of a business that is idle", async () => {
    const scene = await trading({ ...FREE, changes: { hands: 0 } });
    await scene.order("hire", FOREMAN);
    expect((await week(scene, 1)).lines.slice(2)).toEqual(["Mason leaves the party's service."]);
  });
});
