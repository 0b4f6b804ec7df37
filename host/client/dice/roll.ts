import { duplicate, getProperty } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { h } from "../core/html.ts";
import { CONFIG } from "../core/state.ts";
import { applyVisibility, MODE_KEY, MODES } from "../documents/message-modes.ts";
import { type Die, formulaOf, parseFormula, RollTerm, totalOf } from "./terms.ts";

export class Roll {
  // biome-ignore lint/complexity/useLiteralKeys: a field may be named "constructor" only in this form.
  declare ["constructor"]: typeof Roll;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    public data: Data = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = this.constructor.parse(formula, data);
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new Roll.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: Data = {}): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: Data = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static safeEval(expression: string): number {
    return new Roll(expression).evaluateSync().total as number;
  }

  static fromTerms(terms: RollTerm[], options?: Data): Roll {
    const roll = Object.assign(new this("", {}, options), { terms });
    if (roll.dice.length && roll.dice.every((die) => die.results.length))
      Object.assign(roll, { _evaluated: true, _total: totalOf(terms) });
    return roll;
  }

  /** Revival goes by class name, so a subclass must be listed in `CONFIG.Dice.rolls`. */
  static fromData(data: Data): Roll {
    const cls = CONFIG.Dice.rolls.find(({ name }: typeof Roll) => name === (data.class ?? "Roll"));
    if (!cls) throw new Error(`Unable to recreate a ${data.class} from its data: it is not in CONFIG.Dice.rolls.`);
    const roll: Roll = new cls(data.formula, {}, data.options);
    if (data.terms) roll.terms = duplicate<Data[]>(data.terms).map(RollTerm.fromData);
    return Object.assign(roll, { _evaluated: !!data.evaluated, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get dice(): Die[] {
    return this.terms.flatMap((term) => term.dice);
  }

  get isDeterministic(): boolean {
    return !this.dice.length;
  }

  #evaluate(options: Data): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    for (const die of this.dice) die._roll(options);
    this._total = this.terms.length ? totalOf(this.terms) : 0;
    if (!Number.isFinite(this._total)) throw new Error(`The formula "${this.formula}" did not give a number.`);
    return this;
  }

  /** The total is not there until the promise is awaited. Nobody is asked for physical dice, whatever `allowInteractive` says. */
  async evaluate(options: Data = {}): Promise<this> {
    await Promise.resolve();
    return this.#evaluate(options);
  }

  evaluateSync(options: Data = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this.#evaluate(options);
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new this.constructor(this.formula, this.data, this.options);
  }

  reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  async render({ flavor = this.options.flavor, isPrivate = false }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const faces = this.dice.flatMap((die) =>
      die.results.map(({ result, active }) =>
        h("li", { class: `roll die d${die.faces}${active ? "" : " discarded"}` }, String(result)),
      ),
    );
    const result = h(
      "div",
      { class: "dice-result" },
      h("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula),
      !isPrivate && h("div", { class: "dice-tooltip" }, h("ol", { class: "dice-rolls" }, faces)),
      h("h4", { class: "dice-total" }, isPrivate ? "?" : String(this.total)),
    );
    return h("div", { class: "dice-roll" }, !isPrivate && flavor && h("div", { class: "dice-flavor" }, flavor), result)
      .outerHTML;
  }

  /** Unlike `ChatMessage.create`, this applies the user's selected mode. */
  async toMessage(given: Data = {}, { create = true, ...options }: Data = {}): Promise<Loose> {
    if (!this._evaluated) await this.evaluate();
    const Message = CONFIG.ChatMessage.documentClass;
    const data = applyVisibility({ content: String(this.total), ...given, rolls: [this] }, options[MODE_KEY], MODES);
    return create ? Message.create(data) : new Message(data).toObject();
  }
}
