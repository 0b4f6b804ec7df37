/** What only a monster's English text says. */
import { totalOf } from "../rules/numbers";
import type { Amount } from "../rules/powers/data";
import { ABILITIES, type Ability, DAMAGE_TYPES, isOneOf } from "../rules/vocabulary";

export const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const COUNT = `(${NUMBERS.join("|")}|\\d)`;
export const countOf = (word = ""): number => NUMBERS.indexOf(word) + 1 || Number(word);
const opening = (text: string) => text.slice(0, 3000).toLowerCase().replace(/\s+/g, " ");

/** "Makes three attacks: one with its bite and two with its claws" is 3, as is "makes one Bite attack and two Claw attacks". */
export function attacksIn(text: string): number | undefined {
  const [, clause] = new RegExp(`\\bmakes? (?:either |up to )?(${COUNT} [^.:]*)`).exec(opening(text)) ?? [];
  if (!clause) return /\battacks twice\b/.test(opening(text)) ? 2 : undefined;
  const [choice = ""] = clause.split(new RegExp(`[-–—]|, only |,? or (?:it |${COUNT} )`));
  const counts = [...choice.matchAll(new RegExp(`(?:^|, |and )${COUNT} (?!with|of)`, "g"))];
  return totalOf(counts, ([, word]) => countOf(word)) || undefined;
}

export interface Save {
  ability: Ability;
  dc: number;
  halves: boolean;
  /** The damage that is named after the save. */
  amounts: Amount[];
}

export function saveIn(text: string): Save | undefined {
  const words = opening(text);
  const found = /dc (\d\d?) (str|dex|con|int|wis|cha)\w* sav|\bsave (str|dex|con|int|wis|cha)\w* (\d\d?)\b/.exec(words);
  const ability = found?.[2] ?? found?.[3];
  if (!found || !isOneOf(ABILITIES, ability)) return undefined;
  const [sentence = ""] = words.slice(found.index).split(/\. (?!on a fail|failure)/);
  const [, formula, type] = /\btak\w+ (?:\d+ \()?(\d\d?d\d\d?(?: ?[+-] ?\d{1,3})?)\)? (\w+)/.exec(sentence) ?? [];
  return {
    ability,
    dc: Math.max(1, Number(found[1] ?? found[4])),
    halves: /half as much|half damage/.test(words),
    amounts: formula && isOneOf(DAMAGE_TYPES, type) ? [{ formula, types: [type], scaling: "", when: "always" }] : [],
  };
}
