import { describe, expect, test } from "vitest";
import { conditionsOf } from "../../../../src/rules/core/conditions.ts";
import { isDead } from "../../../../src/rules/creature.ts";
import { camp, d6, d20, hero, ogre, use } from "../../powers/support.js";

const REDUCED = { rules: { "reduced-hit-points": true } };

describe.each([
  ["the standard rules", [20, 30, 40, 50], {}],
  ["Reduced Hit Points", [10, 15, 20, 25], REDUCED],
])("Divine Word under %s", (_, [kills, stuns, blinds, deafens], rules) => {
  async function spoken(left, save = 2) {
    const [table, priest, foe] = camp(hero("Cleric", 13, { has: ["Divine Word"] }), ogre({ hp: 400 }), rules);
    await table.setRules(rules.rules);
    foe.system.attributes.hp.value = left;
    await use(table, priest, "Divine Word", foe, { dice: [d20(save)] });
    return [table, foe];
  }

  test(`kills at ${kills} hit points, unless the save is made`, async () => {
    expect(isDead((await spoken(kills))[1].data)).toBe(true);
    expect(isDead((await spoken(kills, 20))[1].data)).toBe(false);
  });

  test.each([
    [kills + 1, ["blinded", "deafened", "stunned"], 3600],
    [stuns, ["blinded", "deafened", "stunned"], 3600],
    [blinds, ["blinded", "deafened"], 600],
    [deafens, ["deafened"], 60],
    [deafens + 1, [], 1],
  ])("at %i leaves %j for %i seconds", async (left, suffered, seconds) => {
    const [table, foe] = await spoken(left);
    await table.passTime(seconds - 1);
    expect([...conditionsOf(foe.data)].sort()).toEqual(suffered);
    await table.passTime(1);
    expect([...conditionsOf(foe.data)]).toEqual([]);
  });
});

test.each([
  ["con", "the standard rules", 7, {}, [d6(3, 4)]],
  ["con", "Reduced Hit Points", 3, REDUCED, [d6(3)]],
  ["str", "Reduced Hit Points", 0, REDUCED, []],
])("Enhance Ability for %s under %s gives %i temporary hit points", async (variant, _, gain, rules, dice) => {
  const [table, priest] = camp(hero("Cleric", 3, { has: ["Enhance Ability"] }), rules);
  await use(table, priest, "Enhance Ability", priest, { variant, dice });
  expect(priest.system.attributes.hp.temp).toBe(gain);
  const check = async (ability, roll) =>
    (await table.do("test", { actor: priest, test: { kind: "check", ability } }, { dice: [roll] })).notes[0].sum
      .edges ?? [];
  expect([(await check(variant, d20(3, 9))).length, (await check("cha", d20(3))).length]).toEqual([1, 0]);
});
