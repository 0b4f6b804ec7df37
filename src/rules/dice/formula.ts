import { abilityModifier, type Creature, proficiencyBonus } from "../creature";
import type { Play } from "../engine/play";
import type { Die, RollAsk } from "../engine/record";
import { totalOf } from "../numbers";
import { Refusal } from "../text";
import { ABILITIES, isOneOf } from "../vocabulary";

export const MAX_DICE = 100;
const MAX_FACES = 1000;
const MAX_LENGTH = 200;
const MAX_CONSTANT = 100_000;

export interface DiceTerm {
  count: number;
  faces: number;
  sign: 1 | -1;
}

/** A sum of dice and a number. References such as `@prof` are already part of the number. */
export interface Formula {
  readonly dice: readonly DiceTerm[];
  readonly flat: number;
}

export const NO_FORMULA: Formula = { dice: [], flat: 0 };
const TERM = /\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+)|(?:(\d+)\s*[*×]\s*)?@([\w.]+)|(\d+))\s*/iy;

/** Formulas with no references, which read the same for everybody. */
const PLAIN = new Map<string, Formula>();
const REMEMBERED = 1000;

function lookUp(path: string, creature: Creature | undefined): number | undefined {
  const [, ability, field] = /^abilities\.(\w+)\.(mod|value|atLeastOne)$/.exec(path) ?? [];
  if (isOneOf(ABILITIES, ability)) {
    if (!creature) return 0;
    if (field === "atLeastOne") return Math.max(1, abilityModifier(creature, ability));
    return field === "mod" ? abilityModifier(creature, ability) : creature.system.abilities[ability].value;
  }
  if (path === "prof" || path === "attributes.prof") return creature ? proficiencyBonus(creature) : 0;
  if (path === "details.level") return creature?.system.details.level ?? 0;
  return undefined;
}

/** Reads "2d6 + 1d4 - 1 + @prof". Without a creature, references count as 0, and `own` adds more. Refuses anything else, naming it. */
export function parseFormula(text: string, creature?: Creature, own?: Record<string, number>): Formula {
  if (text === "") return NO_FORMULA;
  const known = PLAIN.get(text);
  if (known) return known;
  if (text.length > MAX_LENGTH) throw new Refusal("longFormula", { limit: MAX_LENGTH });
  // Text pasted from a book has typographic minus signs.
  const formula = text.trim().replace(/[−–]/g, "-");
  const dice: DiceTerm[] = [];
  let flat = 0;
  for (let at = 0; at < formula.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const match = TERM.exec(formula);
    if (!match || (at > 0 && !match[1])) throw new Refusal("badFormula", { formula: text, rest: formula.slice(at) });
    const [, operator, count, faces, times = 1, path, constant] = match;
    const sign = operator === "-" ? -1 : 1;
    if (faces) {
      dice.push({ count: Number(count || 1), faces: Number(faces), sign });
      continue;
    }
    const value = path ? (own && Object.hasOwn(own, path) ? own[path] : lookUp(path, creature)) : Number(constant);
    if (value === undefined) throw new Refusal("badReference", { formula: text, path: `@${path}` });
    flat += sign * Number(times) * value;
  }
  const count = totalOf(dice, (term) => term.count);
  const outOfRange = dice.some((term) => term.count < 1 || term.faces < 1 || term.faces > MAX_FACES);
  if (outOfRange || count > MAX_DICE || Math.abs(flat) > MAX_CONSTANT) {
    throw new Refusal("hugeFormula", { formula: text, dice: MAX_DICE, faces: MAX_FACES, number: MAX_CONSTANT });
  }
  const parsed = { dice, flat };
  if (PLAIN.size < REMEMBERED && !text.includes("@")) PLAIN.set(text, parsed);
  return parsed;
}

export function formatFormula({ dice, flat }: Formula): string {
  const terms = dice.map(({ count, faces, sign }) => `${sign < 0 ? "−" : "+"} ${count}d${faces}`);
  if (flat !== 0 || dice.length === 0) terms.push(`${flat < 0 ? "−" : "+"} ${Math.abs(flat)}`);
  return terms.join(" ").replace(/^\+ /, "");
}

/** [10, 10, 6] is "2d10 + 1d6". */
export function describeDice(dice: readonly number[]): string {
  return [...new Set(dice)].map((faces) => `${dice.filter((other) => other === faces).length}d${faces}`).join(" + ");
}

export function averageOfFormula({ dice, flat }: Formula): number {
  return flat + totalOf(dice, ({ count, faces, sign }) => (sign * count * (faces + 1)) / 2);
}

export function leastOf({ dice, flat }: Formula): number {
  return flat + totalOf(dice, ({ count, faces, sign }) => (sign > 0 ? count : -count * faces));
}

export interface Rolled {
  total: number;
  dice: Die[];
}

/** Rolls a formula once for the whole card, or with `isOwn` for this step. Each term's dice are taken `times` over. */
export function rollFormula(
  play: Play,
  formula: Formula,
  ask: Omit<RollAsk, "count" | "faces"> & { isOwn?: boolean },
  times = 1,
): Rolled {
  const rolled: Rolled = { total: formula.flat, dice: [] };
  formula.dice.forEach(({ count, faces, sign }, index) => {
    const { key, actor, label, press } = ask;
    const term = { key: key + index, actor, label, press: press && index === 0, count: count * times, faces };
    for (const result of play.roll(term, !ask.isOwn)) {
      rolled.total += sign * result;
      rolled.dice.push({ faces, result });
    }
  });
  return rolled;
}

export const meanOf = (faces: number): number => (faces + 1) / 2;
