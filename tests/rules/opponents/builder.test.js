import { expect, test } from "vitest";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { saveBonus } from "../../../src/rules/figures.ts";
import { reviewOpponent } from "../../../src/rules/opponents/review.ts";
import { hitDiceAt, scalingAt } from "../../../src/rules/opponents/scaling.ts";
import { checkBoonValue, checkEffectValue } from "../../../src/rules/powers/check-values.ts";
import { workOutPower } from "../../../src/rules/powers/working.ts";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { ABILITIES } from "../../../src/rules/vocabulary.ts";
import { build, built, catalog, d6, d8, d20, english, fight, ogre, PLAIN, use } from "./support.js";

const rules = buildRuleset();
const names = ({ source }, type = "feature") =>
  source.items.filter((item) => item.type === type).map(({ name }) => name);
const warnings = (concept) => reviewOpponent(build(concept), rules).warnings.map(english).join("\n");

// CR, AC, realistic hit points, attack, damage, DC, save and attacks.
const TABLE = [
  [0, 12, 10, 2, 1, 9, 1, 1],
  [1 / 8, 12, 15, 3, 3, 10, 2, 1],
  [1 / 4, 13, 20, 3, 5, 10, 2, 1],
  [1 / 2, 13, 25, 4, 8, 11, 3, 1],
  [1, 13, 30, 4, 10, 11, 3, 1],
  [2, 13, 45, 5, 15, 12, 4, 2],
  [3, 14, 60, 5, 20, 12, 4, 2],
  [4, 14, 75, 6, 25, 13, 5, 3],
  [5, 14, 90, 6, 30, 13, 5, 3],
  [6, 15, 105, 7, 35, 14, 6, 4],
  [7, 15, 120, 7, 40, 14, 6, 4],
  [8, 15, 120, 8, 40, 15, 7, 4],
  [9, 16, 135, 8, 45, 15, 7, 5],
  [10, 16, 150, 9, 50, 16, 8, 5],
  [11, 16, 165, 9, 55, 16, 8, 5],
  [12, 17, 180, 10, 60, 17, 9, 5],
  [13, 17, 180, 10, 65, 17, 9, 5],
  [14, 17, 180, 11, 70, 18, 10, 5],
  [15, 18, 180, 11, 75, 18, 10, 5],
  [16, 18, 180, 12, 80, 19, 11, 5],
  [17, 18, 180, 12, 85, 19, 11, 5],
  [18, 19, 180, 13, 90, 20, 12, 5],
  [19, 19, 180, 13, 95, 20, 12, 5],
  [20, 19, 180, 14, 100, 21, 13, 5],
  [21, 20, 180, 14, 105, 21, 13, 5],
  [22, 20, 180, 15, 110, 22, 14, 5],
  [23, 20, 180, 15, 115, 22, 14, 5],
  [24, 21, 180, 16, 120, 23, 15, 5],
  [25, 21, 180, 16, 125, 23, 15, 5],
  [26, 21, 180, 17, 130, 24, 15, 5],
];

test.each(TABLE)("CR %d follows the book's table", async (cr, ac, hp, attack, damage, dc, save, attacks) => {
  expect(scalingAt(cr)).toEqual({ ac, hp, attack, damage, dc, save });
  const opponent = build({ cr, abilities: [] });
  const { creature, ...review } = reviewOpponent(opponent, rules);
  expect(creature.system.attributes.attacks).toBe(attacks);
  expect(Math.max(...ABILITIES.map((key) => saveBonus(creature, key).total))).toBe(save);
  expect(Math.abs(review.ac.total - ac)).toBeLessThanOrEqual(3);
  expect(Math.abs(review.damage - damage)).toBeLessThanOrEqual(Math.max(3, damage / 10));
  const [table, foe, target] = fight(creature, ogre({ system: { attributes: { ac: { flat: 40 } } } }), PLAIN);
  const card = await table.attack(foe, names(opponent, "weapon")[0], target, { dice: [d20(2)] });
  expect(card.sum("Attack").total).toBe(2 + attack);
});

test.each([
  [0, "human", "prime", 0, 2, 0],
  [1 / 2, "human", "prime", 0, 5, 0],
  [1, "human", "prime", 0, 6, 0],
  [3, "human", "prime", 0, 8, 4],
  [3, "human", "prime", 2, 8, 8],
  [20, "human", "prime", 0, 11, 9],
  [20, "human", "past", 0, 10, 8],
  [20, "elf", "old", 0, 9, 5],
  [20, "dwarf", "prime", 0, 14, 16],
])("CR %d, %s, %s, tier %i has %i Hit Dice of its size and %i of its class", (cr, race, age, tier, ofSize, ofClass) => {
  expect(hitDiceAt(cr, race, age, tier)).toEqual({ ofSize, ofClass });
});

test("hit points are the dice's mean with Constitution, and the touch is a share of that", () => {
  const concept = { cr: 3, class: "barbarian", scores: [16, 10, 14, 10, 10, 10] };
  expect(build(concept).hitDice).toBe("8d8 + 4d12");
  expect(built(concept).system.attributes.hp).toMatchObject({ value: 86, max: 86 });
  expect(built({ ...concept, hp: -30 }).system.attributes.hp.max).toBe(61);
});

test("the book's 80 damage is 50 in five attacks and 30 elsewhere", () => {
  expect(build({ cr: 16 }).budget).toEqual({ total: 80, attacks: 5, direct: 50, conditional: 30, converted: 0 });
  expect(build({ cr: 16, conditions: ["prone"], hurts: ["injuryToken"] }).budget).toMatchObject({
    direct: 50,
    conditional: 0,
  });
});

test("the book's quarterstaff deals more to a prone target", async () => {
  const concept = { cr: 3, scores: [16, 10, 10, 10, 10, 10], setAside: 10, trigger: "prone" };
  const [table, foe, target] = fight(built(concept), ogre(), PLAIN);
  await table.attack(foe, "Mace", target, { dice: [d20(10), d8(1)] });
  expect(target.hp).toBe(94);
  await table.switchOn(target, "prone");
  await table.attack(foe, "Mace", target, { dice: [d20(10, 10), d8(1), d8(4, 4)] });
  expect(target.hp).toBe(80);
});

test("the book's knife deals more on a failed save", async () => {
  const [table, foe, target] = fight(built({ cr: 4, setAside: 15, trigger: "save", save: "dex" }), ogre(), PLAIN);
  const card = await table.attack(foe, "Mace", target, { dice: [d20(10), d20(12), d8(1), d8(2, 2, 2)] });
  expect(card.text).toMatch(/Dexterity.*DC 13/);
  expect(target.hp).toBe(100 - 6 - 6);
  await table.attack(foe, "Mace", target, { dice: [d20(10), d20(13), d8(1)] });
  expect(target.hp).toBe(88 - 6);
});

test("damage on a failed save is included when checking for a Wound Risk", async () => {
  const knife = built({ cr: 4, setAside: 15, trigger: "save" });
  const [table, foe, target] = fight(knife, ogre({ type: "humanoid", important: true }), PLAIN);
  await table.attack(foe, "Mace", target, { dice: [d20(10), d20(2), d8(1), d8(2, 2, 2)] });
  expect([target.hp, target.risks.length]).toEqual([88, 1]);
});

test.each([
  [{ conditions: ["prone"] }, "Telling Blow: Prone", (seat) => seat.has("prone")],
  [{ conditions: ["stunned"] }, "Telling Blow: Stunned", (seat) => seat.has("stunned")],
  [{ hurts: ["woundRisk"] }, "Rending Blow: Wound Risk", (seat) => seat.risks.length === 1],
  [{ hurts: ["openWound"] }, "Deep Blow: Open Wound", (seat) => seat.wounds.length === 1],
  [{ hurts: ["injuryToken"] }, "Maiming Blow: Injury Token", (seat) => seat.tokens.length === 1],
])("damage converted to %j follows one hit a round", async (more, name, isSuffered) => {
  const [table, foe, target] = fight(built({ cr: 5, ...more }), ogre({ type: "humanoid", important: true }), PLAIN);
  const swing = (more = {}) => table.attack(foe, "Mace", target, { dice: [d20(10), d8(1)], ...more });
  const card = await swing();
  expect(isSuffered(target)).toBe(false);
  await table.resume(card, { choices: [name], dice: [d20(2)] });
  expect(isSuffered(target)).toBe(true);
  await expect(use(table, foe, name, target)).rejects.toThrow("illegal");
});

test("the improved attack is 2 above the table while it is charged, and 2 below otherwise", async () => {
  const wall = ogre({ system: { attributes: { ac: { flat: 40 } } } });
  const [table, foe, target] = fight(built({ cr: 1, improved: 2 }), wall, PLAIN);
  const bonus = async () => (await table.attack(foe, "Mace", target, { dice: [d20(10)] })).sum("Attack").total - 10;
  await use(table, foe, "Improved Attack");
  expect(await bonus()).toBe(6);
  await table.startTurn(foe, { dice: [d6(4)] });
  expect(await bonus()).toBe(2);
  await expect(use(table, foe, "Improved Attack")).rejects.toThrow("illegal");
});

test("class abilities open with the CR and raise it, as power tiers do", () => {
  const effective = (concept) => build(concept).source.system.details.cr;
  expect([0.5, 2, 3, 6, 9].map((cr) => effective({ cr }))).toEqual([0.5, 2, 4, 7, 11]);
  expect(effective({ cr: 9, abilities: ["second-wind"] })).toBe(9);
  expect([effective({ cr: 0.5, tier: 1 }), effective({ cr: 3, tier: 3 })]).toEqual([1, 7]);
  expect(names(build({ cr: 2 }))).not.toContain("Improved Critical");
  expect(names(build({ cr: 3 }))).toEqual(expect.arrayContaining(["Improved Critical", "Indomitable"]));
  expect(names(build({ cr: 3, subclass: "" }))).not.toContain("Improved Critical");
  const sneak = (cr) => build({ cr, class: "rogue" }).source.items.find(({ name }) => name === "Sneak Attack");
  expect([2, 3].map((cr) => sneak(cr).system.boons[0].value)).toEqual(["3d6", "6d6"]);
});

test("a caster has the book's level, spells that it has slots for, and the table's DC", () => {
  const wizard = (cr, spells) => build({ cr, class: "wizard", spells });
  expect([1, 2, 3, 7].map((cr) => wizard(cr).source.system.attributes.casterLevel)).toEqual([2, 2, 3, 5]);
  expect(names(wizard(6, ["fireball", "shield"]), "spell")).toEqual(["Shield"]);
  expect(wizard(7, ["fireball"]).source.items.at(-1).system.power.dc).toBe(14);
  expect(names(build({ cr: 7 }), "spell")).toEqual([]);
});

test("legendary actions are those that it can pay for and has the means for", () => {
  const actions = (concept) =>
    build(concept).source.items.flatMap(({ name, system }) =>
      system.power?.activation === "legendary" ? `${name} ${system.limit.cost}` : [],
    );
  expect(actions({ cr: 5, tier: 1 })).toEqual(["Attack 1", "Move 1"]);
  expect(actions({ cr: 5, tier: 3, class: "cleric" }).join()).toBe(
    "Attack 1,Move 1,Cast a Cantrip 1,Multiattack (Costs 2 Actions) 2,Special Ability (Costs 2 Actions) 2,Cast a Spell (Costs 2 Actions) 2,All-Out (Costs 3 Actions) 3",
  );
});

test("what strays from the book's bounds is refused or warned of", () => {
  for (const concept of [{ ac: 4 }, { hp: -31 }, { attack: 3 }, { damage: 60 }, { dc: -3 }, { cr: 27 }])
    expect(() => build(concept)).toThrow("badInput");
  expect(() => build({ cr: 1, hurts: ["woundRisk"] })).toThrow("overspent");
  expect(() => build({ weapons: ["net"] })).toThrow("noDice");
  expect(() => build({ class: "baker" })).toThrow("missing");
  expect(warnings({})).toBe("");
  expect(warnings({ armor: ["full-plate", "shield"] })).toMatch(/AC is more than 3.*\nLongsword takes both hands/);
  expect(warnings({ cr: 3, weapons: ["heavy-crossbow"] })).toMatch(/may not manage 2 attacks/);
  expect(warnings({ class: "cleric", spells: ["inflict-wounds"] })).toMatch(/Inflict Wounds deals about 16/);
});

test.each(catalog.all("class").map(({ name }) => name))("a %s of any CR has items that the rules can read", (name) => {
  for (const cr of [0, 1, 3, 6, 9, 26]) {
    const creature = creatureFrom(build({ cr, class: name, tier: 4, improved: 1 }).source);
    expect(new Set(creature.items.map(({ _id }) => _id)).size).toBe(creature.items.length);
    for (const item of creature.items.filter(({ type }) => type === "feature")) {
      workOutPower(creature, item);
      for (const boon of item.system.boons) checkBoonValue(boon);
      for (const effect of item.system.power.effects) checkEffectValue(effect);
    }
  }
});
