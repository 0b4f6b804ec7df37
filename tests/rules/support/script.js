import { english } from "./english.js";

const die =
  (faces) =>
  (...results) =>
    results.map((result) => ({ faces, result }));

/** Scripted dice: `[d20(4, 17), d8(5)]` is two d20 and then a d8. */
export const [d4, d6, d8, d10, d12, d20, d100] = [4, 6, 8, 10, 12, 20, 100].map(die);

/** Dice of one size that come to `total`. */
export function totalling(count, faces, total) {
  const results = Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
  return die(faces)(...results);
}

/** The dice and choices for one call on a Table, used in order and to the last. */
export class Script {
  constructor({ dice = [], choices = [] } = {}) {
    this.dice = dice.flat(Infinity);
    this.choices = [...choices];
  }

  roll({ count, faces }, label) {
    const dice = this.dice.splice(0, count);
    if (dice.length < count || dice.some((next) => next.faces !== faces)) {
      const found = dice.map((next) => `d${next.faces}`).join(", ") || "no dice left";
      throw new Error(`"${label}" rolls ${count}d${faces}, but the script has ${found}`);
    }
    return dice.map(({ result }) => result);
  }

  /** A choice is scripted by its id or by its English label. */
  choose({ options }) {
    const chosen = options.find(({ id, label }) => [id, english(label)].includes(this.choices[0]));
    if (chosen) this.choices.shift();
    return chosen?.id;
  }

  finish() {
    const left = [...this.dice.map(({ faces, result }) => `d${faces}(${result})`), ...this.choices];
    if (left.length > 0) throw new Error(`The rules never asked for: ${left.join(", ")}`);
  }
}
