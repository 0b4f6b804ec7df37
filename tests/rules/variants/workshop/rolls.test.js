import { describe, expect, test } from "vitest";
import { ada, bandit, camp, d4, d6, d8, d20, fight, gauge, only } from "./support.js";

const check = (table, actor, options) =>
  table.do("test", { actor, test: { kind: "skill", skill: "ath" }, dc: 15 }, options);
const offered = ({ steps }) => steps.flatMap(({ twists = [] }) => twists).filter(({ key }) => key.startsWith("hero"));

describe("Hero Points", () => {
  const RULES = only("hero-points", "lingering-injuries");
  const points = (table, hero) => gauge(table, hero, "Hero points");

  test.each([
    [1, 5],
    [2, 6],
    [5, 7],
    [20, 15],
  ])("level %i has %i", (level, count) => expect(points(...camp(ada({ level }), RULES))).toBe(count));

  test("one adds a d6 after the roll, once, and undo gives it back", async () => {
    const [table, hero] = camp(ada(), RULES);
    const card = await check(table, hero, { dice: d20(11) });
    await table.twist(card, "Hero point", { dice: d6(4) });
    expect(card.text).toContain("succeeds against DC 15");
    expect([points(table, hero), offered(card)]).toEqual([6, []]);
    await table.undo(card);
    expect([points(table, hero), hero.system.conditions]).toEqual([7, []]);
  });

  test("the last one turns a miss into a hit, and then none is offered", async () => {
    const spent = { vitality: { heroPointsSpent: 6 } };
    const [table, hero, foe] = fight(ada({ gear: ["Mace"], system: spent }), bandit({ gear: [] }), RULES);
    const card = await table.attack(hero, "Mace", foe, { dice: d20(5) });
    await table.twist(card, "Hero point", { dice: [d6(3), d8(6)] });
    expect([foe.hp, points(table, hero)]).toEqual([24, 0]);
    for (const who of [hero, foe]) expect(offered(await check(table, who, { dice: d20(2) }))).toEqual([]);
  });

  test("one makes a failed death save a success, and takes back the injury that it gave", async () => {
    const [table, hero] = camp(ada(), RULES);
    await table.damage(hero, 30, "psychic", { dice: d20(20) });
    const card = await table.do("deathSave", { actor: hero }, { dice: d20(1, 4) });
    expect([hero.deathSaves.failed, hero.injuries.length, offered(card).length]).toEqual([2, 2, 1]);
    await table.twist(card, "Hero point");
    expect([hero.deathSaves, hero.injuries, points(table, hero)]).toEqual([
      { passed: 1, failed: 0 },
      ["Minor Scar"],
      6,
    ]);
  });

  test("a new level brings a new total", async () => {
    const [table, hero] = camp(ada({ level: 5 }), RULES);
    await table.do("stepGauge", { actor: hero, counter: "heroPointsSpent", by: -1 });
    expect(points(table, hero)).toBe(6);
    hero.system.details.level = 6;
    await table.setRules(RULES.rules);
    expect(points(table, hero)).toBe(8);
  });
});

describe("Proficiency Dice", () => {
  const RULES = only("proficiency-dice");

  test.each([
    [4, 4],
    [5, 6],
    [8, 6],
    [9, 8],
    [13, 10],
    [16, 10],
    [17, 12],
  ])("level %i rolls a d%i", async (level, faces) => {
    const [table, hero] = camp(ada({ level, skills: { ath: 1 } }), RULES);
    const card = await check(table, hero, { dice: [{ faces, result: 1 }, d20(10)] });
    expect(card.sum("Athletics").parts).toEqual([
      ["d20", 10],
      [`Proficiency (1d${faces})`, 1],
    ]);
  });

  test("expertise rolls it twice", async () => {
    const [table, hero] = camp(ada({ skills: { ath: 2 } }), RULES);
    expect((await check(table, hero, { dice: [d4(4, 3), d20(10)] })).sum("Athletics").total).toBe(17);
  });

  test("a character's attack rolls it, and a monster's does not", async () => {
    const [table, hero, foe] = fight(ada({ gear: ["Mace"] }), bandit(), RULES);
    expect((await table.attack(hero, "Mace", foe, { dice: [d4(4), d20(3)] })).sum("Attack").total).toBe(7);
    expect((await table.attack(foe, "Mace", hero, { dice: d20(3) })).sum("Attack").total).toBe(5);
  });
});

test("the Workshop's flanking gives advantage once, and cannot be denied", async () => {
  const [table, hero, foe] = fight(ada({ gear: ["Mace"] }), bandit(), only("workshop-flanking"));
  const card = await table.attack(hero, "Mace", foe, { flanking: true, dice: d20(2, 5) });
  expect(card.sum("Attack")).toMatchObject({ total: 7, edges: ["Flanking"] });
  expect(table.rules.moves.denyFlank).toBeUndefined();
});

test.each([
  ["that reaches its AC hits it", 12, [d20(9), d6(4)], 26],
  ["under its AC does not", 14, d20(9), 30],
  ["that would have missed anyway does not", 6, d20(7), 30],
])("Hitting Cover: a shot at one behind a creature %s", async (_, dex, dice, hp) => {
  const [table, foe, hero, cover] = fight(bandit(), ada(), ada({ name: "Bram", dex }), only("hitting-cover"));
  await table.attack(foe, "Shortbow", hero, { ground: [{ cover: "half", behind: cover.id }], dice });
  expect([hero.hp, cover.hp]).toEqual([30, hp]);
});
