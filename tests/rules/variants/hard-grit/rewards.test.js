import { expect, test } from "vitest";
import { takeBack } from "../../../../src/rules/advancement/take-back.ts";

import {
  planReward,
  returnReward,
  rewardsOffered,
  rewardsToReturn,
} from "../../../../src/rules/variants/hard-grit/rewards.ts";
import { blank, held, itemIn, level, plan, refusalsOf } from "../../advancement/support.js";
import { brenna, camp, english, refusal } from "../../powers/support.js";
import { career, holding, ON, read, seated, under, veteran } from "./support.js";

const { rules } = under();
const points = ({ system }) => system.vitality.milestonePoints;
const isIdle = (creature, key) => Boolean(creature.reading?.items[itemIn(creature, key)._id]?.idle);
const subclassId = ({ items }) => items.find(({ type }) => type === "subclass")._id;
const CON = { "improvement.first": ["con"], "improvement.second": ["con"] };

function buy(stored, id, answers) {
  const made = planReward(stored, under(), id, answers);
  expect(refusalsOf(made)).toEqual([]);
  return made.after;
}

test.each([
  [{ fighter: 1 }, 2],
  [{ fighter: 2 }, 3],
  [{ fighter: 3 }, 4],
  [{ fighter: 4 }, 5],
  [{ fighter: 5, rogue: 2 }, 5],
])("the level after %j costs %i milestones, which taking it back returns", (classes, price) => {
  const before = holding(career(classes), price);
  const after = level(before, {}, under());
  expect(points(after)).toBe(0);
  expect(takeBack(after, undefined, rules).after).toEqual(before);
});

test("a level that is not earned is marked, and costs nothing", () => {
  const { after, warnings } = plan(holding(career({ fighter: 2 }), 2), {}, under());
  expect([points(after), warnings.map(english)]).toEqual([2, [expect.stringMatching(/costs 3 .* unpaid/)]]);
});

test("a typed level 3 is built with the milestones for levels 2 and 3", () => {
  const stored = blank();
  stored.system.details.level = 3;
  expect(points(level(stored, {}, under()))).toBe(5);
});

test("6 milestones buy two points of ability scores, and can be taken back", async () => {
  const before = holding(career({ fighter: 5 }), 6);
  const after = buy(before, "improvement", CON);
  const { abilities, attributes } = read(after).system;
  expect([points(after), abilities.con.value, attributes.hp.max, attributes.hp.value]).toEqual([0, 16, 49, 49]);
  expect(returnReward(after, rules, rewardsToReturn(after)[0].source)).toEqual(before);
  expect(await refusal(() => buy(holding(before, 5), "improvement"))).toMatch(/6 milestones, against 5/);
});

test("no score passes 20", () => {
  const stored = holding(career({ fighter: 1 }), 6);
  stored.system.abilities.con.value = 19;
  expect(buy(stored, "improvement", CON).system.abilities.con.value).toBe(20);
});

test("what was bought is idle while the rule is off, and comes back with it", async () => {
  const stored = buy(buy(holding(career({ fighter: 5 }), 12), "improvement", CON), "improvement", {
    improvement: ["feat"],
  });
  const [feat] = held(stored, "feature", ({ kind }) => kind === "feat");
  const [table, ada] = camp(seated(stored));
  await table.setRules(ON);
  const figures = () => [ada.system.abilities.con.value, ada.system.attributes.hp.value, isIdle(ada.data, feat)];
  await table.setRules({});
  expect(figures()).toEqual([14, 44, true]);
  await table.setRules(ON);
  expect(figures()).toEqual([16, 49, false]);
});

test("a subclass opens in order for 8, 12 and 16, and closes in reverse", async () => {
  const before = holding(career({ fighter: 5 }), 36);
  const id = subclassId(before);
  const first = buy(before, id);
  const second = buy(first, id);
  const third = buy(second, id);
  expect([first, second, third].map(points)).toEqual([28, 16, 0]);
  const has = (stored) =>
    ["remarkable-athlete", "superior-critical", "survivor"].filter(
      (key) => itemIn(stored, key) && !isIdle(read(stored), key),
    ).length;
  expect([before, first, second, third].map(has)).toEqual([0, 1, 2, 3]);
  expect(rewardsOffered(third).map(({ id }) => id)).toEqual(["improvement"]);
  expect(rewardsToReturn(third).map(({ label }) => english(label))).toEqual(["Champion, levels 17 to 20"]);
  expect(returnReward(third, rules, rewardsToReturn(third)[0].source)).toEqual(second);
  expect(await refusal(() => returnReward(third, rules, rewardsToReturn(first)[0].source))).toMatch(/no longer open/);
});

test("an unlock waits for level 5 in its class", async () => {
  const stored = holding(career({ fighter: 4 }), 8);
  expect(await refusal(() => buy(stored, subclassId(stored)))).toMatch(/takes Fighter 5/);
});

test.each([
  "barbarian",
  "bard",
  "cleric",
  "druid",
  "monk",
  "paladin",
  "ranger",
  "rogue",
  "sorcerer",
  "warlock",
  "wizard",
])("all three unlocks give a %s the subclass's features of level 20, none of them idle", (key) => {
  const before = holding(career({ [key]: 5 }), 36);
  const after = [1, 2, 3].reduce((stored) => buy(stored, subclassId(stored)), before);
  const { grants } = after.items.find(({ type }) => type === "subclass").system;
  const due = grants.filter(({ kind, level }) => kind === "feature" && level > 5);
  const count = due.reduce((sum, { choose, from }) => sum + (choose || from.length), 0);
  const gained = held(after, "feature").filter((each) => !itemIn(before, each));
  expect(gained.filter((each) => !isIdle(read(after), each))).toHaveLength(count);
});

test("a level 11 character's unlock wakes what was set aside, and gives nothing twice", () => {
  const before = holding(veteran("fighter", 11), 8);
  const after = buy(before, subclassId(before));
  expect([isIdle(read(before), "remarkable-athlete"), isIdle(read(after), "remarkable-athlete")]).toEqual([
    true,
    false,
  ]);
  expect(after.items).toEqual(before.items);
});

test("the GM's award can be undone, and needs the rule", async () => {
  const [table, hero] = camp(brenna());
  const award = () => table.do("awardMilestonePoints", { actors: [hero.id], count: 3 });
  expect(await refusal(award)).toMatch(/is off/);
  await table.setRules(ON);
  const cards = await award();
  expect(points(hero)).toBe(3);
  await table.undo(cards);
  expect(points(hero)).toBe(0);
});
