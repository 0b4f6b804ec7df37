import { describe, expect, test } from "vitest";
import { catalog } from "../../packs/srd";
import { features as featurePack } from "../../packs/srd/characters";
import { srdFigures, srdRows } from "../../packs/srd/source";
import { knowsWeapon, weaponFits } from "../../src/rules/advancement/proficiency";
import { wordsIn } from "../../src/rules/boons/held";
import { BOONS, CIRCUMSTANCES, rung } from "../../src/rules/boons/vocabulary";
import { keyOf } from "../../src/rules/catalog";
import { CONDITION_KEYS } from "../../src/rules/content/conditions";
import { presentAc } from "../../src/rules/core/armor-class";
import { splitDamage } from "../../src/rules/core/weapon";
import { parseFormula } from "../../src/rules/dice/formula";
import { GEAR_TYPES } from "../../src/rules/items";
import { LANGUAGES } from "../../src/rules/languages";
import { SCHOOLS } from "../../src/rules/powers/data";
import { ABILITIES, CREATURE_TYPES, DAMAGE_TYPES, SKILLS, TOOLS } from "../../src/rules/vocabulary";
import { bandit, camp, creature, d4, d6, d8, d10, d20, english, fight } from "../rules/support";

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const features = featurePack.documents;
const sources = ["class", "subclass", "race", "background"].flatMap((type) => catalog.all(type));
const data = (type, key) => catalog.find(type, key).system;
const subclassOf = (key) => catalog.all("subclass").find(({ system }) => system.class === key).system;
const isWeaponWords = (words) => catalog.all("weapon").some(({ system }) => weaponFits(system, words));

/** The grants of one kind that a first class gives, or with "first" barred a later one. */
const grantsOf = ({ grants }, kind, barred = "multiclass") =>
  grants.filter((grant) => grant.kind === kind && grant.only !== barred);
const given = (...choice) =>
  grantsOf(...choice)
    .flatMap(({ from }) => from)
    .sort()
    .join(", ");

describe("classes", () => {
  // biome-ignore format: one class a line
  test.each([
    ["barbarian", 12, "con, str", "hauberk, jack, shield", "shield", "str 13", 3],
    ["bard", 8, "cha, dex", "jack", "jack", "cha 13", 3],
    ["cleric", 8, "cha, wis", "hauberk, jack, shield", "hauberk, jack, shield", "wis 13", 1],
    ["druid", 8, "int, wis", "hauberk, jack, shield", "hauberk, jack, shield", "wis 13", 2],
    ["fighter", 10, "con, str", "cuirass, hauberk, jack, shield", "hauberk, jack, shield", "str/dex 13", 3],
    ["monk", 8, "dex, str", "", "", "dex 13, wis 13", 3],
    ["paladin", 10, "cha, wis", "cuirass, hauberk, jack, shield", "hauberk, jack, shield", "str 13, cha 13", 3],
    ["ranger", 10, "dex, str", "hauberk, jack, shield", "hauberk, jack, shield", "dex 13, wis 13", 3],
    ["rogue", 8, "dex, int", "jack", "jack", "dex 13", 3],
    ["sorcerer", 6, "cha, con", "", "", "cha 13", 1],
    ["warlock", 8, "cha, wis", "jack", "jack", "cha 13", 1],
    ["wizard", 6, "int, wis", "", "", "int 13", 2],
  ])("the %s has its Hit Die, saves, armor and prerequisites", (key, hitDie, saves, armor, laterArmor, multiclass, level) => {
    const system = data("class", key);
    expect(system).toMatchObject({ hitDie, multiclass });
    expect([given(system, "save"), given(system, "save", "first")]).toEqual([saves, ""]);
    expect([given(system, "armor"), given(system, "armor", "first")]).toEqual([armor, laterArmor]);
    expect(grantsOf(system, "subclass")).toMatchObject([{ level, choose: 1, from: [subclassOf(key).key] }]);
  });

  test.each([
    ["bard", "rapier sabre heavy-crossbow", "longsword longbow"],
    ["cleric", "warhammer morningstar dire-flail", "spiked-chain longsword"],
    ["druid", "scimitar sickle", "shortsword"],
    ["monk", "scimitar spiked-chain talon-spear blowgun", "rapier glaive flail"],
    ["rogue", "rapier shortbow", "longsword longbow"],
    ["warlock", "light-chain spear", "flail"],
    ["wizard", "dagger dart sling light-crossbow quarterstaff", "heavy-crossbow spear club"],
  ])("the %s is trained in the rulebook's weapons", (key, known, unknown) => {
    const system = { traits: { weaponProf: given(data("class", key), "weapon").split(", ") } };
    const weapons = wordsIn(`${known} ${unknown}`);
    expect(weapons.filter((weapon) => knowsWeapon({ system }, data("weapon", weapon)))).toEqual(wordsIn(known));
  });

  // These only announce a choice, a proficiency or a later step, or are part of another feature's text.
  const NO_ITEM =
    /feature$|improvements?$|^(Domain|Circle|Oath) Spells|^(Bonus|Flexible Casting|Circle of the Land|Expertise|Additional Fighting)|^(Fighting Style|Dragon Ancestor|Pact Boon|Hunter's Prey|Defensive Tactics|Multiattack|Superior Hunter's Defense)$/i;
  const OURS = /^(circle-spells-|lay-on-hands-cure|expanded-spell-list)/;
  const plainName = (name) =>
    name
      .replace(/ \(.*| - .*|(?<=Spellcasting):.*/, "")
      .replace(/^(?!Fighting Style|Dragon Ancestor).*: /, "")
      .replace("Signature Spell", "$&s");

  describe.each(srdRows("classes"))("the SRD's $name", ({ name, features: listed, proficiencies }) => {
    const key = keyOf(name);
    const system = data("class", key);
    const rows = JSON.parse(listed);

    test("gains each feature at its level, and no other", () => {
      const granted = [system, subclassOf(key)]
        .flatMap((source) => grantsOf(source, "feature"))
        .flatMap(({ level, from }) => from.map((option) => [level, catalog.find("feature", option)]))
        .map(([level, feature]) => [keyOf(feature.name), Math.max(level, feature.system.requires.level)]);
      const printed = rows
        .filter((row) => !NO_ITEM.test(row.name))
        .filter((row) => row.name !== grantsOf(system, "subclass")[0].title)
        .map((row) => [keyOf(plainName(row.name)), row.level]);
      const firstLevels = (pairs) => Object.fromEntries(pairs.toSorted((a, b) => b[1] - a[1]));
      expect(firstLevels(granted.filter(([feature]) => !OURS.test(feature)))).toEqual(firstLevels(printed));
    });

    test("improves its scores and chooses its skills as printed", () => {
      const levels = rows.filter((row) => row.name === "Ability Score Improvement").map(({ level }) => level);
      expect(grantsOf(system, "improvement").map(({ level }) => level)).toEqual(levels);
      const [{ choose, from }] = grantsOf(system, "skill");
      const names = (from.length > 0 ? from : SKILLS.filter((skill) => skill !== "end")).map((skill) =>
        english({ key: `skill.${skill}` }),
      );
      const { skills } = JSON.parse(proficiencies);
      expect([choose, names.sort()]).toEqual([skills.choose, skills.from.sort()]);
    });
  });

  test.each(["bard", "cleric", "druid", "ranger", "sorcerer", "warlock", "wizard"])(
    "the %s knows as many spells as its table says",
    (key) => {
      const system = data("class", key);
      const rows = srdFigures("levels").filter(
        (row) => keyOf(row.class.name) === key && row.spellcasting && !row.subclass?.name,
      );
      const secretsBy = (level) => grantsOf(system, "spell").filter((grant) => grant.level <= level).length * 2;
      const known = (level) => Number(rung(system.casting.known, level)) + secretsBy(level);
      expect(rows).toHaveLength(20);
      for (const { level, spellcasting } of rows) {
        expect(Number(rung(system.casting.cantrips, level)), `cantrips at ${level}`).toBe(
          spellcasting.cantrips_known ?? 0,
        );
        expect(known(level), `spells at ${level}`).toBe(
          { wizard: 4 + 2 * level, cleric: 0 }[key] ?? spellcasting.spells_known ?? 0,
        );
      }
    },
  );

  test("a warlock has eight invocations in the end, and an arcanum of each level from 6th to 9th", () => {
    const system = data("class", "warlock");
    const invocations = system.grants.filter(({ title }) => title === "Eldritch Invocations");
    expect(invocations.flatMap(({ level, choose }) => Array(choose).fill(level))).toEqual([2, 2, 5, 7, 9, 12, 15, 18]);
    const arcana = grantsOf(system, "innate").map(({ level, from }) => [
      level,
      ...new Set(from.map((key) => data("spell", key).level)),
    ]);
    expect(arcana).toEqual([
      [11, 6],
      [13, 7],
      [15, 8],
      [17, 9],
    ]);
  });
});

test.each([
  ["dragonborn", "cha 1, str 2", "med", 30],
  ["half-elf", "cha 2, con 1, dex 1, int 1, str 1, wis 1", "med", 30],
  ["half-orc", "con 1, str 2", "med", 30],
  ["high-elf", "dex 2, int 1", "med", 30],
  ["hill-dwarf", "con 2, wis 1", "med", 25],
  ["human", "cha 1, con 1, dex 1, int 1, str 1, wis 1", "med", 30],
  ["lightfoot-halfling", "cha 1, dex 2", "sm", 25],
  ["rock-gnome", "con 1, int 2", "sm", 25],
  ["tiefling", "cha 2, int 1", "med", 30],
])("a %s has the SRD's scores, size and speed", (key, scores, size, speed) => {
  const system = data("race", key);
  expect([given(system, "ability"), system.size, system.speed]).toEqual([scores, size, speed]);
});

describe("every key and formula", () => {
  const among = (list) => (word) => list.includes(word);
  const held = (types) => (key) => Boolean(catalog.find(types, key));

  test("in a grant names something", () => {
    const knows = {
      feature: held("feature"),
      subclass: held("subclass"),
      spell: held("spell"),
      list: held("spell"),
      innate: (entry) => held("spell")(entry.replace(/ \d$/, "")),
      skill: among(SKILLS),
      expertise: among([...SKILLS, ...TOOLS]),
      tool: among(TOOLS),
      language: among([...LANGUAGES, "Druidic", "Thieves' Cant"]),
      save: among(ABILITIES),
      ability: (entry) => ABILITIES.includes(entry.replace(/ [12]$/, "")),
      armor: among(["jack", "hauberk", "cuirass", "shield"]),
      weapon: isWeaponWords,
    };
    const grants = sources.flatMap(({ system }) => system.grants);
    expect(grants.flatMap(({ kind, from }) => from.filter((key) => !knows[kind](key)))).toEqual([]);
  });

  test("in starting equipment names something", () => {
    const entries = sources.flatMap(({ system }) => system.equipment).flatMap((line) => line.split(/ [|+] /));
    const isKnown = (entry) =>
      ["gp", "any instrument"].includes(entry) ||
      (entry.startsWith("any ") ? isWeaponWords(entry.slice(4)) : held(GEAR_TYPES)(entry));
    expect(entries.length).toBeGreaterThan(100);
    expect(entries.filter((entry) => !isKnown(entry.replace(/^\d+ /, "")))).toEqual([]);
  });

  test("in a feature can be read at every level", () => {
    const read = (text) => parseFormula(text, undefined, { level: 1, slot: 1, spent: 1 });
    const all = (list) => (value) => expect(value.split(/[\s,/]+/).filter((word) => !list.includes(word))).toEqual([]);
    const readers = {
      none: (value) => expect(value).toBe(""),
      number: (value) => expect(read(value).dice).toEqual([]),
      formula: read,
      damage: (value) => read(splitDamage(value).formula),
      damageTypes: all(DAMAGE_TYPES),
      conditions: all(CONDITION_KEYS),
      abilities: all(ABILITIES),
      rounding: all(["up", "down"]),
      key: all(features.map(({ system }) => system.key)),
      score: (value) => expect(value).toMatch(/^(str|con) \d$/),
      light: (value) => expect(value).toMatch(/^\d+ \d+$/),
    };
    const words = [
      ...CIRCUMSTANCES,
      ...ABILITIES,
      ...SKILLS,
      ...DAMAGE_TYPES,
      ...SCHOOLS,
      ...CREATURE_TYPES,
      "eldritch-blast",
    ];
    const effects = { inflicts: CONDITION_KEYS, cures: CONDITION_KEYS, only: CREATURE_TYPES, except: CREATURE_TYPES };
    const steps = (ladder) => new Set(LEVELS.map((level) => rung(ladder, level)).filter(Boolean));
    for (const {
      system: { boons, power, limit, requires },
    } of features) {
      for (const { key, value, when } of [...boons, ...power.grants]) {
        for (const step of steps(value)) readers[BOONS[key][0]](step);
        if (when) all(words)(when.replaceAll("!", ""));
      }
      for (const ladder of [limit.max, ...power.amounts.map(({ formula }) => formula)])
        for (const step of steps(ladder)) read(step);
      for (const { key, value } of power.effects) if (effects[key]) all(effects[key])(value);
      expect(requires.items.filter((key) => !held(["feature", "spell"])(key))).toEqual([]);
      if (limit.pool) expect(data("feature", limit.pool).limit.max).not.toBe("");
    }
  });
});

describe("features", () => {
  test("each has text, and a key that no other has", () => {
    expect([...features, ...sources].filter(({ system }) => system.description.length < 20)).toEqual([]);
    expect(new Set(features.map(({ system }) => system.key)).size).toBe(features.length);
  });

  test("each with uses gets them back, and can be used or acts by itself", () => {
    const limited = features.filter(({ system }) => system.limit.max !== "");
    expect(limited.filter(({ system }) => system.limit.per === "none")).toEqual([]);
    expect(limited.filter(({ system }) => system.power.activation === "none").map(({ name }) => name)).toEqual([
      "Relentless Endurance",
    ]);
  });
});

describe("in play", () => {
  /** A character with every feature that its class gives outright by that level, and those in `picks`. */
  function hero(key, level, { picks = [], gear = [], ...options } = {}) {
    const item = catalog.find("class", key);
    Object.assign(item.system, { levels: level, first: true });
    const keys = grantsOf(item.system, "feature")
      .filter((grant) => grant.choose === 0 && grant.level <= level)
      .flatMap(({ from }) => from);
    const items = [...new Set([...keys, ...picks])].map((pick) => catalog.find(["feature", "spell"], pick));
    const system = { traits: { armorProf: ["jack", "hauberk", "cuirass", "shield"] } };
    return creature("Hero", { level, system, gear: [item, ...items, ...gear], ...options });
  }
  const use = (table, actor, name, more = {}) =>
    table.do("usePower", { actor, item: actor.item(name)._id, ...more }, more);
  // Those that give back spell slots need spent ones, and have tests of their own.
  const usable = features.filter(
    ({ system: { power } }) => power.activation !== "none" && !power.effects.some(({ key }) => key.endsWith("Slots")),
  );

  test.each(usable.map(({ system }) => [system.key, system]))(
    "%s runs, spends its uses and can be undone",
    async (key, system) => {
      const { power, limit } = system;
      const made = hero(system.class || "fighter", 19, { picks: [key], gear: ["Mace"], cha: 16, wis: 16, hurtTo: 50 });
      const [table, user, foe] = (power.activation === "time" ? camp : fight)(made, bandit({ hp: 200 }), {
        seed: 5,
        automatic: true,
      });
      const before = table.snapshot();
      const item = catalog.find("feature", key)._id;
      const cards = await table.do("usePower", { actor: user, item, targets: power.target === "self" ? [] : [foe] });
      const spent = user.data.items
        .filter(({ system }) => system.used > 0)
        .map(({ system }) => [system.key, system.used]);
      expect(spent).toEqual(limit.max || limit.pool ? [[limit.pool || key, limit.cost]] : []);
      await table.undo(cards);
      expect(table.snapshot()).toEqual(before);
    },
  );

  test("Rage adds to damage, halves blows and ends after a minute", async () => {
    const [table, user, foe] = camp(hero("barbarian", 9, { str: 16, gear: ["Mace"] }), bandit({ gear: [] }));
    await use(table, user, "Rage");
    await table.attack(user, "Mace", foe, { dice: [d20(10), d8(2)] });
    expect(foe.hp).toBe(30 - (2 + 3 + 3));
    const full = user.hp;
    await table.damage(user, 8, "slashing");
    await table.passTime(60);
    await table.damage(user, 8, "slashing");
    expect(user.hp).toBe(full - 4 - 8);
  });

  test("Unarmored Defense and the Defense style raise AC only where they apply", () => {
    function ac(key, options) {
      const [table, user] = camp(hero(key, 1, { dex: 14, con: 16, wis: 18, ...options }));
      return presentAc(user.data, user.figures.defense, table.rules).total;
    }
    const styled = (gear) => ac("fighter", { picks: ["fighting-style-defense"], gear }) - ac("fighter", { gear });
    expect([ac("barbarian"), ac("monk"), styled([]), styled(["Aketon"])]).toEqual([15, 16, 0, 1]);
  });

  test("Sneak Attack adds three dice at level 5, with advantage", async () => {
    const [table, user, foe] = camp(hero("rogue", 5, { gear: ["Dagger"] }), bandit({ gear: [] }));
    await table.attack(user, "Dagger", foe, { advantage: ["Hidden"], dice: [d20(10, 3), d4(2), d6(2, 2, 2)] });
    expect(foe.hp).toBe(22);
  });

  test("Second Wind heals a die and the fighter's level, once", async () => {
    const [table, user] = camp(hero("fighter", 5, { hurtTo: 10 }));
    await use(table, user, "Second Wind", { dice: [d10(4)] });
    expect(user.hp).toBe(19);
    await expect(use(table, user, "Second Wind")).rejects.toThrow();
  });

  test("Lay on Hands heals what is spent, and shares its pool with the cure", async () => {
    const [table, user, friend] = camp(hero("paladin", 3), creature("Friend", { hp: 30, hurtTo: 10 }));
    await table.switchOn(friend, "diseased");
    await use(table, user, "Lay on Hands", { targets: [friend], spent: 7 });
    await use(table, user, "Lay on Hands: Cure", { targets: [friend] });
    expect([friend.hp, friend.has("diseased"), user.item("Lay on Hands").system.used]).toEqual([17, false, 12]);
  });

  test("Stunning Strike is saved against at the monk's ki DC", async () => {
    const [table, user, foe] = fight(hero("monk", 5, { wis: 16 }), bandit());
    await use(table, user, "Stunning Strike", { targets: [foe], dice: [d20(14)] });
    expect(foe.has("stunned")).toBe(false);
    await use(table, user, "Stunning Strike", { targets: [foe], dice: [d20(13)] });
    expect(foe.has("stunned")).toBe(true);
  });

  test("a red dragonborn of level 6 breathes three dice of fire, and resists it", async () => {
    const [table, user, foe] = camp(hero("fighter", 6, { picks: ["draconic-ancestry-red"], con: 14 }), bandit());
    await use(table, user, "Draconic Ancestry: Red", { targets: [foe], dice: [d6(2, 2, 4), d20(13)] });
    const full = user.hp;
    await table.damage(user, 8, "fire");
    expect([foe.hp, full - user.hp]).toEqual([26, 4]);
  });

  test("Disciple of Life adds to Cure Wounds", async () => {
    const [table, user] = camp(hero("cleric", 5, { picks: ["disciple-of-life", "cure-wounds"], wis: 16, hurtTo: 5 }));
    await use(table, user, "Cure Wounds", { targets: [user], dice: [d8(4)] });
    expect(user.hp).toBe(5 + 4 + 3 + 3);
  });
});
