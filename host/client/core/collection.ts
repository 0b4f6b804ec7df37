import type { Loose } from "../../common/types.ts";

/** A Map that iterates over its values and has array methods. */
export class Collection<T = Loose> extends Map<string, T> {
  // Foundry breaks Map's contract here on purpose, which the type of the iterator cannot express.
  override [Symbol.iterator](): MapIterator<Loose> {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}.`);
    return super.get(key);
  }

  getName(name: string, { strict = false } = {}): T | undefined {
    const entry = this.find((candidate) => (candidate as Loose).name === name);
    if (strict && !entry) throw new Error(`No entry is named ${name} in the ${this.constructor.name}.`);
    return entry;
  }

  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, entry: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  toJSON(): unknown[] {
    return this.map((entry) => (entry as Loose)?.toJSON?.() ?? entry);
  }
}
