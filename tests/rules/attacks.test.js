import { describe, expect, test } from "vitest";
import { ada, bandit, brenna, d4, d8, d10, d20, d100, fight, item } from "./support/index.js";

test.each([
  ["a total one under the AC misses", {}, [d20(7)], 30],
  ["a total that meets the AC hits", {}, [d20(8), d8(5)], 25],
  ["a natural 1 misses whatever is added", { bonus: "20" }, [d20(1)], 30],
  ["half cover adds 2 to the AC", { cover: "half" }, [d20(9)], 30],
  ["three-quarters cover adds 5 to the AC", { cover: "threeQuarters" }, [d20(12)], 30],
  ["a bonus die counts toward the hit", { bonus: "1d4" }, [d4(3), d20(5), d8(5)], 25],
  ["beating the AC by 9 rerolls nothing", {}, [d20(17), d8(2)], 28],
  ["beating the AC by 10 rerolls a weapon die", {}, [d20(18), d8(2, 7)], 23],
  ["an exceptional hit keeps the better die", {}, [d20(18), d8(6, 1)], 24],
  ["sparing with a weapon not made for it deals 1 and Strength", { nonlethal: true }, [d20(10)], 29],
])("%s", async (_, order, dice, hp) => {
  const [table, hero, foe] = fight(ada(), bandit());
  const card = await table.attack(foe, "Mace", hero, { ...order, dice });
  expect([hero.hp, card.waiting]).toEqual([hp, []]);
});

test("without Exceptional Success, a high roll is a plain hit", async () => {
  const [table, hero, foe] = fight(ada(), bandit(), { rules: { "exceptional-success": false } });
  expect((await table.attack(foe, "Mace", hero, { dice: [d20(19), d8(2)] })).lines).toContain("Hit");
});

test("one roll is read against each target's AC", async () => {
  const [table, bare, armored, foe] = fight(ada(), brenna(), bandit());
  await table.attack(foe, "Mace", [bare, armored], { dice: [d20(10), d8(5)] });
  expect([bare.hp, armored.hp]).toEqual([25, 44]);
});

test("the attacker picks one of the weapon's damage types", async () => {
  const [table, hero, foe] = fight(brenna(), bandit());
  await table.attack(foe, "Longsword", hero, { damageType: "slashing", dice: [d20(15), d10(6)] });
  expect(hero.hp).toBe(40);
  await table.attack(foe, "Longsword", hero, { damageType: "piercing", dice: [d20(15), d10(6)] });
  expect(hero.hp).toBe(34);
});

test("a prone target is easier to hit from near and harder from afar", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  await table.switchOn(hero, "prone");
  const near = await table.attack(foe, "Mace", hero, { dice: [d20(3, 12)] });
  const far = await table.attack(foe, "Shortbow", hero, { dice: [d20(3, 12)] });
  expect(near.sum("Attack")).toMatchObject({ total: 14, edges: ["Foe is Prone"] });
  expect(far.sum("Attack").total).toBe(5);
});

describe("criticals", () => {
  test.each([
    [8, ["bludgeoning"]],
    [7, []],
  ])(
    "a natural 20 doubles the dice but not Strength, and a second roll of %i leaves tokens %j",
    async (die, tokens) => {
      const [table, hero, foe] = fight(ada({ dex: 16 }), bandit({ str: 16 }));
      await table.attack(foe, "Mace", hero, { dice: [d20(20), d100(1), d20(die), d8(2, 3)] });
      expect([hero.hp, hero.tokens]).toEqual([22, tokens]);
    },
  );

  test("a natural 20 hits any AC, and is confirmed with the same advantage", async () => {
    const [table, hero, foe] = fight(ada({ system: { attributes: { ac: { flat: 30 } } } }), bandit());
    await table.attack(foe, "Mace", hero, { advantage: ["Help"], dice: [d20(20, 2), d100(1), d20(2, 20), d8(1, 1)] });
    expect([hero.hp, hero.tokens]).toEqual([28, ["bludgeoning"]]);
  });

  test("a confirmed critical that does no damage gives no token", async () => {
    const [table, hero, foe] = fight(brenna(), bandit());
    await table.attack(foe, "Longsword", hero, {
      damageType: "slashing",
      dice: [d20(20), d100(1), d20(19), d10(1, 1)],
    });
    expect([hero.hp, hero.tokens]).toEqual([44, []]);
  });

  test("an automatic critical is confirmed too, but rolls on no table", async () => {
    const [table, hero, foe] = fight(ada(), bandit());
    await table.switchOn(hero, "paralyzed");
    await table.attack(foe, "Mace", hero, { dice: [d20(9, 3), d20(9, 3), d8(2, 2)] });
    expect([hero.hp, hero.tokens]).toEqual([26, ["bludgeoning"]]);
  });
});

describe("critical and fumble tables", () => {
  const limited = { "limiting-critical-hits": true };
  const spell = { gear: [item("Mace", { category: "spell" })] };

  test.each([
    ["a natural 20 rolls on the weapon table", {}, {}, {}, [d20(20), d100(75), d20(2)], "Critical: Floored"],
    ["a spell rolls on the spell table", {}, spell, {}, [d20(20), d100(30), d20(2)], "Spell critical: Floored"],
    ["when limited, a 20 without Dominance rolls on none", limited, {}, {}, [d20(20), d20(2)], undefined],
    [
      "when limited, Dominance brings it back",
      limited,
      {},
      { dominance: "attacker" },
      [d20(20), d100(75), d20(2)],
      "Critical: Floored",
    ],
    ["switched off, a 20 rolls on none", { "critical-hits": false }, {}, {}, [d20(20), d20(2)], undefined],
    ["a natural 1 at Exhaustion 2 is only a miss", {}, { exhaustion: 2 }, {}, [d20(1)], undefined],
    ["a natural 1 at Exhaustion 3 is a fumble", {}, { exhaustion: 3 }, {}, [d20(1, 9), d100(1)], "Fumble: Plain Miss"],
    [
      "a spell fumbles on its own table",
      {},
      { ...spell, exhaustion: 3 },
      {},
      [d20(1, 9), d100(1)],
      "Spell fumble: Plain Miss",
    ],
    [
      "a setting lets the fresh fumble",
      { "fumbles-without-exhaustion": true },
      {},
      {},
      [d20(1), d100(1)],
      "Fumble: Plain Miss",
    ],
  ])("%s", async (_, rules, attacker, order, dice, row) => {
    const [table, hero, foe] = fight(ada(), bandit(attacker), { rules });
    const card = await table.attack(foe, "Mace", hero, { ...order, dice });
    expect(card.lines.find((line) => line.includes(": ") && !line.includes("has Dominance"))).toBe(row);
  });
});

test("a waiting card resumes from its stored form with the weapon as it was, once only", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  const card = await table.attack(foe, "Mace", hero, { dice: [d20(12)] });
  expect(card.waiting).toEqual(["Roll damage"]);

  const [reloaded, sameHero] = fight(hero.data, { ...foe.data, items: [] });
  reloaded.history = new Map(JSON.parse(JSON.stringify([...table.history])));
  await reloaded.resume(card, { dice: [d8(5)] });
  await reloaded.resume({ records: [...reloaded.history.values()] });
  expect(sameHero.hp).toBe(25);
});
