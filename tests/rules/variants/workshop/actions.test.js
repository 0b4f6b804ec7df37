import { describe, expect, test } from "vitest";
import { ada, bandit, d20, fight, only, refusal, sized } from "./support.js";

const RULES = only("action-options", "turn-hold");
const meet = (foe) => fight(ada({ gear: ["Mace"] }), bandit({ gear: ["Mace"], ...foe }), RULES);

test.each([
  ["overrun", "med", [11, 10], true],
  ["overrun", "med", [10, 10], false],
  ["overrun", "lg", [20, 9, 10], false],
  ["overrun", "sm", [1, 11, 10], true],
  ["tumble", "lg", [11, 10], true],
  ["tumble", "sm", [10, 10], false],
])("%s past a foe of size %s with dice %j", async (move, size, dice, passes) => {
  const [table, hero, target] = meet(sized(size));
  expect((await table.act(hero, move, { target, dice: d20(...dice) })).text.includes("May pass through")).toBe(passes);
});

test.each([
  ["a win", {}, [9, 10], true],
  ["a tie", {}, [8, 10], false],
  ["a weapon in both hands", { gear: ["Greatsword"] }, [20, 8, 10], false],
  ["a larger target", sized("lg"), [9, 1, 11], false],
  ["a smaller target", sized("sm"), [9, 20, 10], true],
])("Disarm: %s", async (_, foe, dice, drops) => {
  const [table, hero, target] = meet(foe);
  await table.act(hero, "disarm", { target, dice: d20(...dice) });
  expect([target.data.items[0].system.dropped, target.hp]).toEqual([drops, 30]);
});

test.each([
  [[20, 11, 10], true],
  [[20, 10, 10], false],
])("Shove Aside has disadvantage: %j", async (dice, moves) => {
  const [table, hero, target] = meet();
  expect((await table.act(hero, "shoveAside", { target, dice: d20(...dice) })).text.includes("Is moved 5 feet")).toBe(
    moves,
  );
});

describe("climbing a bigger creature", () => {
  async function climbed() {
    const [table, hero, giant] = meet(sized("huge"));
    await table.act(hero, "climbOn", { target: giant, dice: d20(11, 10) });
    return [table, hero, giant];
  }

  test("gives advantage against it until the climber is dislodged", async () => {
    const [table, hero, giant] = await climbed();
    expect((await table.attack(hero, "Mace", giant, { dice: d20(2, 3) })).sum("Attack").edges).toEqual(["Clinging on"]);
    await table.act(giant, "dislodge", { target: hero, dice: d20(10, 10) });
    expect(hero.has("climbingFoe")).toBe(true);
    await table.act(giant, "dislodge", { target: hero, dice: d20(11, 10) });
    expect(hero.has("climbingFoe")).toBe(false);
  });

  test("gives none while the rule is off", async () => {
    const [table, hero, giant] = await climbed();
    await table.setRules(only().rules);
    expect((await table.attack(hero, "Mace", giant, { dice: d20(2) })).sum("Attack").edges).toEqual([]);
  });

  test("ends when the climber climbs down", async () => {
    const [table, hero] = await climbed();
    await table.act(hero, "climbOff");
    expect(hero.has("climbingFoe")).toBe(false);
  });

  test("ends when the climber is struck down", async () => {
    const [table, hero] = await climbed();
    await table.damage(hero, 30, "psychic");
    expect(hero.has("climbingFoe")).toBe(false);
  });

  test("needs one two sizes larger", async () => {
    const [table, hero, target] = meet(sized("lg"));
    expect(await refusal(() => table.act(hero, "climbOn", { target }))).toContain("two sizes");
  });
});

describe("Turn Hold", () => {
  async function begun() {
    const [table, hero, foe] = meet();
    [hero.data.place.initiative, foe.data.place.initiative] = [18, 7];
    await table.startTurn(hero);
    return [table, hero, foe];
  }

  test("puts the holder last for one round", async () => {
    const [table, hero] = await begun();
    expect((await table.act(hero, "holdTurn")).text).toContain("End it in the tracker");
    await table.endTurn(hero);
    expect(hero.data.place.initiative).toBe(6);
    await table.startRound();
    await table.startTurn(hero);
    expect([hero.data.place.initiative, hero.system.conditions]).toEqual([18, []]);
  });

  test("is for a whole turn of one's own that is not the round's last", async () => {
    const [table, hero, foe] = await begun();
    expect(await refusal(() => table.act(foe, "holdTurn"))).toContain("not their turn");
    await table.act(hero, "dodge");
    expect(await refusal(() => table.act(hero, "holdTurn"))).toContain("whole turn");
    await table.startTurn(foe);
    expect(await refusal(() => table.act(foe, "holdTurn"))).toContain("nobody is left");
  });
});
