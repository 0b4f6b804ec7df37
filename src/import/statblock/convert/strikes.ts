/** Which weapons a Multiattack, or a legendary action, strikes with. */

import { itemKey, keyOf } from "../../../rules/catalog";
import { type ItemOf, itemsOfType } from "../../../rules/items";
import { totalOf } from "../../../rules/numbers";
import { countOf } from "../../prose";
import { bareName, COUNT } from "../wording";
import type { Job } from "./job";

type Weapon = ItemOf<"weapon">;
/** One way to take the action. */
export type Routine = { count: number; weapon: Weapon }[];

const MOST_ROUTINES = 6;
const MOST_STRIKES = 20;

const stems = (words: string) => `-${keyOf(words)}-`.replace(/(?<=[a-z]{3})e?s?-/g, "-");

/** The longest names go first, so that "tail spikes" is not also the tail. */
export function weaponsNamed(weapons: Weapon[], words: string): Weapon[] {
  let rest = stems(words);
  const named = new Set<Weapon>();
  for (const weapon of weapons.toSorted((a, b) => bareName(b.name).length - bareName(a.name).length)) {
    const name = stems(bareName(weapon.name));
    if (rest.includes(name)) named.add(weapon);
    rest = rest.replaceAll(name, "-");
  }
  // "Its sword" is its Flaming Sword.
  const byLastWord = (weapon: Weapon) => rest.includes(stems(bareName(weapon.name).split(" ").at(-1) ?? ""));
  return weapons.filter((weapon) => (named.size > 0 ? named.has(weapon) : byLastWord(weapon)));
}

/** The choices for "two with its claws" or "three melee attacks". Undefined for words that are about no attack. */
function choicesIn(weapons: Weapon[], part: string): Routine | undefined {
  const [word] = new RegExp(`\\b(?:${COUNT}|twice)\\b`).exec(part) ?? [];
  const count = word === "twice" ? 2 : countOf(word ?? "one");
  const [any, kind] = /^(?:\w+ )(?:(melee|ranged) )?(?:weapon )?attacks?$|^twice$/.exec(part) ?? [];
  const ofKind = weapons.filter(({ system }) => !kind || system.ranged === (kind === "ranged"));
  const named = any
    ? ofKind
    : weaponsNamed(/\branged\b/.test(part) ? weapons.filter(({ system }) => system.ranged) : weapons, part);
  if (named.length === 0 && !/\battacks?\b|\bwith\b/.test(part)) return undefined;
  return /\dd\d|as many/.test(part) ? [] : named.map((weapon) => ({ count, weapon }));
}

function routinesFor(weapons: Weapon[], option: string): { routines: Routine[]; isWhole: boolean } {
  const parts = option.split(/,? and |, /).map((part) => choicesIn(weapons, part));
  const strikes = parts.filter((part) => part !== undefined);
  const routines = strikes.reduce<Routine[]>(
    (sofar, choices) => sofar.flatMap((routine) => choices.map((each) => [...routine, each])).slice(0, MOST_ROUTINES),
    strikes.length > 0 ? [[]] : [],
  );
  return { routines, isWhole: routines.length > 0 && strikes.length === parts.length };
}

export const strikeCount = (routine: Routine): number => totalOf(routine, ({ count }) => count);

export const strikesValue = (routines: Routine[]): string =>
  routines.map((routine) => routine.map(({ count, weapon }) => `${count} ${itemKey(weapon)}`).join(", ")).join("/");

const OPTION = new RegExp(`(?:,| ?[—-]+)? ?\\bor (?:(?:it |the \\w+ )?(?:can )?(?:makes? |(?=uses? ))|(?=${COUNT} ))`);
const TOTAL = new RegExp(`^(?:either )?${COUNT} (?:\\w+ ){0,2}attacks ?(?:[:;—-]+|,) ?(?=${COUNT} )`);
const PROVISO = /,? (?:only one of which|each of which|each one with|one of which).*/;

/** `left` holds the sentences that say more than the routines do. */
export function routinesIn({ creature, block }: Job, sentences: string[]): { routines: Routine[]; left: string[] } {
  const all = itemsOfType(creature, "weapon");
  const [, heads] = new RegExp(`has (${COUNT}) heads`).exec(block.entries.map(({ text }) => text).join()) ?? [];
  let routines: Routine[] = [];
  const left = sentences.filter((sentence) => {
    const [, extra] = /can also make ((?:an?|one) [\w ]+ attack)$/.exec(sentence) ?? [];
    const [more] = (extra && choicesIn(all, extra)) || [];
    if (more && routines[0]) return void routines.unshift([...routines[0], more]);
    const isOption = routines.length === 0 || /^(?:or|alternatively|in \w+ form)\b/.test(sentence);
    const verb = /\b(?:makes?|attacks(?= twice| once| with)) /.exec(sentence) ?? /\buses? /.exec(sentence);
    if (
      !verb ||
      !isOption ||
      /^(?:if|when|while)\b|different weapon|in place of|instead of|replace(?! with)/.test(
        sentence.replace(/(?:each|one) of which.*/, ""),
      )
    )
      return true;
    const [proviso = ""] = PROVISO.exec(sentence) ?? [];
    const limited = weaponsNamed(all, proviso);
    const options = sentence
      .slice(verb.index + verb[0].length, sentence.length - proviso.length)
      .replace(/as many (.*) as it has heads/, (words, what) => (heads ? `${heads} ${what}` : words))
      .replace(/ ?\([^()]*\)/g, "")
      .replace(
        /,? using (.*?)(?: in any combination|$)/,
        (_, names: string) => ` with ${names.replace(/,? (?:and|or) |, /g, " or ")}`,
      )
      .replace(/, (?=either|with)/, " ")
      .replace(TOTAL, "")
      .split(OPTION)
      .map((option) =>
        routinesFor(
          all.filter((weapon) => !limited.includes(weapon)),
          option,
        ),
      );
    routines.push(...options.flatMap((option) => option.routines));
    const doesMore = /\b(?:uses?|moves|and)\b/.test(sentence.slice(0, verb.index));
    return proviso !== "" || doesMore || options.some(({ isWhole }) => !isWhole);
  });
  routines = [...new Map(routines.map((routine) => [strikesValue([routine]), routine])).values()];
  routines = routines.filter(
    (routine) => strikeCount(routine) <= MOST_STRIKES && routine.every(({ count }) => count > 0),
  );
  return { routines: routines.slice(0, MOST_ROUTINES), left };
}
