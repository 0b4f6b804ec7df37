import { describe, expect, test } from "vitest";
import { blankClassData, blankOriginData } from "../../../src/rules/advancement/data.ts";
import { faultsIn } from "../../../src/rules/advancement/faults.ts";
import { arrange } from "../../../src/rules/inventory/room.ts";
import { blankFeatureData } from "../../../src/rules/powers/data.ts";
import { slotsOf } from "../../../src/rules/powers/slots.ts";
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

const scoresOf = ({ system }) => Object.values(system.abilities).map(({ value }) => value);

describe("scores", () => {
  test("the array goes where the class needs it, and the race adds to it", () => {
    expect(scoresOf(build("cleric", 1, { race: "hill-dwarf" }))).toEqual([12, 13, 16, 8, 16, 10]);
  });

  test("a score of the array cannot be used twice", () => {
    expect(refusalsOf(plan(blank(), { "array.cha": 15 }))).toEqual([
      "Use each of these scores once: 15, 14, 13, 12, 10, 8.",
    ]);
  });

  test("27 points buy three 15s and three 8s, and nothing more", () => {
    const bought = {
      method: "buy",
      "buy.str": 15,
      "buy.dex": 15,
      "buy.con": 15,
      "buy.int": 8,
      "buy.wis": 8,
      "buy.cha": 8,
    };
    expect(scoresOf(build("fighter", 1, bought))).toEqual([16, 16, 16, 9, 9, 9]);
    expect(refusalsOf(plan(blank(), { ...bought, "buy.cha": 9 }))).toEqual([
      "These scores cost 1 more than your 27 points.",
    ]);
  });

  test("rolled scores wait for their dice", () => {
    const waiting = plan(blank(), { method: "roll" });
    expect([refusalsOf(waiting), waiting.mustRoll.formulas]).toEqual([
      ["Roll the dice first."],
      Array(6).fill("4d6kh3"),
    ]);
    expect(scoresOf(build("wizard", 1, { method: "roll", rolledScores: [7, 18, 11, 11, 9, 14] }))).toEqual([
      8, 12, 15, 19, 12, 10,
    ]);
  });
});

describe("skills and subskills", () => {
  test("a class does not offer a skill that the background gives, and too few are refused", () => {
    const choice = choiceIn(plan(blank(), { class: "cleric" }), "cleric.skill");
    expect(valuesOf(choice)).toEqual(["his", "med", "per"]);
    expect(refusalsOf(plan(blank(), { class: "cleric", [choice.id]: "med" }))).toEqual([
      "Skill (Cleric): choose 1 more.",
    ]);
  });

  test("a traded skill buys subskills in two different skills", () => {
    const first = catalog
      .all("subskill")
      .filter(({ system }) => system.skill === "rel")
      .map(({ system }) => system.key);
    const ada = build("cleric", 1, { trade: "ins", "trade.first": first[0], "trade.second": first[1] });
    const skills = ada.items.filter(({ type }) => type === "subskill").map(({ system }) => system.skill);
    expect(skillsOf(ada)).toEqual(["med", "per", "rel"]);
    expect(skills).toHaveLength(4);
    expect(skills.slice(0, 2)).toEqual(["rel", "med"]);
    expect(skills).not.toContain("ins");
  });

  test("with the rule off there are none", () => {
    expect(held(build("rogue", 5, {}, setting({ subskills: false })), "subskill")).toEqual([]);
  });
});

describe("Ingenious Proficiency", () => {
  const clever = scores({ int: 15 });
  const spent = ({ system }) => system.advancement.ingenuity;

  test("gives the Intelligence modifier in points, and two fewer to one who casts with it", () => {
    expect([spent(build("fighter", 1, clever)), spent(build("wizard", 1, clever))]).toEqual([3, 1]);
    expect(spent(build("fighter", 1, clever, setting({ "ingenious-proficiency": false })))).toBe(0);
  });

  test("three points buy expertise, or a skill and two martial weapons", () => {
    const expert = build("cleric", 1, { ...clever, "ingenuity.0": "expertise", "ingenuity.0.expertise": "rel" });
    expect([skillsOf(expert, 2), held(expert, "subskill").length]).toEqual([["rel"], 2]);
    const answers = { "ingenuity.0": "skill", "ingenuity.1": "martial", "ingenuity.1.martial": ["rapier", "longbow"] };
    const armed = build("cleric", 1, { ...clever, ...answers });
    expect(skillsOf(armed)).toEqual(["his", "ins", "med", "per", "rel"]);
    expect(armed.system.traits.weaponProf.slice(-2)).toEqual(["rapier", "longbow"]);
  });

  test("a later rise of the modifier gives another", () => {
    const risen = level(build("fighter", 3, clever), { "improvement.first": "int", "improvement.second": "int" });
    expect([spent(risen), held(risen, "subskill").length]).toEqual([4, 6]);
  });
});

describe("spells", () => {
  const prepared = (creature, state) =>
    held(creature, "spell", (spell) => spell.level > 0 && spell.preparation === state);

  test("a cleric has her whole list, her domain's spells always, and Wisdom plus level prepared", () => {
    const ada = build("cleric");
    const list = catalog.all("spell").filter(({ system }) => system.level === 1 && system.lists.includes("cleric"));
    expect(held(ada, "spell", (spell) => spell.level === 1 && spell.class === "cleric")).toHaveLength(list.length);
    expect(prepared(ada, "always")).toEqual(["bless", "cure-wounds"]);
    expect(prepared(ada, "prepared")).toHaveLength(4);
    expect(prepared(ada, "prepared")).toContain("guiding-bolt");
    expect(prepared(level(ada), "prepared")).toHaveLength(5);
  });

  test("a sorcerer may swap one known spell at each level", () => {
    const ada = build("sorcerer", 1, { "sorcerer.spells": ["sleep", "shield"] });
    const swapped = level(ada, { forget: "sleep", "sorcerer.spells": ["fog-cloud", "jump"] });
    expect(prepared(swapped, "prepared")).toEqual(["shield", "fog-cloud", "jump"]);
  });

  test("a druid has the spells of her own land, and the Fiend's warlock may learn from its list", () => {
    const circle = ["hold-person", "sleet-storm", "slow", "spike-growth"];
    expect(prepared(build("druid", 5), "always").sort()).toEqual(circle);
    expect(prepared(build("warlock", 5), "prepared")).toContain("fireball");
  });

  test("a tiefling's legacy comes with her levels, once a day and with Charisma", () => {
    expect(itemIn(build("fighter", 2, { race: "tiefling" }), "hellish-rebuke")).toBeUndefined();
    expect(itemIn(build("fighter", 3, { race: "tiefling" }), "hellish-rebuke").system).toMatchObject({
      preparation: "innate",
      castAt: 2,
      limit: { max: "1", per: "long" },
      power: { ability: "cha" },
    });
  });
});

describe("starting equipment", () => {
  const equipped = ({ items }) => items.filter(({ system }) => system.equipped && !system.kind).map(({ name }) => name);

  test("a fighter wears mail, holds a sword and shield, and has her pack in a backpack", () => {
    const ada = build("fighter");
    expect(equipped(ada)).toEqual(["Bastard Sword", "Aketon", "Chainmail", "Shield"]);
    expect(held(ada, "feature")).toContain("fighting-style-defense");
    expect(itemIn(ada, "torch").system).toMatchObject({ quantity: 10, container: itemIn(ada, "backpack")._id });
    expect([itemIn(ada, "quarrel").system.quantity, ada.system.currency.gp]).toEqual([20, 15]);
  });

  test("a weak wizard wears her clothes, whose five pockets beat half her Strength", () => {
    const { items, system } = build("wizard");
    expect([system.abilities.str.value, arrange(items, 9).limit.prepared]).toEqual([9, 5]);
  });

  test.each([
    ["rogue", 9, "Shortsword", "Rapier (Finesse needs Strength 11)"],
    ["bard", 9, "Dagger", "Rapier (Finesse needs Strength 11)"],
    ["rogue", 10, "Rapier", "Rapier"],
  ])("a nimble %s of Strength %i + 1 starts with a %s", (key, str, weapon, label) => {
    const made = plan(blank(), { class: key, ...scores({ str, dex: 16 }) });
    expect(equipped(made.after)[0]).toBe(weapon);
    expect(english(choiceIn(made, `${key}.equipment.0`).options[0].label)).toBe(label);
  });

  test("a shield is not taken up beside a two-handed weapon", () => {
    expect(equipped(build("fighter", 1, { "fighter.equipment.1.0.0.0": "greatsword" }))).toEqual([
      "Greatsword",
      "Aketon",
      "Chainmail",
    ]);
  });

  test("each lifestyle below Modest costs one item, under that option alone", () => {
    const answers = { lifestyle: "squalid", lacked: ["chainmail.0", "shield.0"] };
    expect(equipped(build("fighter", 1, answers, setting({ "poverty-and-equipment": true })))).toEqual([
      "Bastard Sword",
      "Aketon",
    ]);
    expect(equipped(build("fighter", 1, answers))).toContain("Chainmail");
  });
});

test("a character with typed figures is told what is replaced, and keeps the rest", () => {
  const typed = { ...blank(), items: [item("Rapier")] };
  Object.assign(typed.system.details, { level: 4, notes: "Owes Bram a horse." });
  Object.assign(typed.system.attributes.hp, { value: 27, max: 30 });
  typed.system.abilities.str.value = 17;
  for (const key of ["ath", "sur", "ste"]) typed.system.skills[key].value = 1;
  const { after, warnings } = plan(typed);
  expect(english(warnings[0])).toContain("replaces the typed level 4 and 30 hit points");
  expect(scoresOf(after)).toEqual([17, 10, 10, 10, 10, 10]);
  expect(skillsOf(after)).toEqual(["ath", "ins", "rel", "ste", "sur"]);
  expect(held(after, "weapon")).toEqual(["rapier"]);
  expect(figured(after).system).toMatchObject({
    details: { notes: "Owes Bram a horse.", xp: { value: 2700 } },
    attributes: { hp: { value: 7, max: 10 } },
  });
});

describe("a GM's own content", () => {
  const grant = (level, kind, from, choose = 0) => ({ level, kind, from, choose, only: "always", title: "" });
  const own = (type, name, system, changes) => ({ _id: name, type, name, system: { ...system, ...changes } });
  const casting = {
    ...blankClassData().casting,
    progression: "artificer",
    repertoire: "list",
    list: "wizard",
    cantrips: "2; 10: 3",
  };
  const artificer = own("class", "Artificer", blankClassData(), {
    multiclass: "int 13",
    casting,
    grants: [
      grant(1, "weapon", ["simple"]),
      grant(1, "feature", ["Magical Tinkering"]),
      grant(3, "subclass", [], 1),
      grant(4, "improvement", []),
    ],
    equipment: ["2 any simple", "Light Crossbow + 20 Quarrel", "7 sp"],
  });
  const table = setting({}, [
    artificer,
    own("feature", "Magical Tinkering", blankFeatureData()),
    own("feature", "Tough", blankFeatureData(), {
      kind: "feat",
      boons: [{ key: "hitPoints", value: "2 * @level", when: "" }],
    }),
    own("subclass", "Alchemist", blankOriginData(), { class: "artificer", grants: [grant(3, "tool", ["alchemist"])] }),
  ]);

  test("is offered and built like the rest", () => {
    expect(faultsIn(artificer, table.catalog)).toEqual([]);
    const first = build("artificer", 1, {}, table);
    expect([slotsOf(figured(first))[0].max, held(first, "weapon").length, first.system.currency.sp]).toEqual([2, 3, 7]);
    const fourth = level(build("artificer", 3, {}, table), { improvement: "feat", feat: "tough" }, table);
    expect(held(fourth, "feature")).toEqual(expect.arrayContaining(["magical-tinkering", "tough"]));
    expect(fourth.system.traits.tools).toContain("alchemist");
    // 8 + 3 × 5, Constitution 15, and the feat's 8.
    expect(fourth.system.attributes.hp.value).toBe(39);
  });

  test("may add spells to a list, and tie a grant to a chosen feature", () => {
    const grants = [
      grant(1, "list", ["Fireball", "Magic Missile"]),
      grant(1, "feature", ["Trance", "Lucky"], 1),
      { ...grant(1, "spell", ["sleep"]), title: "Trance" },
    ];
    const dreamer = setting({}, [own("subclass", "Dream", blankOriginData(), { class: "cleric", grants })]);
    const spells = (feature) =>
      held(build("cleric", 1, { subclass: "dream", "dream.feature.1": feature }, dreamer), "spell").filter((key) =>
        ["fireball", "magic-missile", "sleep"].includes(key),
      );
    expect([spells("trance"), spells("lucky")]).toEqual([["sleep", "magic-missile"], ["magic-missile"]]);
  });

  test("has each fault named", () => {
    const broken = own("class", "Witch", blankClassData(), {
      multiclass: "wits 13",
      casting: { ...casting, list: "", cantrips: "two" },
      grants: [grant(2, "skill", ["hexing"]), grant(3, "feature", []), grant(4, "save", ["int"], 2)],
      equipment: ["broom | any pointy"],
    });
    const faults = faultsIn(broken, catalog).map(english);
    const causes = ["wits 13", '"two"', '"witch"', "hexing", "gives nothing", "asks for 2", "broom", "pointy"];
    expect(faults).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  });

  test("while nothing that the system ships has one", () => {
    const shipped = ["class", "subclass", "race", "background"].flatMap((type) => catalog.all(type));
    expect(shipped.flatMap((each) => faultsIn(each, catalog).map(english))).toEqual([]);
  });
});
