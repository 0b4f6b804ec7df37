import { itemKey } from "../catalog";
import { abilityModifier, type Creature } from "../creature";
import { type AnyItem, type ItemOf, itemsOfType } from "../items";
import { type Part, t } from "../text";

type Class = ItemOf<"class">;

/** The first class comes first. Each has the levels that the rules read. */
export function classesOf(creature: Pick<Creature, "items" | "reading">): Class[] {
  return itemsOfType(creature, "class")
    .map((item) => {
      const levels = creature.reading?.items[item._id]?.level;
      return levels === undefined ? item : { ...item, system: { ...item.system, levels } };
    })
    .sort((a, b) => Number(b.system.first) - Number(a.system.first));
}

/** The level in one class. For one with no such class, it is the creature's own. */
export function levelIn(creature: Creature, key: string): number {
  const found = key ? creature.items.find((item) => item.type === "class" && itemKey(item) === key) : undefined;
  return found?.type === "class" ? found.system.levels : creature.system.details.level;
}

/** The level that an item's ladders and `@level` read. */
export function levelFor(creature: Creature, item: AnyItem): number {
  return (
    creature.reading?.items[item._id]?.level ?? levelIn(creature, item.type === "feature" ? item.system.class : "")
  );
}

export const fixedHitPoints = (hitDie: number): number => hitDie / 2 + 1;

/** A level gives at least 1, however poor the Constitution. */
export function classHitPoints(creature: Creature): Part[] {
  const constitution = abilityModifier(creature, "con");
  let fromConstitution = 0;
  const parts = classesOf(creature).map(({ name, system: { levels, hitDie, hitPoints } }, index) => {
    let value = 0;
    for (let level = 0; level < levels; level++) {
      const die = hitPoints[level] ?? (index === 0 && level === 0 ? hitDie : fixedHitPoints(hitDie));
      value += die;
      fromConstitution += Math.max(constitution, 1 - die);
    }
    return { label: `${name} ${levels}`, value };
  });
  return [...parts, { label: t("ability.con"), value: fromConstitution }];
}

/** The faces of each Hit Die, in the order that they are spent: the largest first. */
export function hitDiceOf(creature: Creature): number[] {
  if (creature.reading?.hitDice) return creature.reading.hitDice;
  const { details, attributes } = creature.system;
  const dice = classesOf(creature).flatMap(({ system }) => Array<number>(system.levels).fill(system.hitDie));
  return dice.length > 0 ? dice.sort((a, b) => b - a) : Array(details.level).fill(attributes.hd.faces);
}
