/** The parts of a formula. A parenthesis or function holds its own lists of terms. */
import type { Data } from "../../common/types.ts";
import { CONFIG } from "../core/state.ts";
import { applyModifier, type DieResult, MODIFIER } from "./modifiers.ts";

export abstract class RollTerm {
  options: Data;

  constructor({ options = {} }: Data = {}) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get dice(): Die[] {
    return [];
  }

  toJSON(): Data {
    return { class: this.constructor.name, ...this };
  }

  static fromData(data: Data): RollTerm {
    const Term = TERM_CLASSES[data.class as keyof typeof TERM_CLASSES];
    if (!Term) throw new Error(`"${data.class}" is not a kind of roll term.`);
    const revive = (terms: Data[]) => terms.map(RollTerm.fromData);
    return new Term({ ...data, groups: data.groups?.map(revive) });
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Data) {
    super(data);
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...data }: Data = {}) {
    super(data);
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    if (this.number && !this.results.length) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  override get dice(): Die[] {
    return [this];
  }

  /** A low uniform number gives a high face. */
  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  _roll({ minimize, maximize }: Data): void {
    if (this.number > 999) throw new Error("A term may roll at most 999 dice.");
    const draw = () => (minimize ? 1 : maximize ? this.faces : this.randomFace());
    while (this.results.length < this.number) this.results.push({ result: draw(), active: true });
    for (const modifier of this.modifiers) {
      if (!(minimize || maximize) || !/^[rx]/.test(modifier)) applyModifier(modifier, this.results, this.faces, draw);
    }
  }
}

const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  "": (value) => value,
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  round: Math.round,
};

export class ParentheticalTerm extends RollTerm {
  fn: string;
  groups: RollTerm[][];

  constructor(data: Data) {
    super(data);
    this.fn = data.fn ?? "";
    this.groups = data.groups;
  }

  get expression(): string {
    return `${this.fn}(${this.groups.map(formulaOf).join(", ")})`;
  }

  get total(): number | undefined {
    return FUNCTIONS[this.fn]?.(...this.groups.map(totalOf));
  }

  override get dice(): Die[] {
    return this.groups.flat().flatMap((term) => term.dice);
  }
}

export const TERM_CLASSES = { Die, NumericTerm, OperatorTerm, ParentheticalTerm };

export function formulaOf(terms: RollTerm[]): string {
  const isSign = (index: number) =>
    terms[index] instanceof OperatorTerm && (!index || terms[index - 1] instanceof OperatorTerm);
  return terms.map((term, index) => (isSign(index) ? term.formula.trim() : term.formula)).join("");
}

export function totalOf(terms: RollTerm[]): number {
  const queue = terms.map((term) => term.total);
  const factor = (): number => {
    const next = queue.shift();
    return next === "-" ? -factor() : next === "+" ? factor() : Number(next);
  };
  const product = (): number => {
    let value = factor();
    while (queue[0] === "*" || queue[0] === "/") value = queue.shift() === "*" ? value * factor() : value / factor();
    return value;
  };
  let sum = product();
  while (queue.length) sum += queue.shift() === "-" ? -product() : product();
  return sum;
}

export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim().replace(/(?<![a-z])\((\d+)\)(?=d\d)/gi, "$1");
  const fail = (): never => {
    throw new Error(`"${formula}" is not a dice formula that the practice table understands.`);
  };
  const take = (pattern: RegExp) => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const operand = (): RollTerm => {
    const die = take(new RegExp(`^(\\d*)d(\\d+)((?:${MODIFIER.source})*)`, "i"));
    if (die) {
      const modifiers = die[3]?.toLowerCase().match(new RegExp(MODIFIER, "g")) ?? [];
      return new Die({ number: Number(die[1] || 1), faces: Number(die[2]), modifiers });
    }
    const number = take(/^\d*\.?\d+/);
    if (number) return new NumericTerm({ number: number[0] });
    const fn = (take(/^([a-z]*)\(/) ?? fail())[1] as string;
    const groups = [expression()];
    while (fn && take(/^,/)) groups.push(expression());
    return Object.hasOwn(FUNCTIONS, fn) && take(/^\)/) ? new ParentheticalTerm({ fn, groups }) : fail();
  };
  const expression = (): RollTerm[] => {
    const terms: RollTerm[] = [];
    const operator = (pattern: RegExp) => {
      const match = take(pattern);
      return match && terms.push(new OperatorTerm({ operator: match[0] }));
    };
    do {
      while (operator(/^[+-]/));
      const term = operand();
      const flavor = take(/^\[([^\]]*)\]/)?.[1];
      if (flavor) term.options.flavor = flavor;
      terms.push(term);
    } while (operator(/^[-+*/]/));
    return terms;
  };
  const terms = rest ? expression() : [];
  return rest ? fail() : terms;
}
