import { activeRules } from "../../active-rules";
import { speedOf } from "../../rules/core/speed";
import type { Creature } from "../../rules/creature";
import { deriveFigures } from "../../rules/figures";
import { attacksOf } from "../../rules/hordes/crowd";
import { armsOf, KEYS } from "../../rules/hordes/features";
import { itemsOfType } from "../../rules/items";
import { workOutPower } from "../../rules/powers/working";
import { word } from "../../words";
import { describeWorking } from "../powers/describe";

const SHOWN: readonly string[] = [KEYS.assault, KEYS.volley, KEYS.stampede];

/** A crowd's chief figures, a line for each kind. */
export function describeCrowd(creature: Creature): string[] {
  const { attributes, abilities, details, traits, crowd } = creature.system;
  const rules = activeRules();
  const weapons = armsOf(creature).map(({ name, system: { damage, extraDamage } }) =>
    [`${name} ${damage.formula}`, extraDamage.formula || []].flat().join(" + "),
  );
  return [
    word("crowd.preview.body", {
      name: creature.name,
      size: word(`size.${traits.size}`),
      hp: attributes.hp.max,
      dice: `${details.level}d${attributes.hd.faces}`,
    }),
    word("crowd.preview.figures", {
      ac: deriveFigures(creature, rules).defense.ac.total,
      speed: speedOf(creature, rules).total,
      str: abilities.str.value,
      int: abilities.int.value,
      cha: abilities.cha.value,
    }),
    word("crowd.preview.attacks", {
      count: attacksOf(crowd, false, false),
      bloodied: attacksOf(crowd, true, false),
      weapons: weapons.join(", ") || word("weapon.unarmed"),
    }),
    ...itemsOfType(creature, "feature")
      .filter(({ system }) => SHOWN.includes(system.key))
      .map((item) => `${item.name}: ${describeWorking(item, workOutPower(creature, item))}`),
  ];
}
