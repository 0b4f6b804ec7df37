import { levelFor } from "../advancement/classes";
import type { Condition, Creature } from "../creature";
import { type Formula, NO_FORMULA, parseFormula } from "../dice/formula";
import { type AnyItem, isGear } from "../items";
import { rememberedByItems } from "../remembered";
import type { Blow } from "../ruleset";
import { type Part, unlessRefused } from "../text";
import { type Boon, type BoonKey, rung } from "./vocabulary";

/** A boon as its bearer has it: the value is the step of the ladder that holds now. */
export interface HeldBoon extends Boon {
  name: string;
  level: number;
  /** The item or the condition that it comes from. */
  item?: AnyItem;
  entry?: Condition;
}

function boonsOn(item: AnyItem, instead?: Boon[]): readonly Boon[] {
  if (item.type === "feature") return instead ?? item.system.boons;
  if (!isGear(item)) return [];
  const { equipped, quantity, attunement, boons } = item.system;
  return equipped && quantity > 0 && attunement !== "required" ? (instead ?? boons) : [];
}

const itemBoons = rememberedByItems((creature: Creature) => {
  const held = new Map<BoonKey, HeldBoon[]>();
  for (const item of creature.items) {
    if (creature.reading?.items[item._id]?.idle) continue;
    for (const boon of boonsOn(item, creature.reading?.items[item._id]?.boons)) {
      const level = levelFor(creature, item);
      const value = rung(boon.value, level);
      if (value === "" && boon.value !== "") continue;
      held.set(boon.key, [...(held.get(boon.key) ?? []), { ...boon, value, name: item.name, level, item }]);
    }
  }
  return held;
});

/** Most creatures have none, and are spared every further look. */
export function hasBoons(creature: Creature): boolean {
  return itemBoons(creature).size > 0 || creature.system.conditions.some(({ origin }) => origin);
}

const NONE: readonly HeldBoon[] = [];

/** The boons of these marks count only while the item that they name is held or worn. */
const OF_AN_ITEM = ["shifted", "rusted"];

const isSetAside = ({ items }: Creature, { key, item: id }: Condition) =>
  OF_AN_ITEM.includes(key) && !items.some((item) => item._id === id && isGear(item) && item.system.equipped);

/** Two castings of one spell do not add up: the later counts. */
export function boonsOf(creature: Creature, key: BoonKey): readonly HeldBoon[] {
  let held = itemBoons(creature).get(key) ?? NONE;
  for (const entry of creature.system.conditions) {
    if (!entry.origin) continue;
    for (const boon of entry.origin.boons) {
      if (boon.key !== key || isSetAside(creature, entry)) continue;
      const { name, level } = entry.origin;
      held = [
        ...held.filter((other) => other.entry === entry || !other.entry || other.name !== name),
        { ...boon, name, level, entry },
      ];
    }
  }
  return held;
}

/** A value that cannot be read gives nothing. The item sheet refuses one, but a macro can store it. */
export function formulaOf(creature: Creature, { value, level }: HeldBoon, slot = 0): Formula {
  return unlessRefused(() => parseFormula(value, creature, { level, slot })) ?? NO_FORMULA;
}

export const partOf = (creature: Creature, boon: HeldBoon): Part => ({
  label: boon.name,
  value: formulaOf(creature, boon).flat,
});

export const wordsIn = (value: string): string[] => value.split(/[\s,]+/).filter(Boolean);

/** The types of damage taken that a boon's `when` rules out, as "!fire" does. */
export const banesIn = ({ when }: Boon, taken: Blow["taken"]): string[] =>
  Object.entries(taken).flatMap(([type, amount]) => (amount > 0 && wordsIn(when).includes(`!${type}`) ? type : []));
