/** The shorthand that the powers and boons of gear are written in. */

import type { Boon, BoonKey } from "../../../src/rules/boons/vocabulary";
import {
  type Amount,
  type AmountType,
  blankPower,
  type Power,
  type PowerEffectKey,
} from "../../../src/rules/powers/data";
import type { Ability } from "../../../src/rules/vocabulary";

export const MINUTE = 60;
export const HOUR = 3600;

export const boon = (key: BoonKey, value: string | number = "", when = ""): Boon => ({ key, value: `${value}`, when });

export function amount(formula: string, type: AmountType, when: Amount["when"] = "always"): Amount {
  return { formula, types: [type], scaling: "", when };
}

export type Does = Partial<Omit<Power, "effects">> & { effects?: Partial<Record<PowerEffectKey, string>> };

/** An action, unless it says otherwise. */
export function power({ effects = {}, ...figures }: Does): Power {
  const listed = Object.entries(effects).map(([key, value]) => ({ key: key as PowerEffectKey, value }));
  return { ...blankPower(), activation: "action", ...figures, effects: listed };
}

export const one = (range: number): Does => ({ target: "creatures", count: 1, range });

export function area(shape: Power["area"]["shape"], size: number, range = 0, width = 0): Does {
  return { target: "area", range, area: { shape, size, width } };
}

export const save = (ability: Ability, dc: number, onSave: Power["onSave"] = "none"): Does => ({
  save: ability,
  dc,
  onSave,
});

/** Drunk by its owner, or given to a creature within reach. */
export const draught = (does: Does): Power => power({ ...one(5), ...does });

export const healingDraught = (formula: string) =>
  draught({ amounts: [amount(formula, "healing")], effects: { mends: "1" } });
