import { DAY, HOUR, MINUTE, ROUND } from "../../../src/rules/core/clock";
/** The shorthand that the spells' mechanics are written in. */

import type { BoonKey } from "../../../src/rules/boons/vocabulary";
import type { ConditionKey } from "../../../src/rules/content/conditions";
import type { Amount, AmountType, Power, PowerEffectKey } from "../../../src/rules/powers/data";
import { type Ability, DAMAGE_TYPES, PHYSICAL_TYPES } from "../../../src/rules/vocabulary";

export type Part = Partial<Power>;
/** By the spell's name: its icon, then what its heading does not tell. */
export type SpellTable = Record<string, [icon: string, ...parts: Part[]]>;

/** Later parts replace a figure and add to a list. */
export function joined<T extends Part>(first: T, ...more: Part[]): T {
  const parts = [first, ...more];
  return Object.assign({}, ...parts, {
    amounts: parts.flatMap((part) => part.amounts ?? []),
    effects: parts.flatMap((part) => part.effects ?? []),
    grants: parts.flatMap((part) => part.grants ?? []),
  });
}

export const effect = (key: PowerEffectKey, value: string | number = ""): Part => ({
  effects: [{ key, value: String(value) }],
});
export const grant = (key: BoonKey, value: string | number = "", when = ""): Part => ({
  grants: [{ key, value: String(value), when }],
});
export const advantage = (when: string) => grant("advantage", "", when);
export const disadvantage = (when: string) => grant("disadvantage", "", when);

export const upTo = (count: number): Part => ({ target: "creatures", count });
export const ONE = upTo(1);
export const ANY_NUMBER = upTo(0);
export const MORE_TARGETS = effect("moreTargets");
/** For a spell whose range is "Self" but which reaches others. */
export const within = (range: number): Part => ({ range });

function area(shape: Power["area"]["shape"]) {
  return (size: number): Part => ({ target: "area", area: { shape, size, width: 0 } });
}
export const sphere = area("sphere");
export const cylinder = area("cylinder");
export const cube = area("cube");
export const cone = area("cone");
/** A wall thinner than a square still fills one. */
export const line = (size: number, width = 5): Part => ({ target: "area", area: { shape: "line", size, width } });

export const MELEE: Part = { ...ONE, attack: "melee" };
export const RANGED: Part = { ...ONE, attack: "ranged" };
export const negates = (save: Ability): Part => ({ save, onSave: "none" });
export const halves = (save: Ability): Part => ({ save, onSave: "half" });
/** The damage comes whether or not the save is made. */
export const resists = (save: Ability): Part => ({ save, onSave: "full" });

export function deals(
  formula: string,
  types: AmountType | AmountType[],
  scaling = "",
  when: Amount["when"] = "always",
): Part {
  return { amounts: [{ formula, types: [types].flat(), scaling, when }] };
}
export const cantrip = (dice: string, type: AmountType) => deals(dice, type, dice);
export const heals = (formula: string, scaling = "") => deals(formula, "healing", scaling);
export const LIVING = effect("except", "undead, construct");
export const only = (types: string) => effect("only", types);

export const inflicts = (...conditions: (ConditionKey | `${ConditionKey}/${ConditionKey}`)[]) =>
  effect("inflicts", conditions.join(", "));
export const cures = (...conditions: ConditionKey[]) => effect("cures", conditions.join(", "));
export const until = (end: "turnStart" | "turnEnd" | "casterTurnStart" | "casterTurnEnd" | "rest" | "dispelled") =>
  effect("until", end);
export const lasts = (seconds: number): Part => ({ seconds });
export const SAVE_ENDS = effect("saveEnds");
export const DAMAGE_ENDS = effect("endsOnDamage");
export const ATTACK_ENDS = effect("endsOnAttack");
export const repeats = (cost: "action" | "bonus" | "free") => effect("repeats", cost);
/** It stays where it was cast, and is used again on whoever walks into it. */
export const LINGERS = repeats("free");

export { DAY, HOUR, MINUTE, ROUND };

/** An instant whose harm depends on what the table rolls or finds, and so comes as a second use. */
export const AFTERWARDS = [repeats("free"), lasts(ROUND)];

export const PHYSICAL = PHYSICAL_TYPES.join(", ");
export const ALL_DAMAGE = DAMAGE_TYPES.join(", ");
export const PRISMATIC: AmountType[] = ["fire", "acid", "lightning", "poison", "cold"];
/** Back from the dead in a whole body. */
export const REMADE = [
  effect("revives", "full"),
  effect("regenerates"),
  effect("mends", 7),
  cures("poisoned", "diseased"),
];
