/** Plain-data helpers. The server merges with them, and the client also offers them as `foundry.utils`. */
import type { Data, Loose } from "./types.ts";

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const isValidId = (id: unknown): id is string => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS[n % 62]).join("");
}

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** As in Foundry, class instances (Sets included) are kept by reference. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export const duplicate = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export function getProperty(object: Loose, path: string): Loose {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

export function hasProperty(object: Loose, path: string): boolean {
  if (!path || !object) return false;
  if (path in object) return true;
  let at = object;
  for (const key of path.split(".")) {
    if (!at || typeof at !== "object" || !(key in at)) return false;
    at = at[key];
  }
  return true;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() as string;
  let at = object;
  for (const key of keys) {
    at[key] ??= {};
    at = at[key];
  }
  if (last in at && at[last] === value) return false;
  at[last] = value;
  return true;
}

/** Dotted keys are split at every depth, so a UUID used as a key falls apart just as it does in Foundry. */
export function expandObject(value: Loose): Loose {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Object.is(a, b) || a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => equals(v, b[i]));
  if (a instanceof Set && b instanceof Set) return a.size === b.size && [...a].every((v) => b.has(v));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

/** What `other` adds to or changes in `original`. Keys that it lacks are not reported. */
export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if ((inner && !(key in original)) || equals(original[key], value)) continue;
    if (isPlainObject(value) && isPlainObject(original[key])) {
      const nested = diffObject(original[key], value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else diff[key] = value;
  }
  return diff;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const operators = options.performDeletions ?? options.applyOperators ?? false;
  const merge = (target: Data, source: Data, insert: boolean) => {
    for (const [key, value] of Object.entries(source)) {
      if (operators && key.startsWith("-=")) delete target[key.slice(2)];
      else if (operators && key.startsWith("==")) setProperty(target, key.slice(2), value);
      else if (!Object.hasOwn(target, key)) {
        if (insert) target[key] = isPlainObject(value) ? merge({}, value, true) : value;
      } else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
        merge(target[key], value, insertValues);
      } else if (overwrite || target[key] === undefined) target[key] = value;
    }
    return target;
  };
  const target = inplace ? original : expandObject(original);
  return merge(target, expandObject(other), insertKeys);
}

/** Applies an update in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [rawKey, value] of Object.entries(changes)) {
    const key = rawKey.replace(/^[-=]=/, "");
    if (UNSAFE_KEYS.has(key) || value === undefined) continue;
    if (rawKey.startsWith("-=")) delete target[key];
    else if (!isPlainObject(value)) target[key] = deepClone(value);
    else target[key] = applyChanges(rawKey === key && isPlainObject(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/** The update that `applyChanges` needs to turn `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    if (equals(before[key], after[key])) continue;
    if (after[key] === undefined) changes[`-=${key}`] = null;
    else if (isPlainObject(before[key]) && isPlainObject(after[key])) {
      changes[key] = changesBetween(before[key], after[key]);
    } else changes[key] = deepClone(after[key]);
  }
  return changes;
}
