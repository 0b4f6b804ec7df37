import { expect, test } from "vitest";
import { afflictionIn } from "../../src/import/affliction.ts";
import { simplify } from "../../src/import/dnd5e/arithmetic.ts";
import { attacksIn } from "../../src/import/prose.ts";
import { wield } from "../../src/rules/core/weapon.ts";
import { sumOf } from "../../src/rules/text.ts";
import { item as entry, wyrm } from "./exports.js";
import { imported } from "./support.js";

const { actor, system, creature, item, told } = imported(wyrm());

function strike(wielder, name) {
  const { toHit, damage, reach } = wield(
    wielder,
    wielder.items.find((each) => each.name === name),
  );
  const rolls = damage.map(
    ({ formula: { dice, flat }, bonuses, type }) =>
      `${dice[0].count}d${dice[0].faces}+${flat + sumOf(bonuses)} ${type}`,
  );
  return [sumOf(toHit), reach, ...rolls];
}

test("a monster keeps its AC, Hit Dice, attacks and defenses", () => {
  expect(system).toMatchObject({
    attributes: { ac: { flat: 16, natural: true }, hp: { max: 85 }, hd: { faces: 10 }, attacks: 3 },
    details: { cr: 5, level: 10, type: { value: "dragon" } },
    traits: { size: "lg", dr: { value: [] }, ci: { value: ["exhausted"] } },
  });
  expect(actor.prototypeToken).toMatchObject({ width: 2, height: 2 });
  expect(item("Resistance").boons).toEqual([{ key: "resistance", value: "slashing", when: "!magic" }]);
  expect(told("check")).toEqual([]);
});

test("its weapons roll as they did, and gain only the properties that leave them so", () => {
  expect(strike(creature, "Bite")).toEqual([8, 10, "2d8+4 piercing", "1d6+0 acid"]);
  expect(strike(creature, "Longsword")).toEqual([7, 5, "2d8+4 slashing"]);
  expect(item("Longsword").properties).toEqual([
    { key: "versatile", value: "2d10" },
    { key: "parry", value: "" },
  ]);
});

test("a save in a weapon's text follows its hit", () => {
  const effects = [{ key: "inflicts", value: "poisoned" }];
  expect(item("Bite").power).toMatchObject({ activation: "hit", save: "con", dc: 14, seconds: 60, effects });
});

test("breath recharges, and legendary actions share a pool", () => {
  expect(item("Bog Breath")).toMatchObject({
    used: 1,
    limit: { max: "1", per: "recharge5" },
    power: { area: { shape: "cone", size: 30 }, save: "dex", dc: 15, onSave: "half", amounts: [{ formula: "6d6" }] },
  });
  expect(item("Thrash").limit).toMatchObject({ pool: "legendary-actions", cost: 2 });
  expect(item("Legendary Actions").limit).toMatchObject({ max: "3", per: "turn" });
});

test("activities give a flat attack, a rider and innate spells", () => {
  const file = wyrm();
  const poison = { number: 3, denomination: 6, types: ["poison"] };
  file.items = [
    entry("weapon", "Sting", {
      type: { value: "natural" },
      range: { reach: 15 },
      damage: { base: { number: 1, denomination: 10, bonus: "2", types: ["piercing"] } },
      activities: {
        a: { type: "attack", attack: { flat: true, bonus: "11" } },
        b: {
          type: "save",
          save: { ability: ["con"], dc: { formula: "13" } },
          damage: { onSave: "half", parts: [poison] },
        },
      },
    }),
    entry("feat", "Spellcasting", {
      activities: {
        a: {
          type: "cast",
          uses: { max: "2", recovery: [{ period: "day" }] },
          spell: { uuid: "Compendium.dnd5e.spells.Item.IBJmWjzbQGu7M4UX" },
        },
      },
    }),
  ];
  const later = imported(file);
  expect(strike(later.creature, "Sting")).toEqual([11, 15, "1d10+6 piercing"]);
  expect(later.item("Sting").power).toMatchObject({ activation: "hit", dc: 13, amounts: [{ formula: "3d6" }] });
  expect(later.item("Fog Cloud")).toMatchObject({ preparation: "innate", limit: { max: "2", per: "day" } });
});

test.each([
  ["It makes two attacks, only one of which can be a bite.", 2],
  ["It makes one Bite attack and two Claw attacks.", 3],
  ["It makes three melee attacks or two ranged attacks.", 3],
  ["It makes as many attacks as it has heads.", undefined],
])("“%s” is %s attacks", (text, count) => expect(attacksIn(text)).toBe(count));

test.each([
  ["(ceil(5 / 2))d6 + 2 * 3", "3d6+6"],
  ["max(1, -2) + floor(7/2)", "4"],
  ["5 > 11 ? 5 : 5 >= 5 ? 4 : 2", "4"],
  ["1d8 + (2 - 3)", "1d8-1"],
])("%s is %s", (formula, simple) => expect(simplify(formula)).toBe(simple));

test.each([
  ["or be stunned until the end of the toad's next turn", ["stunned", "casterTurnEnd"], 0],
  ["or become poisoned for 1 day, and is sorry", ["poisoned"], 86_400],
])("a save that ends %j lasts as long as it says", (words, values, seconds) => {
  const found = afflictionIn(`It must succeed on a Constitution saving throw ${words}.`);
  expect([found.effects.map(({ value }) => value), found.seconds]).toEqual([values, seconds]);
});
