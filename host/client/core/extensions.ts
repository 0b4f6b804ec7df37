/** Foundry adds these to the language's own objects, and its types offer them as if they were standard. */
import type { Callback } from "../../common/types.ts";

function extend(target: object, methods: Record<string, Callback>): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, configurable: true, writable: true });
  }
}

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

type Items = Set<unknown>;

export function extendPrimitives(): void {
  extend(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });
  extend(Number, {
    isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
  });
  extend(Number.prototype, {
    signedString(this: number) {
      return this < 0 ? `−${-this}` : `+${this}`;
    },
  });
  extend(String.prototype, {
    capitalize(this: string) {
      return capitalize(this);
    },
    titleCase(this: string) {
      return this.toLowerCase().split(" ").map(capitalize).join(" ");
    },
  });
  extend(Set.prototype, {
    first(this: Items) {
      return [...this][0];
    },
    find(this: Items, test) {
      return [...this].find(test);
    },
    some(this: Items, test) {
      return [...this].some(test);
    },
    every(this: Items, test) {
      return [...this].every(test);
    },
    // These two give a Set, not an array.
    filter(this: Items, test) {
      return new Set([...this].filter(test));
    },
    map(this: Items, transform) {
      return new Set([...this].map(transform));
    },
  });
}
