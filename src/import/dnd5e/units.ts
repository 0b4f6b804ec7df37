import { DAY, HOUR, MINUTE, ROUND } from "../../rules/core/clock";
import { MAX_AMOUNT } from "../../rules/engine/action";
import type { Field } from "../field";

/** Translated books count 1.5 m to 5 feet, and half a kilogram to the pound. */
const FEET = { m: 10 / 3, km: 10_000 / 3, mi: 5280 };
const POUNDS = { kg: 2, tn: 2000, Mg: 2000 };
const SECONDS = { turn: ROUND, round: ROUND, minute: MINUTE, hour: HOUR, day: DAY, month: 30 * DAY, year: 365 * DAY };

export function feet(length: number | undefined, units: Field, max = MAX_AMOUNT): number {
  return Math.min(max, Math.round(Math.max(0, length ?? 0) * (units.in(FEET) ?? 1)));
}

export function pounds(weight: Field): number {
  return Math.min(MAX_AMOUNT, (weight.inner.number() ?? 0) * (weight.at("units").in(POUNDS) ?? 1));
}

export function seconds(count: number | undefined, units: Field): number {
  return Math.min(3 * SECONDS.year, Math.round(Math.max(0, count ?? 1) * (units.in(SECONDS) ?? 0)));
}
