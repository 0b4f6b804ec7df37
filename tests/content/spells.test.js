import { describe, expect, test } from "vitest";
import { spellPower, spells } from "../../packs/srd/spells";
import { checkAmount, checkBoonValue, checkCircumstances, checkEffectValue } from "../../src/rules/powers/check-values";
import { DAMAGE_TYPES } from "../../src/rules/vocabulary";

const ALL = spells.documents.map(({ name, system }) => ({ name, ...system }));
const spell = (name) => ALL.find((other) => other.name === name);
const namesOf = (matches) =>
  ALL.filter(matches)
    .map(({ name }) => name)
    .toSorted();

describe("the compendium", () => {
  test("has each level's spells in that level's folder", () => {
    const held = spells.folders.map(({ _id }) => spells.documents.filter(({ folder }) => folder === _id));
    expect(held.map((documents) => documents.length)).toEqual([24, 49, 54, 42, 31, 37, 31, 20, 16, 15]);
    for (const [level, documents] of held.entries())
      expect(new Set(documents.map(({ system }) => system.level))).toEqual(new Set([level]));
  });

  test("has the SRD's class lists, with no domain's or patron's spells on them", () => {
    const sizes = {
      bard: 112,
      cleric: 105,
      druid: 105,
      paladin: 31,
      ranger: 37,
      sorcerer: 120,
      warlock: 64,
      wizard: 204,
    };
    for (const [key, size] of Object.entries(sizes))
      expect(
        namesOf(({ lists }) => lists.includes(key)),
        key,
      ).toHaveLength(size);
    expect(spell("Fireball").lists).toEqual(["sorcerer", "wizard"]);
    expect(spell("Faerie Fire").lists).toEqual(["bard", "druid"]);
    expect(spell("Divination").lists).toEqual(["cleric"]);
  });

  test.each([
    ["Revivify", { level: 3, school: "necromancy", power: { activation: "action", range: 5, seconds: 0 } }],
    ["Healing Word", { components: ["verbal"], power: { activation: "bonus", range: 60 } }],
    ["Alarm", { ritual: true, power: { activation: "time", minutes: 1, seconds: 28800, concentration: false } }],
    ["Raise Dead", { ritual: false, power: { activation: "time", minutes: 60 } }],
    ["Shield", { power: { activation: "reaction", target: "self", range: 0 } }],
    ["Bless", { key: "bless", power: { count: 3, seconds: 60, concentration: true } }],
    ["Meteor Swarm", { power: { range: 5280 } }],
  ])("reads the heading of %s", (name, heading) => expect(spell(name)).toMatchObject(heading));

  test("has plain text, with its misprints mended", () => {
    expect(namesOf(({ description }) => description.length < 50 || /\*|^#|\dd \d|\ddl/m.test(description))).toEqual([]);
    expect(spell("Fireball").description).toMatch(/\n\nAt Higher Levels\. .*1d6/);
    expect(spell("Weird").description).toMatch(/end of each[^.]+4d10/);
    expect(spell("Wall of Fire").description.match(/no damage/g)).toHaveLength(1);
  });

  test("lends a copy of a power, and names a spell that it lacks", () => {
    spellPower("Fireball").amounts.pop();
    expect(spellPower("fireball").amounts).toHaveLength(1);
    expect(() => spellPower("Frostball")).toThrow('no spell named "Frostball"');
  });
});

describe("a spell's text", () => {
  const ABILITY = "(strength|dexterity|constitution|intelligence|wisdom|charisma)";
  const SAVE = new RegExp(
    `(?:makes?|succeeds? on|fails) (?:an?|another) (?:DC \\d+ )?${ABILITY} saving throw|make ${ABILITY} saving throws|saving throw of ${ABILITY}`,
    "gi",
  );
  const savesIn = (text) =>
    [...text.matchAll(SAVE)].map((match) => match.slice(1).find(Boolean).slice(0, 3).toLowerCase());
  const saveOf = ({ save, effects }) => effects.find(({ key }) => key === "saveEnds")?.value || save;
  const rolled = ({ amounts, grants }) =>
    [...amounts.map(({ formula }) => formula), ...grants.map(({ value }) => value)].join(" ");

  // Each list is compared whole, so a reason that no longer holds fails too.
  const expectLeftOut = (lacks, reasons) => expect(namesOf(lacks)).toEqual(Object.keys(reasons).toSorted());

  test("has a spell attack exactly where its power has", () => {
    const attackIn = (text) => /(melee|ranged) spell attack/.exec(text)?.[1] ?? "none";
    expectLeftOut(({ description, power }) => attackIn(description) !== power.attack, {
      "Faithful Hound": "its bite is a melee spell attack in all but name",
    });
  });

  test("has a save exactly where its power has, and of the same ability", () => {
    const differs = ({ description, power }) => {
      const saves = savesIn(description);
      return saves.length > 0 ? !saves.includes(saveOf(power)) : saveOf(power) !== "none";
    };
    expectLeftOut(differs, {
      Contagion: "three of either kind, over several turns",
      "Holy Aura": "made by an attacker, and not by the targets",
      "Irresistible Dance": "made only if the target spends its action",
      Light: "only for an object that an enemy holds",
    });
  });

  test("halves damage on a save exactly where its power does", () => {
    const halves = (text) => /half (as much )?damage/.test(text) && savesIn(text).length > 0;
    expectLeftOut(({ description, power }) => halves(description) !== (power.onSave === "half"), {
      Earthquake: "only under a falling building",
      "Ray of Enfeeblement": "it is the target's own damage that is halved",
      "Storm of Vengeance": "only in its third round",
    });
  });

  test("has no damage dice that its power lacks", () => {
    const DAMAGE = /(\d+d\d+(?: \+ \d+)?) (?:[a-z]+,? ){0,6}?damage|damage (?:equal to|is) (\d+d\d+)/g;
    const lacks = ({ description, power }) =>
      [...description.split("At Higher Levels")[0].matchAll(DAMAGE)].some(
        ([, a, b]) => !rolled(power).includes(a ?? b),
      );
    expectLeftOut(lacks, {
      "Alter Self": "one of three forms",
      "Animate Objects": "the objects' own attacks",
      "Arcane Hand": "the crush; the fist is rolled",
      "Bestow Curse": "one of four curses",
      Earthquake: "only under a falling building",
      "Enlarge/Reduce": "added or taken away",
      Geas: "on disobeying, with no second save",
      "Storm of Vengeance": "its later rounds",
      "Wall of Ice": "the cold air of a breach; the wall is rolled",
      Web: "only if it is set alight",
      Wish: "the strain on later spells",
    });
  });

  test("has no healing that its power lacks", () => {
    const HEALING = /regains? [^.]*hit points|restores? (up to )?\d+ hit point|temporary hit points|to life with/;
    const restores = ({ amounts, effects }) =>
      amounts.some(({ types }) => ["healing", "temphp"].includes(types[0])) ||
      effects.some(({ key }) => ["revives", "drains"].includes(key));
    expectLeftOut(({ description, power }) => HEALING.test(description) && !restores(power), {
      "Beacon of Hope": "it improves other healing",
      "Chill Touch": "it prevents healing",
      Wish: "one of many wishes",
    });
  });

  test("has every formula, type and step of scaling that its power has", () => {
    const strays = ALL.flatMap(({ name, description, power }) =>
      power.amounts.flatMap(({ formula, types, scaling }) => {
        const isPool = power.effects.some(({ key }) => key === "pool");
        const named = isPool ? [] : types.filter((type) => DAMAGE_TYPES.includes(type));
        const parts = [formula.replace(/( \+ )?@mod/, ""), scaling, ...named];
        return parts.filter((part) => !description.includes(part)).map((part) => `${name}: ${part}`);
      }),
    );
    expect(strays).toEqual([]);
  });

  test("grows with the slot only where its power does", () => {
    const growth = (text) =>
      /(?<!rating )(?:increases? by|additional|gain) (\d+d\d+|\d+ (?=additional temporary|for each))/
        .exec(text)?.[1]
        .trim();
    const differs = ({ description, level, power }) => {
      const higher = level === 0 ? description : (description.split("At Higher Levels")[1] ?? "");
      const addsTargets = /(additional|one more) (creature|humanoid|beast|bolt)/.test(higher);
      const scaling = power.amounts.find((amount) => amount.scaling)?.scaling;
      return growth(higher) !== scaling || addsTargets !== power.effects.some(({ key }) => key === "moreTargets");
    };
    expectLeftOut(differs, {
      Aid: "its boon reads the slot",
      "Branding Smite": "a boon's dice do not grow with the slot",
    });
  });

  test("has the area that its power has", () => {
    const SHAPES = /(\d+)-foot[- ](?:radius|cone|cube|square)|radius of (\d+) feet/g;
    const differs = ({ description, power }) => {
      const unlit = description.replace(/light in a \d+-foot radius/g, "");
      const sizes = [...unlit.matchAll(SHAPES)].map(([, a, b]) => Number(a ?? b));
      if (power.target !== "area") return sizes.length > 0;
      return !new RegExp(`\\b${power.area.size}[- ]f`).test(description);
    };
    expectLeftOut(differs, {
      "Animate Objects": "their blindsight",
      "Antipathy/Sympathy": "what bears the aura",
      "Conjure Elemental": "where it comes from",
      Creation: "an object's size",
      Disintegrate: "part of an object",
      Druidcraft: "an effect's size",
      Fabricate: "an object's size",
      "Fire Storm": "given as ten cubes",
      Forbiddance: "given in square feet",
      "Holy Aura": "it takes chosen creatures in range",
      "Minor Illusion": "an image's size",
      Teleport: "an object's size",
      "Wall of Force": "given as ten panels",
      "Wall of Ice": "given as ten panels",
      "Wall of Stone": "given as ten panels",
    });
  });
});

describe("the vocabulary", () => {
  test.each(ALL)("holds every formula, effect and boon of $name", ({ power }) => {
    expect(() => {
      for (const { formula, scaling } of power.amounts) for (const text of [formula, scaling]) checkAmount(text);
      for (const effect of power.effects) checkEffectValue(effect);
      for (const boon of power.grants) {
        checkBoonValue(boon, true);
        checkCircumstances(boon.when, []);
      }
    }).not.toThrow();
  });

  test("gives an end to whatever a spell leaves, and a way to use again what waits for that", () => {
    const has = ({ effects }, wanted) => effects.some(({ key }) => key === wanted);
    const leaves = (power) => power.grants.length > 0 || has(power, "inflicts") || has(power, "repeats");
    expect(namesOf(({ power }) => leaves(power) && power.seconds === 0 && !has(power, "until"))).toEqual([]);
    expect(
      namesOf(({ power }) => power.amounts.some(({ when }) => when === "again") && !has(power, "repeats")),
    ).toEqual([]);
  });
});
