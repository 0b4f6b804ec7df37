import { describe, expect, test } from "vitest";
import { boonsOf } from "../../src/rules/boons/held.ts";
import { plainArmor } from "../../src/rules/core/worn-armor.ts";
import { slotsOf } from "../../src/rules/powers/slots.ts";
import { effect, hild, item, plain, ysolde } from "./exports.js";
import { imported } from "./support.js";

const acOf = (creature) => plainArmor.figures(creature).ac.total;

describe("a character from 1.x", () => {
  const { system, creature, item, told } = imported(hild());

  test("keeps her figures, training, coins and story", () => {
    expect(system).toMatchObject({
      abilities: { str: { value: 16, proficient: 1 } },
      attributes: { hp: { value: 40, max: 55 }, hd: { spent: 2 } },
      details: { level: 5, xp: { value: 7000 } },
      skills: { ath: { value: 2 } },
      traits: { languages: ["Common", "Deep Speech", "Old Norse"], tools: ["thieves", "instrument"] },
      currency: { gp: 12, ep: 3 },
      persona: { biography: "Born in León.\n\nLeft." },
    });
    // 12 + 4 × 7 + 5 × 2 is 50.
    expect(item("Imported Hit Points").boons).toEqual([{ key: "hitPoints", value: "5", when: "" }]);
    expect(told("text")).toContain("Speed: fly 20 ft");
  });

  test("gets items for a race and a subclass that were names, with the race's traits", () => {
    expect([item("Half-Orc").key, item("Berserker").key]).toEqual(["half-orc", "path-of-the-berserker"]);
    expect(boonsOf(creature, "relentless")).toHaveLength(1);
  });

  test("has our Rage with the uses that she had left, and a feature for her own resource", () => {
    expect(item("Rage")).toMatchObject({ key: "rage", used: 2, limit: { max: expect.stringContaining(";") } });
    expect(item("Runes")).toMatchObject({ used: 2, limit: { max: "3", per: "long" } });
    expect(item("Carve a Rune")).toMatchObject({ power: { activation: "bonus" }, limit: { pool: "runes", cost: 2 } });
  });

  test("counts no bonus twice", () => {
    expect(system.attributes.movement.walk).toBe(30);
    expect(boonsOf(creature, "speed")).toHaveLength(1);
    expect(boonsOf(creature, "bonus")).toMatchObject([{ name: "Hare's Foot", value: "1", when: "save" }]);
    expect(item("Greatsword +1")).toMatchObject({ magicBonus: 1, attackBonus: 0, damageBonus: 0, plainValue: 50 });
    expect(item("Studded Leather +1")).toMatchObject({ magicBonus: 1, ac: 1 });
    expect(acOf(creature)).toBe(15);
  });

  test("has the book's greatsword, and is told so", () => {
    expect(item("Greatsword +1").damage).toEqual({ formula: "3d4", types: ["slashing", "piercing"] });
    expect(item("Greatsword +1").properties.map(({ key }) => key)).toContain("wounding");
    expect(told("matched")).toContainEqual(expect.stringContaining("Deals 3d4 in place of 2d6"));
  });
});

describe("a character from 5.x", () => {
  const { system, creature, item, told } = imported(ysolde());

  test("takes hit points from rolls and effects, and speed and sight from her race", () => {
    // 8 + 3 + 5, and 2 a level each for Constitution and Hardy.
    expect(system.attributes).toMatchObject({ hp: { max: 28 }, movement: { walk: 25 }, senses: { darkvision: 60 } });
    expect(item("Imported Hit Points")).toBeUndefined();
    expect(system.traits.toolExpertise).toEqual(["herbalist"]);
    expect(slotsOf(creature).slice(0, 2)).toMatchObject([
      { max: 4, left: 1 },
      { max: 2, left: 2 },
    ]);
  });

  test("keeps translated names on what is known by identifier, base item or source", () => {
    const keys = ["Clerc", "Cotte", "Masse", "Nappe de brouillard"].map((name) => item(name).key);
    expect(keys).toEqual(["cleric", "chainmail", "mace", "fog-cloud"]);
    expect(item("Nappe de brouillard").preparation).toBe("unprepared");
  });

  test("has her own spell and features work from their activities", () => {
    expect(item("Thorn Hail")).toMatchObject({ level: 2, school: "transmutation", components: ["verbal"] });
    expect(item("Thorn Hail").power).toMatchObject({
      range: 60,
      area: { shape: "sphere", size: 10 },
      save: "dex",
      onSave: "half",
      dc: null,
      concentration: true,
      amounts: [{ formula: "3d6", types: ["piercing"], scaling: "1d6" }],
    });
    expect(item("Zeal")).toMatchObject({
      description: "Ysolde mends & is Prone.",
      used: 1,
      limit: { max: "2", per: "short" },
      power: { activation: "bonus", amounts: [{ formula: "1d4 + @prof", types: ["healing"] }] },
    });
    expect(item("Zeal: Scorch")).toMatchObject({ limit: { pool: "zeal" }, power: { amounts: [{ formula: "2d4" }] } });
    expect(told("text")).toContain("Hardy: This change is not automated: attributes.movement.swim 30.");
  });

  test("keeps what is in her pack", () => {
    const container = creature.items.find(({ name }) => name === "Backpack")._id;
    expect(item("Odd Idol")).toMatchObject({ container, place: "stowed", weight: 2, quantity: 2 });
    expect(system.currency.sp).toBe(7);
  });
});

test.each([
  ["Padded", "light", 11, 14],
  ["Leather Armor", "light", 11, 14],
  ["Studded Leather", "light", 12, 15],
  ["Hide", "medium", 12, 14],
  ["Chain Shirt", "medium", 13, 15],
  ["Scale Mail", "medium", 14, 16],
  ["Breastplate", "medium", 14, 16],
  ["Half Plate", "medium", 15, 17],
  ["Ring Mail", "heavy", 14, 14],
  ["Chain Mail", "heavy", 16, 16],
  ["Splint", "heavy", 17, 17],
  ["Plate", "heavy", 18, 18],
  ["Beetle Shell", "heavy", 15, 15],
])("%s becomes layers with the same AC at Dexterity 16", (name, value, ac, total) => {
  const armor = item("equipment", name, { equipped: true, type: { value }, armor: { value: ac } });
  expect(acOf(imported(plain([armor], { abilities: { dex: { value: 16 } } })).creature)).toBe(total);
});

test("a longsword beside a shield can still be swung, and edited dice are kept", () => {
  const sword = (formula) =>
    item("weapon", "Longsword", { actionType: "mwak", damage: { parts: [[formula, "slashing"]] } });
  const shield = item("equipment", "Shield", { equipped: true, armor: { type: "shield", value: 2 } });
  expect(imported(plain([sword("1d8 + @mod"), shield])).item("Longsword").key).toBe("bastard-sword");
  expect(imported(plain([sword("1d8 + @mod")])).item("Longsword").damage.formula).toBe("1d10");
  expect(imported(plain([sword("2d12 + @mod")])).item("Longsword").damage.formula).toBe("2d12");
});

test("a known spell keeps the user's damage and text", () => {
  const edited = {
    level: 3,
    description: { value: "Mine." },
    actionType: "save",
    damage: { parts: [["9d6", "cold"]] },
  };
  expect(imported(plain([item("spell", "Fireball", edited)])).item("Fireball")).toMatchObject({
    key: "fireball",
    description: "Mine.",
    power: { save: "dex", amounts: [{ formula: "9d6", types: ["cold"] }] },
  });
});

test("a feature of ours and the effect or flag that stood for it count once", () => {
  const defense = item("feat", "Defense", {}, { effects: [effect("Defense", { "attributes.ac.bonus": "+1" })] });
  const flags = { dnd5e: { weaponCriticalThreshold: 19, powerfulBuild: true } };
  const hp = { attributes: { hp: { bonuses: { level: "1" } } } };
  const features = [defense, item("feat", "Improved Critical"), item("feat", "Dwarven Toughness")];
  const { creature, system, told } = imported(plain(features, hp, { flags }));
  expect(["ac", "criticalRange", "hitPoints"].map((key) => boonsOf(creature, key).length)).toEqual([1, 1, 1]);
  expect(system.attributes.hp.max).toBe(39);
  expect(told("text")).toContain("Special trait: powerfulBuild");
});

test("the Lucky feat is not the halfling's trait", () => {
  const lucky = item("feat", "Lucky", { uses: { value: 3, max: 3, per: "lr" } });
  expect(imported(plain([lucky])).item("Lucky")).toMatchObject({ boons: [], limit: { max: "3", per: "long" } });
});

test("an unknown class keeps its dice, and a subclass brings its casting", () => {
  const knight = item("subclass", "Rune Knight", {
    classIdentifier: "fighter",
    spellcasting: { progression: "third", ability: "int" },
  });
  const { system, creature } = imported(plain([knight, item("class", "Warden", { levels: 2, hitDice: "d12" })]));
  expect([system.details.level, system.attributes.hp.max, slotsOf(creature)[0].max]).toEqual([7, 48, 3]);
});

test("armor that is worn without training is pointed out, unless the export lists no training at all", () => {
  const file = ysolde();
  expect(imported(file).system.traits.armorProf).toContain("cuirass");
  file.system.traits = { armorProf: { value: ["lgt"] } };
  expect(imported(file).told("check")).toEqual([expect.stringMatching(/^Cotte: .*without the training/)]);
});

test("masteries and properties that no rule here reads are named in the report", () => {
  const activities = { a: { type: "attack" } };
  const dagger = item("weapon", "Dagger", { mastery: "nick", properties: ["fin", "ret"], activities });
  const traits = { weaponProf: { value: ["sim"], mastery: { value: ["dagger", "rapier"] } } };
  expect(imported(plain([dagger], { traits })).told("text")).toEqual([
    "Dagger: Its mastery, nick, is a 2024 rule and is not used.",
    "Dagger: This property is not automated: returning.",
    "Weapon masteries: dagger, rapier",
  ]);
});

test("training in a magic weapon is training in its plain kind", () => {
  const blade = item("weapon", "Dagger of Venom", { proficient: 1, activities: { a: { type: "attack" } } });
  const file = { ...plain([], { traits: { weaponProf: { value: [] } } }), items: [blade] };
  expect(imported(file).system.traits.weaponProf).toEqual(["dagger"]);
});

test("gear arrives in slots, and what does not fit goes into the pack", () => {
  const maces = ["A", "B", "C", "D", "E", "F"].map((mark) => item("weapon", `Mace (${mark})`));
  const { actor } = imported(plain([item("container", "Backpack"), ...maces]));
  // Strength 10 gives five prepared slots.
  const places = actor.items.flatMap(({ type, system }) => (type === "weapon" ? system.place : []));
  expect(places).toEqual([...Array(5).fill("prepared"), "stowed"]);
});

test("senses that are measures where a phrase once stood are read", () => {
  const { system, told } = imported(plain([], { traits: { senses: { darkvision: 60, blindsight: 10, units: "ft" } } }));
  expect([system.attributes.senses.darkvision, told("check"), told("text")]).toEqual([
    60,
    [],
    ["Senses: blindsight 10 ft"],
  ]);
});

test("natural armor that is given only as a total is kept", () => {
  const { system } = imported(plain([], { attributes: { ac: { calc: "natural", value: 17 } } }));
  expect(system.attributes.ac).toMatchObject({ flat: 17, natural: true });
});
