import { type Formula, formatFormula, MAX_DICE } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Die } from "../engine/record";
import { totalOf } from "../numbers";
import { type Part, type Phrase, sumOf, t } from "../text";

const ROLL_DAMAGE = t("roll.damage");

/** The dice of one damage term. Whatever adds to them or rerolls them leaves a named part, and the parts add up. */
export class WeaponDice {
  readonly dice: Die[] = [];
  readonly parts: Part[] = [];
  readonly #play: Play;
  readonly #actor: string;
  readonly #key: string;
  readonly #formula: Formula;
  /** Dice that are subtracted take no part in rerolls. */
  readonly #subtracted: Die[] = [];

  constructor(play: Play, actor: string, key: string, formula: Formula) {
    this.#play = play;
    this.#actor = actor;
    this.#key = key;
    this.#formula = formula;
  }

  get total(): number {
    return sumOf(this.parts);
  }

  /** The formula itself, with the dice taken `times` over. */
  rollBase(times: number, press: boolean): void {
    const value = this.#formula.flat + this.#rollSet("", times, press);
    if (!this.#play.log) this.parts.push({ label: "", value });
    else {
      const formula = formatFormula(this.#formula);
      this.parts.push({ label: times > 1 && this.dice.length > 0 ? t("part.doubled", { formula }) : formula, value });
    }
  }

  addSets(label: Phrase, times: number): void {
    this.#note(label, this.#rollSet(label.key, times, false));
  }

  addMaximum(label: Phrase): void {
    this.#note(
      label,
      totalOf(this.#formula.dice, ({ count, faces, sign }) => (sign > 0 ? count * faces : 0)),
    );
  }

  /** More dice of the weapon's own size. */
  addDice(label: Phrase, count: number): void {
    const faces = this.#formula.dice[0]?.faces;
    if (faces && count > 0) this.#note(label, this.#add(label.key, Math.min(count, MAX_DICE), faces));
  }

  /** One more die, and then the lowest of them all is dropped. */
  addAndDropLowest(label: Phrase): void {
    const faces = this.#formula.dice[0]?.faces;
    if (!faces) return;
    const added = this.#add(label.key, 1, faces);
    const lowest = this.#live().reduce((low, die) => (die.result < low.result ? die : low));
    lowest.dropped = true;
    this.#note(label, added - lowest.result);
  }

  /** Each die that matches is rolled once more, and the new result stands. */
  reroll(label: Phrase, matches: (die: Die) => boolean): void {
    let change = 0;
    for (const [index, die] of this.#live().filter(matches).entries()) {
      die.dropped = true;
      change += this.#add(`${label.key}${index}`, 1, die.faces) - die.result;
    }
    this.#note(label, change);
  }

  /** The attacker may choose the die and the result, so it is the die with most to gain, and the higher result. */
  improveOne(label: Phrase): void {
    const [die] = this.#live().sort((a, b) => b.faces - b.result - (a.faces - a.result));
    if (die && die.result < die.faces) this.#rollAgain(label, [die], (change) => change > 0);
  }

  /** All the dice are rolled twice, and the lower total stands. */
  keepWorse(label: Phrase): void {
    this.#rollAgain(label, this.#live(), (change) => change < 0);
  }

  keepBetter(label: Phrase): void {
    this.#rollAgain(label, this.#live(), (change) => change > 0);
  }

  #rollAgain(label: Phrase, old: readonly Die[], keepsNew: (change: number) => boolean): void {
    const from = this.dice.length;
    const change = old.reduce(
      (sum, die, index) => sum + this.#add(`${label.key}${index}`, 1, die.faces) - die.result,
      0,
    );
    for (const die of keepsNew(change) ? old : this.dice.slice(from)) die.dropped = true;
    if (keepsNew(change)) this.#note(label, change);
  }

  #live(): Die[] {
    return this.dice.filter((die) => !die.dropped && !this.#subtracted.includes(die));
  }

  #rollSet(key: string, times: number, press: boolean): number {
    let total = 0;
    this.#formula.dice.forEach(({ count, faces, sign }, index) => {
      total += sign * this.#add(key + index, count * times, faces, press && index === 0);
      if (sign < 0) this.#subtracted.push(...this.dice.slice(-count * times));
    });
    return total;
  }

  #add(key: string, count: number, faces: number, press = false): number {
    let total = 0;
    for (const result of this.#play.roll(
      { key: this.#key + key, actor: this.#actor, label: ROLL_DAMAGE, count, faces, press },
      true,
    )) {
      this.dice.push({ faces, result });
      total += result;
    }
    return total;
  }

  #note(label: Phrase, value: number): void {
    if (value !== 0) this.parts.push({ label, value });
  }
}
