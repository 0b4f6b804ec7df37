import { describe, expect, test } from "vitest";
import { gains, movedFigures } from "../../../src/rules/advancement/changes.ts";
import { planLevel, planOrigin } from "../../../src/rules/advancement/plan.ts";
import { lowerable, takeBack } from "../../../src/rules/advancement/take-back.ts";
import { seededOracle } from "../../../src/rules/dice/seeded.ts";
import { english, item } from "../support/index.js";
import {
  blank,
  build,
  catalog,
  choiceIn,
  figured,
  held,
  itemIn,
  level,
  plan,
  refusalsOf,
  scores,
  setting,
  skillsOf,
  valuesOf,
} from "./support.js";

const maximum = (stored) => figured(stored).system.attributes.hp.max;
const adopt = (stored, type, key) => planOrigin(stored, setting(), catalog.find(type, key));
const unordered = (stored) => ({ ...stored, items: stored.items.toSorted((a, b) => a._id.localeCompare(b._id)) });

function imported(stored) {
  const copy = structuredClone(stored);
  copy.system.advancement.gifts = [];
  return copy;
}

describe("a level", () => {
  test("adds a rolled Hit Die, after which the average is not to be had", () => {
    const ada = build("fighter");
    expect(plan(ada, { "hitPoints.10": "roll" }).mustRoll.formulas).toEqual(["1d10"]);
    expect(maximum(level(ada, { "hitPoints.10": "roll", "hitDie.10": 3 }))).toBe(12 + 3 + 2);
    expect(refusalsOf(plan(ada, { "hitPoints.10": "average", "hitDie.10": 3 }))).toEqual(["The roll stands."]);
  });

  test("leaves the hurt as hurt as they were, and the fallen at 0", () => {
    const ada = build("fighter");
    const after = (value) =>
      level({
        ...ada,
        system: { ...ada.system, attributes: { ...ada.system.attributes, hp: { ...ada.system.attributes.hp, value } } },
      });
    expect([5, 0].map((value) => after(value).system.attributes.hp.value)).toEqual([13, 0]);
  });

  test("raises no score above 20, and offers a feat only to one who meets it", () => {
    const strong = build("fighter", 3, scores({ str: 18 }));
    expect(valuesOf(choiceIn(plan(strong), "improvement.second"))).not.toContain("str");
    expect(held(level(strong, { improvement: "feat" }), "feature")).toContain("grappler");
    expect(valuesOf(choiceIn(plan(build("wizard", 3)), "improvement"))).toEqual(["scores"]);
  });

  test("says so when an imported subclass does not list what it gives", () => {
    const ada = structuredClone(build("fighter", 3));
    itemIn(ada, "champion").system.grants = [];
    expect(plan(ada).warnings.map(english)).toContainEqual(expect.stringContaining("Champion lists no grants"));
  });

  test("is not to be had after the 20th", () => {
    expect(() => plan(build("monk", 20))).toThrow("highestLevel");
  });

  test("spends a milestone, and says when none was earned", () => {
    const table = setting({ milestones: true });
    const ada = build("fighter");
    expect(plan(ada).warnings.map(english)).toEqual(["Level 2 is not yet earned: it takes 300 XP."]);
    ada.system.advancement.milestones = 1;
    const { after, warnings } = plan(ada, {}, table);
    expect([after.system.advancement.milestones, warnings]).toEqual([0, []]);
  });
});

describe("multiclassing", () => {
  test("takes the scores of both classes", () => {
    const refusals = (given) => refusalsOf(plan(build("wizard", 1, scores(given)), { class: "fighter" }));
    expect(refusals({ int: 12 })).toEqual(["To multiclass, a Fighter needs Strength or Dexterity 13."]);
    expect(refusals({ dex: 12 })).toEqual(["To multiclass, a Wizard needs Intelligence 13."]);
    expect(refusals({ int: 12, dex: 12 })).toEqual([]);
  });

  test("gives the lesser training and no gear, and weapons follow it there and back", () => {
    const wizard = build("wizard");
    wizard.items.push(item("Longsword", { proficient: false }));
    const both = level(wizard, { class: "fighter" });
    expect(both.system.traits.armorProf).toEqual(["jack", "hauberk", "shield"]);
    expect([both.system.abilities.str.proficient, skillsOf(both), held(both, "armor")]).toEqual([
      0,
      skillsOf(wizard),
      [],
    ]);
    expect([maximum(both), itemIn(both, "longsword").system.proficient]).toEqual([8 + 6 + 2, true]);
    both.items.push(item("Greatsword"));
    expect(held(takeBack(both).after, "weapon", ({ proficient }) => !proficient)).toEqual(["longsword", "greatsword"]);
  });
});

describe("taking a level back", () => {
  test("keeps unrelated later edits", () => {
    const ada = build("fighter", 4);
    ada.system.abilities.str.value += 1;
    ada.system.skills.arc.value = 1;
    ada.items.push(item("Rapier"));
    const { after } = takeBack(ada);
    expect([after.system.abilities.str.value, after.system.skills.arc.value]).toEqual([17, 1]);
    expect([itemIn(after, "fighter").system.levels, itemIn(after, "rapier").name]).toEqual([3, "Rapier"]);
  });

  test("with no record, removes what the class grants at that level", () => {
    const { after } = takeBack(imported(build("cleric", 5)));
    const fourth = build("cleric", 4);
    expect([held(after, "feature"), maximum(after)]).toEqual([held(fourth, "feature"), maximum(fourth)]);
    expect(held(after, "spell")).toEqual(held(fourth, "spell"));
    expect(held(takeBack(imported(build("fighter", 3))).after, "subclass")).toEqual([]);
  });

  test("with no record, names a choice that it cannot know, and leaves the first class for last", () => {
    expect(takeBack(imported(build("fighter", 4))).warnings.map(english)).toEqual([
      expect.stringContaining("Improvement"),
    ]);
    const both = imported(level(build("wizard"), { class: "fighter" }));
    expect(lowerable(both).map(({ name }) => name)).toEqual(["Fighter"]);
    expect(takeBack(both).after.system.traits).toEqual(build("wizard").system.traits);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])("retraces a random career exactly (seed %i)", (seed) => {
    const oracle = seededOracle(seed);
    const die = (faces) => oracle.roll({ count: 1, faces })[0];
    const table = setting({ "poverty-and-equipment": true });
    const career = [blank()];
    for (let levels = 6 + die(14); levels > 0; levels--) {
      const answers = { method: ["typed"] };
      const before = structuredClone(career.at(-1));
      let made = planLevel(career.at(-1), table, answers);
      for (let open = made.choices[0]; open; open = made.choices.find(({ id }) => !answers[id])) {
        const legal = valuesOf(open);
        const count = open.optional ? die(open.count + 1) - 1 : open.count;
        answers[open.id] = Array.from({ length: count }, () => legal.splice(die(legal.length) - 1, 1)[0]);
        made = planLevel(career.at(-1), table, answers);
        if (!made.mustRoll) continue;
        answers[made.mustRoll.id] = [String(die(6))];
        made = planLevel(career.at(-1), table, answers);
      }
      expect(refusalsOf(made)).toEqual([]);
      expect(career.at(-1)).toEqual(before);
      // Every word that the builder would show exists.
      const lines = [...gains(before, made.after), ...movedFigures(before, made.after)];
      for (const { label, things } of lines) [label, ...things].forEach(english);
      for (const { title, options } of made.choices) [title, ...options.map(({ label }) => label)].forEach(english);
      career.push(made.after);
    }
    let stored = career.pop();
    for (const earlier of career.reverse()) {
      stored = takeBack(JSON.parse(JSON.stringify(stored))).after;
      expect(unordered(stored)).toEqual(unordered(earlier));
    }
  });
});

describe("a dropped origin", () => {
  test("replaces the old race with all that it gave, and brings what the levels so far give", () => {
    const { after } = adopt(build("fighter", 3, { race: "hill-dwarf" }), "race", "tiefling");
    const born = build("fighter", 3, { race: "tiefling" });
    expect(after.system.abilities).toEqual(born.system.abilities);
    expect(after.system.attributes).toEqual(born.system.attributes);
    expect(held(after, "feature").sort()).toEqual(held(born, "feature").sort());
    expect(held(after, "spell")).toEqual(["thaumaturgy", "hellish-rebuke"]);
    const lower = takeBack(after).after;
    expect([held(lower, "spell"), held(lower, "race")]).toEqual([["thaumaturgy"], ["tiefling"]]);
  });

  test("is refused where it does not fit", () => {
    const ada = build("fighter");
    expect(() => adopt(ada, "race", "human")).toThrow("alreadyHas");
    expect(() => adopt(ada, "subclass", "champion")).toThrow("earlySubclass");
    expect(() => adopt(ada, "subclass", "thief")).toThrow("wrongSubclass");
  });
});
