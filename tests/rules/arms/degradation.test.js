import { describe, expect, test } from "vitest";
import { d4, d6, d8, d10, d20, item } from "../support/index.js";
import { buttons, duel, outcome, ruling, SHOOTER, snare } from "./support.js";

const at = (degradation, name, changes, options) => duel(item(name, { degradation, ...changes }), options);
const bow = (degradation, changes) => at(degradation, "Hunter's Bow", changes, { hero: SHOOTER });
const BROKEN = 5;

async function dealt(scene, dice, order) {
  const card = await scene.attack(dice, order);
  return [scene.lost(), JSON.stringify(card.sum("bludgeoning damage rolled").parts)];
}

describe("a melee weapon", () => {
  test("Dulled rerolls a die that shows its maximum", async () => {
    expect(await dealt(at(1, "Club"), [d20(8), d8(8, 3)])).toEqual([3, expect.stringContaining("Dulled")]);
    expect((await dealt(at(0, "Club"), [d20(8), d8(8)]))[0]).toBe(8);
  });

  test.each([
    ["Brutal", "Stiletto", [d20(20), d4(2, 2)], 4],
    ["Critical", "Rapier", [d20(20), d8(2, 2)], 4],
    ["Vicious", "Maul", [d20(8), d10(1)], 1],
  ])("Dulled loses %s", async (_, weapon, dice, damage) => {
    const { attack, lost } = at(1, weapon);
    await attack(dice);
    expect(lost()).toBe(damage);
  });

  test("Chipped rolls the next smaller die, and is Dulled too", async () => {
    const { attack, lost } = at(2, "Club");
    const card = await attack([d20(8), d6(6, 2)]);
    expect([lost(), card.text]).toEqual([2, expect.stringContaining("Chipped")]);
  });

  test("a masterwork weapon keeps its die when Chipped", async () => {
    expect((await dealt(at(2, "Club", { masterwork: 1 }), [d20(8), d8(7)]))[0]).toBe(8);
  });

  test.each([
    ["Sharp", "Talon Spear", [], 5],
    ["Sundering", "Mace", ["Breastplate"], 6],
  ])("Chipped loses %s, which Dulled keeps", async (_, weapon, gear, sound) => {
    const total = async (level) =>
      (await at(level, weapon, {}, { foe: { gear } }).attack([d20(2)])).sum("Attack").total;
    expect([await total(1), await total(2)]).toEqual([sound, 4]);
  });

  test("Chipped loses Wounding", async () => {
    const { attack, foe } = at(2, "Greataxe");
    await attack([d20(20), d10(2, 2)]);
    expect(foe.has("torn")).toBe(false);
  });

  test("Cracked rolls damage twice and keeps the lower", async () => {
    expect(await dealt(at(3, "Club"), [d20(8), d6(5, 2)])).toEqual([2, expect.stringContaining("Cracked")]);
    expect((await dealt(at(3, "Club"), [d20(8), d6(2, 5)]))[0]).toBe(2);
  });

  test("Cracked loses Bypass", async () => {
    const swing = async (level) =>
      outcome(await at(level, "Flail", {}, { foe: { gear: ["Shield"] } }).attack([d20(8)]));
    expect([await swing(2), await swing(3)]).toEqual(["Hit", "Miss"]);
  });

  test("Cracked loses Defensive", async () => {
    const { table, hero, foe, lost } = at(3, "Dueling Sword", {}, { foe: { gear: ["Club"] } });
    await table.attack(foe, "Club", hero, { choices: ["deflect"], dice: [d20(8), d6(2), d8(8)] });
    expect(lost(hero)).toBe(6);
  });

  test.each([
    [2, 1, 2],
    [3, 2, 3],
    [3, 1, BROKEN],
  ])("at level %i a d20 of %i leaves it at level %i", async (level, die, after) => {
    const { attack, held } = at(level, "Club");
    await attack([d20(die)]);
    expect(held().degradation).toBe(after);
  });

  test("Splintered breaks on a d20 of 10, cuts its wielder for 1d4, and still lands the blow", async () => {
    const { attack, held, lost, hero } = at(4, "Club");
    await attack([d20(11)]);
    expect(held().degradation).toBe(4);
    const card = await attack([d20(10), d4(3), d6(2, 2)]);
    expect([held().degradation, lost(hero), lost()]).toEqual([BROKEN, 3, 2]);
    expect(card.text).toMatch(/breaks \(Splintered\)/);
  });

  test("Splintered breaks after a combat option", async () => {
    const { attack, held } = at(4, "Club");
    await attack([d20(12), d4(1)], { maneuver: "powerAttack" });
    expect(held().degradation).toBe(BROKEN);
  });

  test("Splintered breaks after it disarms", async () => {
    const { act, foe, held } = at(4, "Club", {}, { foe: { gear: ["Dagger"] } });
    await act("disarm", [d20(15), d4(1)], { target: foe });
    expect([foe.item("Dagger").system.dropped, held().degradation]).toEqual([true, BROKEN]);
  });

  test("Splintered breaks after it deflects", async () => {
    const { table, hero, foe, held } = at(4, "Rapier", {}, { foe: { gear: ["Club"] } });
    await table.attack(foe, "Club", hero, { choices: ["deflect"], dice: [d20(8), d8(2), d4(1)] });
    expect(held().degradation).toBe(BROKEN);
  });

  test("a weapon that breaks lets go of what it snared", async () => {
    const scene = at(4, "Lasso");
    await scene.attack([d20(13), d20(10), d4(1)], { choices: ["Snare the body"] });
    expect([scene.held().degradation, scene.foe.has("snaredBody")]).toEqual([BROKEN, false]);
    const sound = at(3, "Lasso");
    await snare(sound, "Snare the body");
    expect(sound.foe.has("snaredBody")).toBe(true);
  });

  test("one roll costs a Fragile and Cracked stack a single weapon", async () => {
    const { attack, held } = at(3, "Sickle", { quantity: 3 });
    await attack([d20(1)]);
    expect(held().quantity).toBe(2);
  });

  test("Broken is an improvised weapon: a d4, with no proficiency or magic", async () => {
    const { attack, lost } = at(BROKEN, "Greatsword", { magicBonus: 2 });
    const card = await attack([d20(10), d4(3)]);
    expect([card.sum("Attack roll").total, lost()]).toEqual([10, 3]);
  });

  test("Broken cannot deflect", async () => {
    const { table, hero, foe } = at(BROKEN, "Longsword", {}, { foe: { gear: ["Club"] } });
    const card = await table.attack(foe, "Club", hero, { dominance: "defender", dice: [d20(8)] });
    expect(buttons(card)).not.toContain("Deflect");
  });

  test("a Fragile weapon stays broken where Weapon Degradation is off", async () => {
    const { attack } = duel("Sickle", { rules: { "weapon-degradation": false } });
    await attack([d20(2)]);
    expect((await attack([d20(7)])).sum("Attack roll").total).toBe(7);
  });

  test("undo makes a weapon whole again", async () => {
    const { table, attack } = at(4, "Club");
    const before = table.snapshot();
    await table.undo(await attack([d20(2), d4(3)]));
    expect(table.snapshot()).toEqual(before);
  });
});

describe("a ranged weapon", () => {
  test.each([
    [0, 2, "allowed"],
    [1, 3, "allowed"],
    [1, 2, "its string has snapped"],
    [2, 6, "allowed"],
    [2, 5, "its string has snapped"],
  ])("at level %i, after a d20 of %i, another shot is: %s", async (level, die, said) => {
    const { attack } = bow(level);
    await attack([d20(die)]);
    expect(await ruling(attack())).toBe(said);
  });

  test("String Fray allows no critical and no exceptional reroll", async () => {
    const { attack, lost } = bow(1);
    expect(outcome(await attack([d20(20), d6(2)]))).toBe("Hit (String Fray)");
    await attack([d20(19), d6(1)]);
    expect(lost()).toBe(3);
  });

  test("String Snap misses beyond the normal range", async () => {
    const shoot = async (level) => outcome(await bow(level).attack([d20(15, 15)], { distance: 85 }));
    expect([await shoot(1), await shoot(2)]).toEqual(["Hit", "Miss (String Snap)"]);
  });

  test.each([
    [3, d20(10, 15), ["Dark"], 4],
    [3, d20(11, 15), ["Dark"], 3],
    [3, d20(10), [], 3],
    [2, d20(10, 15), ["Dark"], 2],
  ])("Frame Damage breaks only on 10 or less with disadvantage (case %#)", async (level, dice, disadvantage, after) => {
    const { attack, held } = bow(level);
    await attack(dice, { disadvantage });
    expect(held().degradation).toBe(after);
  });

  test("Broken no longer shoots", async () => {
    expect(await ruling(bow(4).attack([], { distance: 40 }))).toBe("Foe is 40 feet away, past its 5");
  });
});
