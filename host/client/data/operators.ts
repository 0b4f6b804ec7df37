/** Generation 14 marks deletion and replacement by value; 13, and the wire between clients here, mark them by key. */
import { isPlainObject } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export const _del = new ForcedDeletion();

export function operatorsAsKeys(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlainObject(value) ? operatorsAsKeys(value) : value];
  });
  return Object.fromEntries(entries);
}

export function operatorsAsValues(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (key.startsWith("-=")) return [key.slice(2), _del];
    return [key, isPlainObject(value) ? operatorsAsValues(value) : value];
  });
  return Object.fromEntries(entries);
}
