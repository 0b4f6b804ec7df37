import { expect, test } from "vitest";
import { opponents } from "../../packs/opponents/index.ts";
import { creatureFrom } from "../../src/rules/actor-source.ts";
import { wield } from "../../src/rules/core/weapon.ts";
import { averageOfFormula } from "../../src/rules/dice/formula.ts";
import { scalingAt } from "../../src/rules/opponents/scaling.ts";
import { sumOf } from "../../src/rules/text.ts";
import { fight, ogre, use } from "../rules/powers/support.js";

const humans = opponents.documents.map((source) => [source.name, creatureFrom(source)]);
const ofType = ({ items }, type) => items.filter((item) => item.type === type);

test("there are 20 or more, each with a name of its own", () => {
  expect(new Set(humans.map(([name]) => name)).size).toBeGreaterThanOrEqual(20);
});

test.each(humans)("%s keeps within the book's bounds for its CR", (_, human) => {
  const { attributes, details } = human.system;
  const row = scalingAt(details.cr);
  const { toHit, damage } = wield(human, ofType(human, "weapon")[0]);
  const dealt = attributes.attacks * (averageOfFormula(damage[0].formula) + sumOf(damage[0].bonuses));
  expect.soft(Math.abs(fight(human)[1].ac - row.ac)).toBeLessThanOrEqual(3);
  expect.soft(Math.abs(attributes.hp.max / row.hp - 1)).toBeLessThanOrEqual(0.3);
  expect.soft(Math.abs(sumOf(toHit) - row.attack)).toBeLessThanOrEqual(2);
  expect.soft(Math.abs(dealt / row.damage - 1)).toBeLessThanOrEqual(0.5);
});

test.each(humans)("%s can wear its layers and fight with what it holds", async (_, human) => {
  const { abilities, attributes } = human.system;
  const armor = ofType(human, "armor").map(({ system }) => system);
  expect(new Set(armor.map(({ slot }) => slot)).size).toBe(armor.length);
  expect(Math.max(...armor.map(({ strength }) => strength))).toBeLessThanOrEqual(abilities.str.value);
  const weapons = ofType(human, "weapon");
  const carried = ["none", ...ofType(human, "ammunition").map(({ system }) => system.kind)];
  expect(carried).toEqual(expect.arrayContaining(weapons.map(({ system }) => system.ammunition)));

  const [table, seat, target] = fight(human, ogre({ hp: 500 }), { seed: 1, rules: { "critical-failure": false } });
  const card = await (attributes.attacks > 1
    ? use(table, seat, "Multiattack", target)
    : table.attack(seat, weapons[0].name, target));
  expect(card.steps.filter(({ kind }) => kind === "attack")).toHaveLength(attributes.attacks);
});
