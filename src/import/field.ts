import { MAX_AMOUNT } from "../rules/engine/action";
import { clamp } from "../rules/numbers";
import type { Text } from "../rules/text";
import { isOneOf } from "../rules/vocabulary";
import { note } from "./report";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A value in a file, which may be anything. What cannot be read as asked gives a complaint and counts as absent. */
export class Field {
  constructor(
    readonly value: unknown,
    readonly complain: (complaint: Text) => void = () => {},
    readonly path = "",
  ) {}

  get isSet(): boolean {
    return this.value !== undefined && this.value !== null && this.value !== "";
  }

  /** The first of these paths that holds anything, as versions keep one thing in different places. */
  at(...paths: string[]): Field {
    for (const path of paths) {
      const found = path.split(".").reduce<Field>((field, key) => field.#child(key), this);
      if (found.isSet) return found;
    }
    return new Field(undefined, this.complain);
  }

  /** Later versions turned many a plain value into `{ value }`. */
  get inner(): Field {
    return isRecord(this.value) ? this.at("value") : this;
  }

  get text(): string {
    if (typeof this.value === "string" || typeof this.value === "number") return String(this.value).trim();
    return this.reject() ?? "";
  }

  get yes(): boolean {
    return this.value === true || this.value === "true" || Number(this.#scalar) > 0;
  }

  /** The members of an array, or of an object that is keyed by id. */
  get list(): Field[] {
    return this.entries.map(([, field]) => field);
  }

  get entries(): [string, Field][] {
    if (typeof this.value !== "object" || this.value === null) return this.reject() ?? [];
    return Object.keys(this.value).map((key) => [key, this.#child(key)]);
  }

  /** A set, which is stored as an array, as switches by name, or as its only member. */
  get words(): string[] {
    if (isRecord(this.value)) return this.entries.flatMap(([key, { yes }]) => (yes ? key : []));
    return (Array.isArray(this.value) ? this.list : [this]).map(({ text }) => text).filter(Boolean);
  }

  number(min = 0, max = MAX_AMOUNT): number | undefined {
    const [, above, below] = /^(\d+)\/(\d+)$/.exec(this.#scalar) ?? [];
    const value = above ? Number(above) / Number(below) : Number(this.#scalar || Number.NaN);
    if (!Number.isFinite(value)) return this.reject();
    const kept = clamp(value, min, max);
    if (kept !== value) this.complain(note("outOfRange", { path: this.path, value, kept }));
    return kept;
  }

  whole(min = 0, max = MAX_AMOUNT): number | undefined {
    const value = this.number(min, max);
    return value === undefined ? value : Math.round(value);
  }

  oneOf<T extends string>(words: readonly T[]): T | undefined {
    return isOneOf(words, this.value) ? this.value : undefined;
  }

  /** Its entry in a table of ours. */
  in<T>(table: Record<string, T>): T | undefined {
    return lookUp(table, this.#scalar);
  }

  reject(): undefined {
    if (!this.isSet || this.value === false) return undefined;
    const value = typeof this.value === "object" ? "…" : String(this.value).slice(0, 80);
    this.complain(note("unreadable", { path: this.path, value }));
    return undefined;
  }

  get #scalar(): string {
    return typeof this.value === "string" || typeof this.value === "number" ? String(this.value).trim() : "";
  }

  #child(key: string): Field {
    const holder = typeof this.value === "object" && this.value !== null ? this.value : {};
    return new Field(
      lookUp(holder as Record<string, unknown>, key),
      this.complain,
      this.path ? `${this.path}.${key}` : key,
    );
  }
}

export function lookUp<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
