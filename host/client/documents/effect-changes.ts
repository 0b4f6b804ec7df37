/** Applying one change of an active effect to an actor's prepared data. */
import { getProperty, setProperty } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "./actor.ts";

export interface Change {
  key: string;
  type: string;
  value: unknown;
  priority: number;
  effect: unknown;
}

/** Generation 14's change types, at the index of 13's numeric mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export const defaultPriority = (type: string): number => CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type) * 10;

function parse(value: unknown): Loose {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function castLike(current: unknown, value: unknown): Loose {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  if (typeof current === "boolean") return Boolean(parse(value));
  return current instanceof Set || Array.isArray(current) ? [parse(value)].flat() : parse(value);
}

function combine(type: string, current: Loose, delta: Loose): unknown {
  if (current instanceof Set) return new Set(combine(type, [...current], delta) as unknown[]);
  if (type === "override" || current === undefined || current === null) return delta;
  const list = Array.isArray(current);
  switch (type) {
    case "add":
      return list ? [...current, ...delta] : typeof current === "boolean" ? current || delta : current + delta;
    case "subtract":
      return list ? current.filter((entry) => !delta.includes(entry)) : current - delta;
    case "multiply":
      return typeof current === "boolean" ? current && delta : current * delta;
    case "upgrade":
      return delta > current ? delta : current;
    case "downgrade":
      return delta < current ? delta : current;
    default:
      return current;
  }
}

/** Returns what was overridden, by path. A change to a declared field is cleaned and checked by that field. */
export function applyChange(actor: Actor, change: Change): Data {
  const current = getProperty(actor, change.key);
  const delta = castLike(current, change.value);
  if (change.type === "custom") {
    const overrides = {};
    Hooks.call("applyActiveEffect", actor, change, current, delta, overrides);
    return overrides;
  }
  let value = combine(change.type, current, delta);
  const field = change.key.startsWith("system.") ? actor.system.schema?.getField(change.key.slice(7)) : undefined;
  if (field) {
    const clean = field.clean(value);
    if (field.validate(clean)) return {};
    value = field.initialize(clean, actor.system);
  }
  setProperty(actor, change.key, value);
  return { [change.key]: value };
}
