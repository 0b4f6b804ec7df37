import { wield } from "../../rules/core/weapon";
import type { Creature } from "../../rules/creature";
import type { ArmorData, ItemOf, Property } from "../../rules/items";
import { explained, Refusal, t } from "../../rules/text";
import { PHYSICAL_TYPES } from "../../rules/vocabulary";
import { say, shown, signed, word } from "../../words";
import { describeDamage } from "../dialogs/attack-dialog";

export type Pictures = (itemId: string) => string;

function describeProperties(properties: readonly Property[]): string[] {
  return properties.map(({ key, value }) => word(`property.${key}`) + (value ? ` (${value})` : ""));
}

export function describeArmor({ ac, magicBonus, wear, dr, soak, coverage, properties }: ArmorData): string {
  const named = (type: string) => t(`damageType.${type}`);
  return [
    ac + magicBonus > 0 && word("sheet.acOf", { value: ac + magicBonus }),
    wear > 0 && word("sheet.wearOf", { value: wear }),
    ...PHYSICAL_TYPES.map((type) => dr[type] > 0 && word("sheet.drOf", { value: dr[type], type: named(type) })),
    ...soak.map((type) => word("sheet.soakOf", { type: named(type) })),
    coverage > 0 && word("sheet.coverageOf", { value: coverage }),
    ...describeProperties(properties),
  ]
    .filter(Boolean)
    .join(" · ");
}

function describeAttack(creature: Creature, weapon: ItemOf<"weapon">) {
  try {
    const use = wield(creature, weapon);
    const { range, properties } = weapon.system;
    const reach = range.normal > 0 ? [word("sheet.rangeOf", range)] : [];
    return {
      toHit: shown(explained(use.toHit), signed),
      damage: describeDamage(use),
      damageWhy: shown(explained(use.damage.flatMap(({ bonuses }) => bonuses))).why,
      notes: [...reach, ...describeProperties(properties)].join(" · "),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { notes: say(error.reason) };
  }
}

export function attackRows(creature: Creature, pictures: Pictures) {
  return creature.items.flatMap((item) =>
    item.type === "weapon" && item.system.equipped
      ? { id: item._id, name: item.name, img: pictures(item._id), ...describeAttack(creature, item) }
      : [],
  );
}

export function gearRows({ items }: Creature, pictures: Pictures) {
  const lists = (["weapon", "armor"] as const).map((type) => ({
    type,
    label: word(`sheet.list.${type}`),
    use: word(`sheet.use.${type}`),
    add: word(`sheet.new.${type}`),
    items: items.flatMap((item) => {
      if (item.type !== type) return [];
      const { equipped, quantity, weight } = item.system;
      const notes =
        item.type === "armor"
          ? [word(`slot.${item.system.slot}`), describeArmor(item.system)]
          : [item.system.damage.formula, ...describeProperties(item.system.properties)];
      return {
        id: item._id,
        name: item.name,
        img: pictures(item._id),
        notes: notes.filter(Boolean).join(" · "),
        equipped,
        quantity,
        weight,
      };
    }),
  }));
  const weight = lists.flatMap((list) => list.items).reduce((total, item) => total + item.weight * item.quantity, 0);
  return { lists, weight: word("sheet.carried", { weight: Math.round(weight * 100) / 100 }) };
}
