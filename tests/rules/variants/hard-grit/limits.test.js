import { describe, expect, test } from "vitest";
import { hitDiceOf } from "../../../../src/rules/advancement/classes.ts";
import { hitDiceLeft } from "../../../../src/rules/core/body.ts";
import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import { proficiencyBonus } from "../../../../src/rules/creature.ts";
import { usesOf } from "../../../../src/rules/powers/limit.ts";
import { slotsOf } from "../../../../src/rules/powers/slots.ts";
import { PRESETS } from "../../../../src/rules/registry.ts";
import { atLevelZero } from "../../../../src/rules/variants/hard-grit/rewards.ts";
import { blank, choiceIn, itemIn, level, plan, refusalsOf, valuesOf } from "../../advancement/support.js";
import { bandit, brenna, camp, english, refusal, use } from "../../powers/support.js";
import { career, ON, read, seated, under, veteran } from "./support.js";

const open = (stored) => valuesOf(choiceIn(plan(stored, {}, under()), "class"));
const idle = (creature) =>
  creature.items.filter(({ _id }) => creature.reading.items[_id]?.idle).map(({ name }) => name);

describe("the builder", () => {
  test("stops a class at level 5", () => {
    expect(open(career({ fighter: 4 }))).toContain("fighter");
    expect(refusalsOf(plan(career({ fighter: 5 }), { class: "fighter" }, under()))).toEqual([
      "Fighter stops at level 5 under Hard Grit Mode.",
    ]);
  });

  test("opens a second class at once, a third after five levels in both, and no fourth", async () => {
    expect(open(career({ fighter: 1 }))).toContain("rogue");
    expect(open(career({ fighter: 5, rogue: 4 }))).toEqual(["rogue"]);
    expect(open(career({ fighter: 5, rogue: 5 }))).toContain("monk");
    const done = career({ fighter: 5, rogue: 5, monk: 5 });
    expect(await refusal(() => open(done))).toMatch(/a level in no class/);
  });

  test("allows one spellcasting class", () =>
    expect(open(career({ wizard: 1 })).sort()).toEqual(["barbarian", "fighter", "monk", "rogue", "wizard"]));

  test("still asks for the multiclassing scores", () => {
    const stored = career({ fighter: 1 });
    stored.system.abilities.int.value = 12;
    expect(open(stored)).not.toContain("wizard");
  });
});

test("a new class gives its saving throws, while the rule is on", () => {
  const stored = career({ fighter: 1, rogue: 1 });
  const saves = ({ system: { abilities } }) => Object.keys(abilities).filter((key) => abilities[key].proficient);
  expect([saves(read(stored)), saves(read(stored, {}))]).toEqual([
    ["str", "dex", "con", "int"],
    ["str", "con"],
  ]);
});

describe("Hit Dice", () => {
  // A wizard's 6 + 4 × 4, and 2 for each die from Constitution. A d10 gives 6.
  test.each([
    [{ wizard: 5 }, [6, 6, 6, 6, 6], 32],
    [{ wizard: 5, fighter: 2 }, [10, 10, 6, 6, 6], 36],
    [{ fighter: 5, wizard: 2 }, [10, 10, 10, 10, 10], 44],
    [{ wizard: 2, fighter: 2 }, [10, 10, 6, 6], 30],
  ])("of %j are %j, for %i hit points", (classes, dice, max) => {
    const creature = read(career(classes));
    expect([hitDiceOf(creature), hitDiceLeft(creature)]).toEqual([dice, dice.length]);
    expect(creature.system.attributes.hp).toMatchObject({ max, value: max });
  });

  test("a poor roll on a larger die costs no hit points", () => {
    const stored = level(career({ wizard: 5 }), { class: "fighter", "hitPoints.10": "roll", "hitDie.10": 1 }, under());
    expect(read(stored).system.attributes.hp.max).toBe(32);
  });

  test("a long rest returns half of five", async () => {
    const stored = career({ fighter: 5, rogue: 3 });
    stored.system.attributes.hd.spent = 5;
    const [table, ada] = camp(seated(stored));
    await table.setRules(ON);
    await table.do("partyRest", { kind: "long", members: [{ actor: ada.id, healDice: 0 }] });
    expect(hitDiceLeft(ada.data)).toBe(2);
  });
});

test.each([
  [0, 0, 0],
  [1, 2, 2],
  [2, 2, 2],
  [3, 2, 2],
  [4, 2, 3],
  [5, 3, 4],
  [13, 3, 4],
])("proficiency at level %i is +%i, and +%i with Wider Proficiency", (level, plain, wider) => {
  const bonus = (rules) => proficiencyBonus(read(brenna({ level }), rules));
  expect([bonus(ON), bonus({ ...ON, "wider-proficiency": true })]).toEqual([plain, wider]);
});

test("ten levels leave the bonus at +3, and features scale by all ten", () => {
  const creature = read(career({ monk: 5, fighter: 5 }));
  expect([proficiencyBonus(creature), usesOf(creature, itemIn(creature, "ki")).max]).toEqual([3, 10]);
});

test("an NPC is left alone", () => {
  const creature = read(bandit({ cr: 9, level: 12 }));
  expect([proficiencyBonus(creature), hitDiceLeft(creature), creature.system.attributes.hp.max]).toEqual([4, 12, 30]);
});

test("level zero has no bonus, no Hit Dice and 1d6 + Constitution hit points, and its first level is free", async () => {
  const stored = blank();
  stored.system.abilities.con.value = 14;
  const zero = atLevelZero(stored, 3);
  expect([proficiencyBonus(read(zero)), hitDiceOf(read(zero)), read(zero).system.attributes.hp.max]).toEqual([
    0,
    [],
    5,
  ]);
  const made = plan(zero, { class: "fighter" }, under());
  expect(made.warnings.map(english).join()).not.toMatch(/milestone/);
  expect([read(made.after).system.details.level, proficiencyBonus(read(made.after))]).toEqual([1, 2]);
  expect(await refusal(() => atLevelZero(made.after, 3))).toMatch(/has a class already/);
});

describe("a level 11 character", () => {
  test("reads as the same character at level 5", () => {
    const figures = (creature) => {
      const { abilities, attributes, details } = creature.system;
      return [
        abilities,
        attributes.hp.max,
        attributes.attacks,
        details.level,
        hitDiceOf(creature),
        slotsOf(creature),
        proficiencyBonus(creature),
      ];
    };
    for (const key of ["fighter", "wizard", "warlock", "rogue", "monk"])
      expect(figures(read(veteran(key, 11))), key).toEqual(figures(read(veteran(key, 5), {})));
  });

  test("loses the use of later features, also with no record of its levels", () => {
    const stored = veteran("fighter", 11);
    expect(idle(read(stored))).toEqual(expect.arrayContaining(["Remarkable Athlete", "Indomitable"]));
    stored.system.advancement.gifts = [];
    expect(idle(read(stored))).toEqual(expect.arrayContaining(["Remarkable Athlete", "Indomitable"]));
    expect(idle(read(stored))).not.toContain("Action Surge");
  });

  test("with typed figures keeps five elevenths of its hit points", () => {
    const creature = read(brenna({ level: 11, hp: 99 }));
    expect([creature.system.attributes.hp.max, hitDiceLeft(creature)]).toEqual([45, 5]);
  });

  test.each(["fighter", "wizard", "monk"])("is restored exactly when the rule is off again: %s", async (key) => {
    const [table, ada] = camp(seated(veteran(key, 11)));
    await table.damage(ada, 7, "fire");
    const before = table.snapshot();
    await table.setRules({ ...ON, "wider-proficiency": true, "high-magic": true, "spellcasting-limits": true });
    expect(gaugesOf(ada.data, table.rules).map(({ label, value }) => [english(label), value])).toEqual([
      ["Levels set aside", 6],
    ]);
    expect(ada.system.attributes.hp.value).toBeLessThan(ada.system.attributes.hp.max);
    await table.setRules({});
    expect(table.snapshot()).toEqual(before);
  });

  test("is restored exactly beside another rule that changes hit points", async () => {
    const [table, ada] = camp(seated(veteran("fighter", 11)));
    await table.damage(ada, 9, "fire");
    await table.setRules(PRESETS["hit-locations"]);
    const before = table.snapshot();
    await table.setRules({ ...PRESETS["hit-locations"], ...ON });
    expect(ada.system.attributes.hp.max).toBeLessThan(ada.system.vitality.plainMax / 2);
    await table.setRules(PRESETS["hit-locations"]);
    expect(table.snapshot()).toEqual(before);
  });

  test("cannot use a feature that is set aside", async () => {
    const [table, ada] = camp(seated(veteran("monk", 11)));
    await table.setRules(ON);
    expect(await refusal(() => use(table, ada, "Wholeness of Body"))).toMatch(/set aside/);
  });
});
