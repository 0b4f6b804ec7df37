import { expect, test } from "vitest";
import { brawlAc, brawlHitPoints, fatigueDc, fightLeft, isDrunk } from "../../../../src/rules/world/chases/brawler.ts";
import { camp, creature, d4, d20, english, refusal } from "../../support/index.js";
import { toneOf } from "../support.js";
import { expectExactUndo, turnOf, upNext } from "./support.js";

const take = turnOf("brawlTurn");

/** Ann punches at +5 for 4, and goes first. Bob has 10 brawl hit points and a brawl AC of 13. */
async function brawl(mugs = 0, own = {}) {
  const [table, ann, bob] = camp(creature("Ann", { str: 16, hp: 30, ...own }), creature("Bob", { hp: 30 }), {
    rules: { brawl: true },
  });
  const begun = await table.do("beginBrawl", { first: [ann], second: [bob], mugs }, { dice: d20(15, 5) });
  const annDoes = (deed, ...dice) => take(table, ann, dice, { deed, target: bob });
  const bobDoes = (deed, ...dice) => take(table, bob, dice, { deed, target: ann });
  return { table, ann, bob, begun, annDoes, bobDoes };
}

test.each([
  [8, 10, 12],
  [10, 10, 13],
  [16, 19, 16],
])("scores of %i give %i brawl hit points and an AC of %i", (score, hp, ac) => {
  const brawler = creature("Ann", { con: score, dex: score, gear: ["Chain Shirt"] });
  expect([brawlHitPoints(brawler).total, brawlAc(brawler).total]).toEqual([hp, ac]);
});

test("blows take brawl hit points only, a block halves one, and at 0 the brawl is won", async () => {
  const { table, bob, annDoes, bobDoes } = await brawl();
  await expectExactUndo(table, () => annDoes("punch", d20(8, 1)));
  const left = [];
  for (const dice of [d20(7), d20(8, 12), d20(8, 13)]) {
    await annDoes("punch", dice);
    await bobDoes("wait");
    left.push(fightLeft(bob.data));
  }
  expect(left).toEqual([10, 6, 4]);
  expect((await annDoes("improvise", d20(10, 1), d4(1))).lines.at(-1)).toBe("The challengers win the brawl");
  expect([bob.hp, bob.has("prone"), bob.risks]).toEqual([30, true, []]);
});

test("a critical gives one more action, which only a defender's own 20 can answer", async () => {
  const { table, ann, annDoes } = await brawl();
  await annDoes("punch", d20(20, 1));
  expect(upNext(table, ann)).toBe("Ann");
  expect((await annDoes("punch", d20(20))).waiting).toEqual([]);
  expect(upNext(table, ann)).toBe("Bob");
  const other = await brawl();
  await other.annDoes("punch", d20(20, 20));
  expect((await other.annDoes("punch", d20(10))).waiting[0]).toMatch(/Block/);
});

test.each([
  [8, 1, false],
  [8, 2, true],
  [14, 3, false],
  [14, 4, true],
])("with Constitution %i, after %i mugs, drunk is %s", async (con, mugs, drunk) => {
  const { table, ann } = await brawl(mugs - 1, { con });
  const drink = () => table.do("drinkMug", { actor: ann, mugs: mugs - 1 });
  await expectExactUndo(table, drink);
  expect([(await drink()).text.includes("is drunk"), isDrunk(ann.data)]).toEqual([drunk, drunk]);
  expect(await refusal(drink)).toMatch(/already drunk/);
});

test.each([
  [18, 30],
  [19, 23],
])("a drunk's %i, with disadvantage and double Strength, leaves %i real hit points", async (roll, hp) => {
  const { bob, begun, annDoes } = await brawl(2);
  expect(begun.lines).toContain("Drunk");
  await annDoes("punch", d20(20, roll), d20(20, 1));
  expect([fightLeft(bob.data), bob.hp]).toEqual([3, hp]);
});

test.each([
  [15, true],
  [16, false],
])("a save of %i against a charge at Strength 16 leaves prone %s", async (roll, prone) => {
  const { bob, annDoes } = await brawl();
  await annDoes("charge", d20(roll));
  expect(bob.has("prone")).toBe(prone);
});

test("one who is taunted must attack, with disadvantage, and the taunter's next attack has advantage", async () => {
  const { annDoes, bobDoes } = await brawl();
  await annDoes("taunt", d20(12, 11));
  expect(await refusal(() => bobDoes("charge"))).toMatch(/must attack Ann/);
  expect(toneOf(await bobDoes("punch", d20(19, 2)), "Miss")).toBe("good");
  expect((await annDoes("punch", d20(2, 3))).sum("Attack").edges).toEqual(["Taunt"]);
  await bobDoes("wait");
  expect((await annDoes("punch", d20(2))).sum("Attack").edges).toEqual([]);
});

test("a grapple is a contest, stops a charge, and can be broken", async () => {
  const { table, ann, bob, annDoes, bobDoes } = await brawl();
  expect(await refusal(() => take(table, ann, [], { deed: "punch", target: ann }))).toMatch(/other side/);
  expect(await refusal(() => annDoes("breakFree"))).toMatch(/Break free/);
  await annDoes("grapple", d20(10, 12));
  expect(await refusal(() => bobDoes("charge"))).toMatch(/cannot run 15 feet/);
  await bobDoes("breakFree", d20(14, 10));
  expect([bob.has("grappled"), ann.has("holding")]).toEqual([false, false]);
});

test("round 6 ends with a DC 13 save against exhaustion, and every third after it with one higher", async () => {
  expect([3, 5, 6, 7, 8, 9, 12].map(fatigueDc)).toEqual([undefined, undefined, 13, undefined, undefined, 14, 15]);
  const { ann, bob, annDoes, bobDoes } = await brawl();
  for (let round = 1; round <= 6; round++) {
    await annDoes("wait", round === 6 ? d20(12) : []);
    await bobDoes("wait", round === 6 ? d20(13) : []);
  }
  expect([ann.exhaustion, bob.exhaustion]).toEqual([1, 0]);
});

test("an improvised weapon has no proficiency, and deals 1d4 + Strength", async () => {
  const { annDoes } = await brawl();
  const card = await annDoes("improvise", d20(10, 1), d4(3));
  expect(card.sum("Attack").total).toBe(13);
  expect(card.sum("Brawl damage").parts).toEqual([
    ["Improvised weapon", 3],
    ["Strength", 3],
  ]);
});

test("a taunt that is resisted binds nobody, and waiting needs no foe", async () => {
  const { table, ann, bob, annDoes } = await brawl();
  await annDoes("taunt", d20(12, 12));
  await take(table, bob, [], { deed: "wait" });
  expect(upNext(table, ann)).toBe("Ann");
});

test("the prone get up as their turn starts, and the stunned can only wait", async () => {
  const { table, ann, bob, annDoes, bobDoes } = await brawl();
  await annDoes("charge", d20(2));
  await bobDoes("wait");
  await table.switchOn(ann, "stunned");
  expect(await refusal(() => annDoes("punch"))).toMatch(/Stunned/i);
  await annDoes("wait");
  expect([bob.has("prone"), upNext(table, ann)]).toEqual([false, "Bob"]);
});

test.each([
  [15, /^Charge/],
  [10, /cannot run 15 feet/],
])("a charge at a speed of %i", async (walk, outcome) => {
  const { annDoes } = await brawl(0, { system: { attributes: { movement: { walk } } } });
  expect(
    await annDoes("charge").then(
      ({ waiting }) => waiting[0],
      ({ reason }) => english(reason),
    ),
  ).toMatch(outcome);
});

test("a grapple on a foe who is far bigger is refused", async () => {
  const { bobDoes, annDoes } = await brawl(0, { system: { traits: { size: "huge" } } });
  await annDoes("wait");
  expect(await refusal(() => bobDoes("grapple"))).toMatch(/big|larger/);
});

test("only an improvised weapon is hindered against the grappled", async () => {
  const { annDoes, bobDoes } = await brawl();
  await annDoes("grapple", d20(10, 12));
  await bobDoes("wait");
  expect((await annDoes("punch", d20(2))).sum("Attack").edges).toEqual([]);
  await bobDoes("wait");
  expect((await annDoes("improvise", d20(19, 2))).text).toMatch(/Miss/);
});

test("one who is knocked out lets go, and the last blow brings no save against fatigue", async () => {
  const { ann, annDoes, bobDoes } = await brawl(0, { str: 28 });
  for (let round = 1; round <= 5; round++) {
    await annDoes("wait");
    await (round < 5 ? bobDoes("wait") : bobDoes("grapple", d20(20, 1)));
  }
  expect(ann.has("grappled")).toBe(true);
  const { waiting } = await annDoes("punch", d20(10, 1));
  expect([ann.has("grappled"), waiting]).toEqual([false, []]);
});
