import { expect, test } from "vitest";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { ada, camp, d20, english, item, refusal } from "../support/index.js";

const climbing = (changes) => item("Climbing", { learning: false, ...changes });
/** Athletics +2. */
const climber = (changes, options) => ada({ skills: { ath: 1 }, gear: [climbing(changes)], ...options });
const withXp = (value) => ({ system: { details: { xp: { value } } } });

function school(hero, options = {}) {
  const [table, actor] = camp(hero, options);
  const train = (order, ...faces) =>
    table.do("trainSubskill", { actor, item: actor.item("Climbing")._id, ...order }, { dice: d20(...faces) });
  const learn = (subskill, order, ...faces) =>
    table.do("learnSubskill", { actor, subskill, ...order }, { dice: d20(...faces) });
  return { table, actor, train, learn, held: () => actor.item("Climbing").system };
}

test.each([
  [9, 0],
  [10, 1],
  [14, 1],
  [15, 2],
  [19, 2],
  [20, 3],
  [24, 3],
  [25, 5],
  [29, 5],
  [30, 8],
])("a check of %i, to which the subskill adds nothing, earns %i points", async (total, points) => {
  const { train, held } = school(climber());
  await train({ situation: { bonus: String(total - 7) } }, 5);
  expect(held().training).toBe(points);
});

test("30 points make an Expert, the rest carry over, and Undo takes it all back", async () => {
  const { table, train, held } = school(climber({ training: 26 }));
  const before = table.snapshot();
  const card = await train({ days: 3 }, 18, 1, 13);
  expect(held()).toMatchObject({ mastery: "expert", training: 1 });
  expect(card.lines).toEqual(["Climbing is now Expert", "5 training points from 3 checks", "1 of 60 toward Master"]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("a teacher gives advantage only until the pupil has caught up", async () => {
  const { train } = school(climber({ training: 29 }));
  const card = await train({ days: 2, teacher: "expert" }, 2, 9, 4);
  expect(card.sum("Day 1")).toMatchObject({ total: 11, edges: ["Teacher (Expert)"] });
  expect(card.sum("Day 2")).toMatchObject({ total: 6, edges: [] });
});

test("each roll in a long rest costs 100 XP, and none is made or paid for past Master", async () => {
  const { table, actor, train, held } = school(climber({ mastery: "expert", training: 58 }, withXp(550)));
  expect(await refusal(train({ days: 6, forExperience: true }))).toContain("costs 600 XP, and there are only 550");
  const card = await train({ days: 5, forExperience: true }, 8, 20);
  expect(held()).toMatchObject({ mastery: "master", training: 0 });
  expect(actor.system.details.xp.value).toBe(350);
  expect(await refusal(train({}))).toContain("no level above Master");
  await table.undo(card);
  expect([held().mastery, held().training, actor.system.details.xp.value]).toEqual(["expert", 58, 550]);
});

test("a new subskill gives no bonus and no reroll until 15 points make it Trained", async () => {
  const { table, actor, train, learn } = school(ada({ skills: { ath: 1 } }));
  const begun = await learn(climbing(), { days: 4 }, 18, 18, 18, 18);
  const test = { kind: "skill", skill: "ath", subskill: actor.item("Climbing")._id };
  const roll = async (...faces) => (await table.do("test", { actor, test }, { dice: d20(...faces) })).notes[0].total;
  expect(begun.text).toContain("12 of 15 toward Trained");
  expect(await roll(1)).toBe(3);
  const finished = await train({ teacher: "trained" }, 3, 18);
  expect(await roll(1, 10)).toBe(14);

  expect(await refusal(table.undo(begun))).toContain("Training");
  await table.undo(finished);
  expect(await roll(1)).toBe(3);
  await table.undo(begun);
  expect(actor.data.items).toEqual([]);
});

test("a subskill is learned in a proficient skill, and again only for another specialty", async () => {
  const { actor, learn } = school(climber());
  expect(await refusal(learn(item("Falconry"), {}))).toContain("proficiency in Animal Handling");
  expect(await refusal(learn(climbing(), {}))).toContain("already has Climbing");
  await learn(climbing({ specialty: "Ice", mastery: "master", training: 50 }), {}, 8);
  expect(actor.data.items[1].system).toMatchObject({ specialty: "Ice", learning: true, training: 1 });
});

test("the GM's cost is used, and figures stored without one take ours", async () => {
  const masteries = {
    trained: { bonus: 2, reroll: 1 },
    expert: { bonus: 3, reroll: 2, points: 2 },
    master: { bonus: 4, reroll: 3 },
  };
  const { train } = school(climber(), { ruleset: buildRuleset({}, masteries) });
  expect((await train({}, 18)).lines).toEqual(["Climbing is now Expert", "3 training points", "1 of 60 toward Master"]);
});

test("a reroll for an Inspiration Point replaces the day's points", async () => {
  const { table, actor, learn, held } = school(ada({ skills: { ath: 1 } }));
  table.party.inspiration = 1;
  const card = await learn(climbing(), {}, 8);
  const [{ label }] = card.steps[0].twists;
  await table.twist(card, english(label), { dice: d20(18) });
  expect([actor.data.items.length, held().training, table.party.inspiration]).toEqual([1, 3, 0]);
});

test("training is refused in a fight, past 60 days, and with its rule off", async () => {
  const { table, train } = school(climber({}, withXp(500)), { rules: { "training-for-experience": false } });
  expect(await refusal(train({ forExperience: true }))).toBe("The rule Training for Experience is off.");
  expect(await refusal(train({ days: 61 }))).toContain("days");
  table.startCombat();
  expect(await refusal(train({}))).toContain("in a fight");
  await table.setRules({ subskills: false });
  expect(await refusal(train({}))).toBe("The rule Subskill Training is off.");
});
