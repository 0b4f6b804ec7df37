import { describe, expect, test } from "vitest";
import { DAY } from "../../../../src/rules/core/clock.ts";
import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import { blankContactData } from "../../../../src/rules/persona/data.ts";
import { gamble } from "../../../../src/rules/world/pastimes/gambling.ts";
import { research } from "../../../../src/rules/world/pastimes/research.ts";
import { english } from "../../support/english.js";
import { d4, d6, d10, d20 } from "../../support/script.js";
import { inTown, resident } from "../downtime/support.js";
import { atLeisure, faction } from "./support.js";

/** Each is against DC 15. */
const games = (...rolls) => rolls.map((roll) => [d10(5, 5), d20(roll)]);
const contactsOf = (seat) => seat.data.items.filter(({ type }) => type === "contact");
const preparationOf = (table, { id }) => gaugesOf(table.stage.find(id), table.rules)[0];

describe("gambling", () => {
  const gambler = (options) => atLeisure("gambling", "gamble", options);

  test.each([
    [[14, 14, 14], -10_000],
    [[15, 14, 14], -5000],
    [[14, 15, 15], 2500],
    [[15, 15, 15], 5000],
  ])("rolls of %j change the purse by %i copper", async (rolls, copper) => {
    const { undertake, gain } = gambler();
    expect((await undertake({}, games(...rolls))).text).toContain(
      `${copper > 0 ? "wins" : "loses"} ${Math.abs(copper) / 100} gp`,
    );
    expect(gain()).toBe(copper);
  });

  test("each game has its own skill and its own DC of 5 + 2d10", async () => {
    const { text } = await gambler().undertake({}, d10(1, 1), d20(7), d10(10, 10), d20(20), d10(2, 3), d20(9));
    expect(text).toMatch(/Insight.*DC 7.*Deception.*DC 25.*Intimidation.*DC 10.*1 of 3/s);
  });

  test("cheating is at DC 13, 18 and 23, and adds a d4 for each success", async () => {
    const { undertake, gain } = gambler({ dex: 16 });
    const dice = [d20(10, 13), d4(4, 4), games(7), d20(15, 17), d4(1), games(14), d20(20, 1), d4(2), games(13)];
    const { text } = await undertake({ stake: "1000", gamesCheated: 3 }, dice);
    expect(text).toMatch(/DC 13.*DC 18.*DC 23/s);
    expect(gain()).toBe(50_000);
  });

  test("one who fails both checks loses the stake and plays no more; an accomplice gives advantage", async () => {
    const { undertake, gain } = gambler();
    const cards = await undertake({ gamesCheated: 2, accomplice: "Bram" }, d20(12, 3, 1, 12));
    expect(cards.sum("Cheating").edges).toEqual(["Helped by Bram"]);
    expect(cards.text).toContain("Caught cheating");
    expect(english(cards.notes.find(({ detail }) => detail).detail)).toContain("for Bram too");
    expect(gain()).toBe(-10_000);
  });

  test("no game waits for a button, so a loser cannot leave the card unfinished", async () => {
    const { table, hero, gain } = gambler();
    const lost = [
      { faces: 10, result: 9 },
      { faces: 10, result: 9 },
      { faces: 20, result: 2 },
    ];
    await table.do("undertake", { actor: hero, activity: "gamble" }, { hold: true, dice: [...lost, ...lost, ...lost] });
    expect(gain()).toBe(-10_000);
  });

  test("its terms name each sum, and the DC of each cheat", () => {
    const terms = gamble.preview({ stage: gambler().table.stage, choices: { stake: "200", gamesCheated: 2 } });
    expect(terms.map((line) => english(line)).join(" ")).toMatch(/100 gp.*50 gp.*100 gp.*200 gp.*DC 13, 18\./);
  });

  test("the stake follows the silver standard", async () => {
    const { undertake, gain } = gambler({ rules: { "silver-standard": true } });
    await undertake({}, games(1, 1, 1));
    expect(gain()).toBe(-1000);
  });

  test("a stake that is not held, or is over 1,000 gp, is refused", async () => {
    await gambler({ copper: 9999 }).expectRefusal({}, "takes 100 gp");
    await gambler().expectRefusal({ stake: "1100" }, "Stake");
  });
});

describe("carousing", () => {
  const reveler = (options) => atLeisure("carousing", "carouse", { cha: 12, ...options });

  test.each([
    [5, "hostile", 0],
    [11, "neutral", 0],
    [15, "neutral", 0],
    [16, "friendly", 0],
    [20, "friendly", 0],
    [21, "veryFriendly", 1],
  ])("a total of %i makes a %s contact", async (total, relationship, owes) => {
    const { undertake, hero } = reveler();
    await undertake({}, d20(total - 1, 2), d6(2));
    expect(contactsOf(hero)).toMatchObject([
      { name: "Berrin", system: { relationship, owes, role: "Fence", home: "Town" } },
    ]);
  });

  test.each([
    ["lower", 6, 2500],
    ["middle", 10, 10_000],
    ["upper", 10, 50_000],
  ])("the %s class on a total of %i gives only days in company, for %i copper", async (socialClass, total, copper) => {
    const { undertake, hero, gain } = reveler();
    await undertake({ socialClass, nobleAccess: true }, d20(total - 1));
    expect([contactsOf(hero), gain(), hero.system.persona.socialDays]).toEqual([[], -copper, 5]);
  });

  test("a new contact never has an old one's name", async () => {
    const gear = [{ _id: "old", name: "Berrin", type: "contact", system: blankContactData() }];
    const { undertake, hero } = reveler({ gear });
    await undertake({}, d20(15), { faces: 19, result: 2 }, d6(2));
    expect(contactsOf(hero).filter(({ name }) => name !== "Berrin")).toHaveLength(1);
  });

  test("it needs the money, a free slot, and for the upper class a way in", async () => {
    const gear = ["a", "b"].map((name) => ({ _id: name, name, type: "contact", system: blankContactData() }));
    await reveler({ copper: 2499 }).expectRefusal({}, "takes 25 gp");
    await reveler({ gear }).expectRefusal({}, "no free contact slot");
    await reveler().expectRefusal({ socialClass: "upper" }, "access to the local nobility");
  });
});

describe("renown", () => {
  const member = (standing) => atLeisure("renown", "gainRenown", { cha: 14, gear: [faction(standing)] });

  test.each([
    [11, 0],
    [12, 1],
    [21, 1],
    [22, 2],
  ])("a total of %i earns %i", async (total, renown) => {
    const { undertake, hero } = member({ rank: 4 });
    const { text } = await undertake({}, d20(total - 2));
    expect(text.includes("toward rank 5")).toBe(renown > 0);
    expect(hero.item("Lamplighters").system).toMatchObject({ rank: 4, renown });
  });

  test.each([
    [3, { rank: 4, renown: 4, requirementMet: true }],
    [4, { rank: 5, renown: 0, requirementMet: false }],
  ])("rank 5 takes five points: one more than %i", async (renown, after) => {
    const { undertake, hero } = member({ rank: 4, renown });
    await undertake({}, d20(10));
    expect(hero.item("Lamplighters").system).toMatchObject(after);
  });

  test("it needs a faction, its requirement, and a rank to rise to", async () => {
    await atLeisure("renown", "gainRenown").expectRefusal({}, "Faction");
    await member({ requirementMet: false }).expectRefusal({}, "asks for rank 1");
    await member({ rank: 20 }).expectRefusal({}, "no higher rank");
  });
});

describe("a profession", () => {
  test.each([
    ["DC 12", "light", [12, 11, 12], 2, 0],
    ["two failures in a row", "steady", [11, 11, 12, 12, 12], 3, 1],
    ["three failures end it", "hard", [11, 12, 11, 12, 11], 2, 0],
    ["a natural 20 is two successes", "light", [20, 12, 12], 4, 0],
    ["a natural 1 is two failures", "hard", [1, 12, 11], 1, 1],
    ["no success", "hard", [2, 2, 2], 0, 1],
    ["a hard week", "hard", Array(7).fill(12), 7, 0],
  ])("%s", async (_, workload, rolls, successes, exhaustion) => {
    const { undertake, hero, gain } = atLeisure("profession", "practiceProfession");
    const { text } = await undertake({ workload }, d20(...rolls));
    expect([gain(), hero.exhaustion]).toEqual([successes * 300, exhaustion]);
    expect(text).toContain(successes > 0 ? `Earns ${successes * 3} gp` : "Earns nothing");
    expect(text.includes("Three failures")).toBe(workload === "hard" && rolls.length < 7);
  });

  test("a trained tool adds its proficiency", async () => {
    const { undertake, gain } = atLeisure("profession", "practiceProfession", {
      copper: 0,
      system: { traits: { tools: ["smith"] } },
    });
    await undertake({ livelihood: "smith" }, d20(10, 9, 10));
    expect(gain()).toBe(600);
  });

  test("beating the DC by 10, and not by 9, gives advantage on the next check alone", async () => {
    const { undertake, gain } = atLeisure("profession", "practiceProfession", { str: 16 });
    await undertake({ livelihood: "str", workload: "steady" }, d20(18, 19), d20(2, 9), d20(9, 9));
    expect(gain()).toBe(1500);
  });
});

describe("research", () => {
  const scholar = (int = 16) => atLeisure("research", "research", { int });
  const trolls = { researchSubject: "Trolls" };

  test.each([
    [[7], undefined],
    [[8, 8], 1],
    [[8, 9, 9], 2],
    [[8, 9, 10], 3],
  ])("with Intelligence +3, rolls of %j give %s points", async (rolls, points) => {
    const { undertake, table, hero } = scholar();
    await undertake(trolls, d20(...rolls));
    expect(preparationOf(table, hero)?.value).toBe(points);
  });

  test("a library gives advantage, and a companion its proficiency", async () => {
    const cards = await scholar(8).undertake({ ...trolls, inLibrary: true, fieldExpert: "Bram" }, d20(1, 8));
    expect(cards.sum("Analysis").total).toBe(12);
    expect(cards.text).toContain("1 of 1 points");
  });

  test("points stop at 1 + Intelligence, and are lost to a new subject", async () => {
    const { undertake, table, hero, expectRefusal } = scholar();
    await undertake(trolls, d20(15, 15, 15));
    await table.passTime(DAY);
    await undertake({ researchSubject: "trolls" }, d20(15));
    expect(preparationOf(table, hero)).toMatchObject({ value: 4, note: "Trolls" });
    await table.passTime(DAY);
    await expectRefusal(trolls, "as prepared for Trolls");
    const doing = { stage: table.stage, actor: hero.data, choices: { researchSubject: "The marsh" } };
    expect(english(research.preview(doing).at(-1))).toContain("Trolls (4) would be lost");
    await undertake(doing.choices, d20(15, 2));
    expect(preparationOf(table, hero)).toMatchObject({ value: 1, note: "The marsh" });
  });

  test.each(["", " ", "x".repeat(61)])("the subject %j is refused", (researchSubject) =>
    scholar().expectRefusal({ researchSubject }, "needs a foe or a danger"),
  );

  test("a point adds 1d4 to a roll, comes back with Undo, and is idle while the rule is off", async () => {
    const { undertake, table, hero } = scholar(10);
    await undertake(trolls, d20(15));
    const save = () => table.do("test", { actor: hero, test: { kind: "save", ability: "wis" } }, { dice: d20(9) });
    const cards = await save();
    await table.twist(cards, "Preparation", { dice: d4(3) });
    expect([cards.sum("Wisdom").total, preparationOf(table, hero)]).toEqual([12, undefined]);
    const unprepared = await save();
    expect(() => table.twist(unprepared, "Preparation")).toThrow("No card offers");
    await table.undo(cards);
    expect(preparationOf(table, hero).value).toBe(1);
    await table.setRules({});
    const idle = await save();
    expect(() => table.twist(idle, "Preparation")).toThrow("No card offers");
  });

  test("points are spent one at a time, and never on a death save", async () => {
    const { undertake, table, hero } = scholar();
    await undertake(trolls, d20(15, 15, 15));
    const cards = await table.do("test", { actor: hero, test: { kind: "save", ability: "wis" } }, { dice: d20(9) });
    await table.twist(cards, "Preparation", { dice: d4(3) });
    expect(preparationOf(table, hero).value).toBe(2);
    await table.setRules({ research: true, injuries: false });
    await table.damage(hero, 30, "psychic");
    const dying = await table.do("deathSave", { actor: hero }, { dice: d20(9) });
    expect(dying.steps.flatMap(({ twists }) => twists).map(({ label }) => english(label))).not.toContain("Preparation");
  });

  test("one point cannot be spent on two cards", async () => {
    const { undertake, table, hero } = scholar(10);
    await undertake(trolls, d20(15));
    const save = () => table.do("test", { actor: hero, test: { kind: "save", ability: "wis" } }, { dice: d20(9) });
    const [first, second] = [await save(), await save()];
    await table.twist(first, "Preparation", { dice: d4(3) });
    await table.twist(second, "Preparation");
    expect(second.sum("Wisdom").total).toBe(9);
  });

  test("a point turns a miss into a hit", async () => {
    const { undertake, table, hero } = scholar(10);
    await undertake(trolls, d20(15));
    const cards = await table.attack(hero, "unarmed", "Bram", { dice: d20(6) });
    await table.twist(cards, "Preparation", { dice: d4(2) });
    expect(table.stage.find("Bram").system.attributes.hp.value).toBeLessThan(30);
  });
});

describe.each([
  ["gambling", "gamble", 5, {}, games(15, 15, 15), /of 3 games/],
  ["carousing", "carouse", 5, {}, [d20(16, 1), d6(1)], /New contact/],
  ["renown", "gainRenown", 5, {}, d20(12), /Rises to rank 1/],
  ["profession", "practiceProfession", 5, {}, d20(12, 2, 2), /Earns \d/],
  ["research", "research", 1, { researchSubject: "Trolls" }, d20(15), /Prepared for Trolls/],
])("%s", (rule, activity, days, choices, dice, news) => {
  const gear = [faction()];

  test("is off by default", () => atLeisure("contacts", activity, { gear }).expectRefusal(choices, /\boff\b/));

  test("occupies its days, is not done twice, and is undone exactly", async () => {
    const { undertake, table, hero, expectRefusal } = atLeisure(rule, activity, { gear });
    const before = table.snapshot();
    const cards = await undertake(choices, dice);
    expect(cards.text).toMatch(news);
    expect(hero.system.conditions.find(({ key }) => key === "occupied").endsAt).toBe(days * DAY);
    await expectRefusal(choices, "earlier work takes");
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  test("is played and undone as a plan for downtime", async () => {
    const planner = resident(1_000_000, { plan: { activity, choices } }, { gear, int: 16 });
    const { table, pass } = inTown([planner], { rules: { [rule]: true } });
    const before = table.snapshot();
    const cards = await pass(56);
    expect(cards.text).toMatch(news);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });
});
