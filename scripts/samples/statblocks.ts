import { catalog } from "../../packs/srd";
import { convertStatBlock } from "../../src/import/statblock/convert";
import { readStatBlock } from "../../src/import/statblock/read";
import { creatureFrom } from "../../src/rules/actor-source";
import { wield } from "../../src/rules/core/weapon";
import type { Creature } from "../../src/rules/creature";
import { formatFormula } from "../../src/rules/dice/formula";
import { itemsOfType } from "../../src/rules/items";
import { sumOf } from "../../src/rules/text";
import { ABILITIES, keyed } from "../../src/rules/vocabulary";
import { mismatches } from "./mismatches";

/** As the rules would roll it, at full health. */
function firstAttack(creature: Creature) {
  const [weapon] = itemsOfType(creature, "weapon");
  if (!weapon) return null;
  const { name, toHit, damage } = wield(creature, weapon);
  const [first] = damage;
  const unhurt = weapon.system.boons.find(({ when }) => when.endsWith("!bloodied"))?.value ?? "";
  const dice =
    first?.formula.dice.map((term) => ({ ...term, count: term.count + (Number.parseInt(unhurt, 10) || 0) })) ?? [];
  const formula = first && formatFormula({ dice, flat: first.formula.flat + sumOf(first.bonuses) });
  return { name, bonus: sumOf(toHit), damage: formula?.replaceAll(" ", "").replace("−", "-") ?? null };
}

export function statBlockFaults(text: string, expected: Record<string, unknown>): string[] {
  const creature = creatureFrom(convertStatBlock(readStatBlock(text), catalog).actor);
  const { name, kind, system } = creature;
  const found = {
    name,
    kind,
    abilities: keyed(ABILITIES, (key) => system.abilities[key].value),
    maxHp: system.attributes.hp.max,
    cr: system.details.cr,
    ac: system.attributes.ac.flat,
    firstAttack: firstAttack(creature),
  };
  return mismatches(found, expected);
}
