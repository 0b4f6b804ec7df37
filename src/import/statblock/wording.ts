import type { Amount } from "../../rules/powers/data";

/** The phrases that stat blocks share. */

import type { Formula } from "../../rules/dice/formula";
import { formatFormula, parseFormula } from "../../rules/dice/formula";
import { unlessRefused } from "../../rules/text";
import { DAMAGE_TYPES, type DamageType, isOneOf } from "../../rules/vocabulary";
import { NUMBERS } from "../prose";

/** What a list of spells starts with: "At will:", "3/day each:", "2nd level (3 slots):". */
export const SPELL_LIST =
  /(cantrips?(?: ?\([^()]{1,20}\))?|at[ -]will|\de? ?\/ ?day(?: each)?|(?:\d\w\w ?- ?)?\d\w\w[ -]level(?: ?\([^()]{1,30}\))?) ?:/i;

/** Far more than any entry needs to say what it does. */
const LONGEST_READ = 4000;
const ABILITY = "(?:strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha)";

/** The wording of 2024, and the commonest slips, as 2014 would have it. */
const REWORDINGS: [RegExp, string][] = [
  [/\s+/g, " "],
  // A scanned page has letters for a one and for a stroke.
  [/\b[lI](?= ?d ?\d{1,3}\b)/g, "1"],
  [/\b(range \d{1,4}(?: ?ft\.)?)[jJ](?=\d)/g, "$1/"],
  [/\bft \./gi, "ft."],
  [/(\d) ?(?:ft\b\.?|')(?= ?[,)]| [a-z(]| hit\b)/gi, "$1 feet"],
  [/(\d) ?ft\b\.?\.?/gi, "$1 feet."],
  [
    new RegExp(
      `(${ABILITY}) saving throw: dc (\\d+),? ?([^.:]{0,300})\\.? ?(?:([^:]{1,300}\\.) )?(?:first |1st )?failure:`,
      "gi",
    ),
    "$4 $3 must make a dc $2 $1 saving throw. on a failure,",
  ],
  [new RegExp(`(${ABILITY}) sav(?:ing throw|e) \\(dc (\\d+)\\)`, "gi"), "dc $2 $1 saving throw"],
  [new RegExp(`\\bdc ?(\\d+) (${ABILITY}) save\\b`, "gi"), "dc $1 $2 saving throw"],
  [/\bdc(?=\d)/gi, "dc "],
  [/\b(?:has|have) the ((?:\w+,? ){1,5}?)conditions?/gi, "is $1"],
  [/ (?=[ ,.])/g, ""],
  [/ is subjected to the following effect\. (?=must make)/gi, " "],
  [/\b(at the end of each of its turns), (the \w+ repeats the save)/gi, "$2 $1"],
  [/(?<!or )\bsuccess:/gi, "on a success,"],
];

/** In lower case, each without its full stop. */
export function sentencesOf(text: string): string[] {
  const reworded = REWORDINGS.reduce((all, [from, to]) => all.replace(from, to), text.slice(0, LONGEST_READ));
  const sentences = reworded.toLowerCase().split(/\.(?: |$)/);
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}

const DICE = "\\d{1,3} ?d ?\\d{1,3}(?: ?[+-] ?\\d{1,3}(?:d\\d{1,3})?){0,3}";
const TYPE = `(?:${DAMAGE_TYPES.join("|")})`;
/** "7 (2d6)", "2d6" or "7". */
export const ROLL = `(?:(?:\\d{1,4} ?)?\\( ?${DICE} ?\\)|${DICE}(?: \\(\\d{1,4}\\))?|\\d{1,4}(?: \\(\\d\\))?)`;
export const DAMAGE = `${ROLL} ?(?:magical )?${TYPE}(?:,? (?:or )?${TYPE}){0,6}(?: damage)?(?: \\([\\w' ]{1,30} choice\\))?`;

export interface Damage {
  formula: Formula;
  types: DamageType[];
}

/** Undefined for dice that cannot be rolled. */
export function formulaIn(roll: string): Formula | undefined {
  const [text] = new RegExp(DICE).exec(roll) ?? /\d+/.exec(roll) ?? [];
  return text ? unlessRefused(() => parseFormula(text)) : undefined;
}

export function damageIn(phrase: string): Damage | undefined {
  const formula = formulaIn(phrase);
  const types = phrase.split(/[^a-z]+/).filter((word) => isOneOf(DAMAGE_TYPES, word));
  return formula && { formula, types };
}

export const formulaText = (formula: Formula): string => formatFormula(formula).replaceAll("−", "-");

export const COUNT = `(?:${NUMBERS.join("|")}|\\d\\d?)`;

/** "Bite (Wolf Form Only)" is "Bite". */
export const bareName = (name: string): string => name.replace(/ ?\(.*/, "");

export function amountOf({ formula, types }: Pick<Damage, "formula"> & Pick<Amount, "types">): Amount {
  return { formula: formulaText(formula), types, scaling: "", when: "always" };
}
