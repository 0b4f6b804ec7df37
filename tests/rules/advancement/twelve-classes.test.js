import { describe, expect, test } from "vitest";
import { knowsWeapon } from "../../../src/rules/advancement/proficiency.ts";
import { proficiencyBonus } from "../../../src/rules/creature.ts";
import { arrange } from "../../../src/rules/inventory/room.ts";
import { slotsOf } from "../../../src/rules/powers/slots.ts";
import { blank, catalog, figured, held, level, plan, scores, setting, skillsOf } from "./support.js";

const LEVELS = [1, 5, 11, 20];
const FULL = ["2", "4 3 2", "4 3 3 3 2 1", "4 3 3 3 3 2 2 1 1"];
const HALF = ["", "4 2", "4 3 3", "4 3 3 3 2"];
const NONE = ["", "", "", ""];
const PACT = ["1 of level 1", "2 of level 3", "3 of level 5", "4 of level 5"];
// With Constitution 14 throughout.
const D6 = [8, 32, 68, 122];
const D8 = [10, 38, 80, 143];
const D10 = [12, 44, 92, 164];
const WEAPONS = ["dagger", "club", "rapier", "greatsword"];
const MEDIUM = "hauberk jack shield";
const HEAVY = "cuirass hauberk jack shield";

/** From the SRD's class tables, with the rulebook's armor and weapons. Skills are those of the class at 1st level. */
// biome-ignore format: one class a line
const CLASSES = [
  // Primal Champion adds 4 to Constitution at 20th level.
  ["barbarian", [14, 50, 104, 225], NONE, "str con", MEDIUM, "dagger club rapier greatsword", 2],
  ["bard", D8, FULL, "dex cha", "jack", "dagger club rapier", 3, [2, 3, 4, 4]],
  // The Life domain adds heavy armor.
  ["cleric", D8, FULL, "wis cha", HEAVY, "dagger club", 2, [3, 4, 5, 5]],
  // The Circle of the Land adds a cantrip.
  ["druid", D8, FULL, "int wis", MEDIUM, "dagger club", 2, [2, 4, 5, 5]],
  ["fighter", D10, NONE, "str con", HEAVY, "dagger club rapier greatsword", 2],
  ["monk", D8, NONE, "str dex", "", "dagger club", 2],
  ["paladin", D10, HALF, "wis cha", HEAVY, "dagger club rapier greatsword", 2],
  ["ranger", D10, HALF, "str dex", MEDIUM, "dagger club rapier greatsword", 3],
  ["rogue", D8, NONE, "dex int", "jack", "dagger club rapier", 4],
  // Draconic Resilience adds a hit point a level.
  ["sorcerer", [9, 37, 79, 142], FULL, "con cha", "", "dagger", 2, [4, 5, 6, 6]],
  ["warlock", D8, PACT, "wis cha", "jack", "dagger club", 2, [2, 3, 4, 4]],
  ["wizard", D6, FULL, "int wis", "", "dagger", 2, [3, 4, 5, 5]],
];
/** Spells known, or in the book. A bard's include Magical Secrets, and the two more of the College of Lore. */
const KNOWN = {
  bard: [4, 8, 17, 24],
  ranger: [0, 4, 7, 11],
  sorcerer: [2, 6, 12, 15],
  warlock: [2, 6, 11, 15],
  wizard: [6, 14, 26, 44],
};
const LATER_SAVES = { monk: "str dex con int wis cha", rogue: "dex int wis" };

const slotText = (creature) =>
  slotsOf(creature)
    .filter(({ max }) => max > 0)
    .map(({ key, max, level }) => (key === "pact" ? `${max} of level ${level}` : max))
    .join(" ");

describe.each(CLASSES)("a %s", (key, hitPoints, slots, saves, armor, weapons, skills, cantrips = [0, 0, 0, 0]) => {
  const table = setting({ "ingenious-proficiency": false });
  const built = [level(blank(), { class: key, ...scores({ con: 13 }) }, table)];
  for (let next = 2; next <= 20; next++)
    built.push(level(built.at(-1), { "improvement.first": "str", "improvement.second": "dex" }, table));

  test.each(LEVELS)("has the SRD's figures at level %i", (reached) => {
    const index = LEVELS.indexOf(reached);
    const creature = figured(built[reached - 1]);
    const { attributes, abilities, details, traits } = creature.system;
    expect(details.level).toBe(reached);
    expect([attributes.hp.value, attributes.hp.max]).toEqual([hitPoints[index], hitPoints[index]]);
    expect(slotText(creature)).toBe(slots[index]);
    expect(proficiencyBonus(creature)).toBe([2, 3, 4, 6][index]);
    const proficient = Object.keys(abilities).filter((ability) => abilities[ability].proficient);
    expect(proficient.join(" ")).toBe((reached === 20 && LATER_SAVES[key]) || saves);
    expect(traits.armorProf.toSorted().join(" ")).toBe(armor);
    expect(WEAPONS.filter((name) => knowsWeapon(creature, catalog.find("weapon", name).system)).join(" ")).toBe(
      weapons,
    );
    // The acolyte has two skills, and the College of Lore gives three.
    expect(skillsOf(creature)).toHaveLength(2 + skills + (key === "bard" && reached > 1 ? 3 : 0));
    expect(held(creature, "subskill")).toHaveLength([2, 3, 4, 6][index]);
    expect(held(creature, "spell", (spell) => spell.level === 0)).toHaveLength(cantrips[index]);
    const known = held(creature, "spell", (spell) => spell.level > 0 && spell.preparation !== "innate");
    if (KNOWN[key]) expect(known).toHaveLength(KNOWN[key][index]);
    expect(held(creature, "subclass")).toHaveLength(
      reached > 1 || ["cleric", "sorcerer", "warlock"].includes(key) ? 1 : 0,
    );
  });

  test("of any race is legal and armed with no question answered", () => {
    for (const race of catalog.all("race")) {
      const { refusals, warnings, after } = plan(blank(), { class: key, race: race.system.key });
      expect([...refusals, ...warnings]).toEqual([]);
      expect(held(after, "weapon", ({ equipped, proficient }) => equipped && proficient)).toHaveLength(1);
      const room = arrange(after.items, after.system.abilities.str.value);
      for (const { item, place } of room.placements.values())
        if (place !== "worn" && !item.system.equipped)
          expect([item.name, place]).toEqual([item.name, item.system.place]);
      expect(held(after, "equipment", ({ kind }) => kind === "pack")).toEqual([]);
    }
  });
});
