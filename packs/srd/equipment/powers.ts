/** The shorthand that the powers and boons of gear are written in. */

import type { BoonKey } from "../../../src/rules/boons/vocabulary";
import type { Amount, AmountType, Power } from "../../../src/rules/powers/data";
import type { Ability } from "../../../src/rules/vocabulary";
import { boon as boonOfText, oneWithin, power as powerTaking } from "../characters/table";

export { HOUR, MINUTE } from "../spells/table";

export const boon = (key: BoonKey, value: string | number = "", when = "") => boonOfText(key, `${value}`, when);

export function amount(formula: string, type: AmountType, when: Amount["when"] = "always"): Amount {
  return { formula, types: [type], scaling: "", when };
}

export type Does = NonNullable<Parameters<typeof powerTaking>[1]>;

/** An action, unless it says otherwise. */
export const power = (does: Does): Power => powerTaking("action", does);

export const one = oneWithin;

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
