import { expect, test } from "vitest";
import { withAttackBoons } from "../../../src/rules/powers/foreseen.ts";
import { workOutPower } from "../../../src/rules/powers/working.ts";
import { sumOf } from "../../../src/rules/text.ts";
import { hero, srd } from "./support.js";

const WAND = srd("Wand of the War Mage +1", { attunement: "attuned" });

test.each([
  ["Eldritch Blast", "Warlock", [], 8, 0],
  ["Eldritch Blast", "Warlock", ["Agonizing Blast", WAND], 9, 4],
  ["Chill Touch", "Warlock", ["Agonizing Blast"], 8, 0],
  ["Fire Bolt", "Wizard", ["Empowered Evocation"], 7, 3],
  ["Scorching Ray", "Wizard", ["Empowered Evocation"], 7, 0],
])("the summary of %s has what every one of its attacks will gain (%#)", (name, className, has, toHit, bonus) => {
  const caster = hero(className, 10, { level: 10, int: 16, cha: 18, has: [name, ...has] });
  const spell = caster.items.find((item) => item.name === name);
  const { figures, terms } = withAttackBoons(caster, spell, workOutPower(caster, spell));
  expect([figures.toHit.total, sumOf(terms[0].bonuses)]).toEqual([toHit, bonus]);
});
