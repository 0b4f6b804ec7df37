import { ABILITIES, type Ability, keyed } from "../../../rules/vocabulary";

const NAME = "s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?";
const WORDS = new RegExp(`${NAME}|abilit(?:y|ies)|scores?|stats|mod(?:ifier)?|save`, "gi");

const WITH_MODIFIER = /\d\d? ?\([+-] ?\d\d?\)/g;

/** A row of three scores or more is one whatever else a PDF has left in it. */
export function isScoreLine(text: string): boolean {
  return /^[\d\s()+:,;./-]*$/.test(text.replace(WORDS, "")) || (text.match(WITH_MODIFIER)?.length ?? 0) >= 3;
}

/** For a damaged table: the scores that directly follow their names. */
function scoresBeside(table: string): Scores | undefined {
  const scores: Scores["scores"] = {};
  for (const key of ABILITIES) {
    const [, score] = new RegExp(`\\b${key}[a-z]{0,9}:? ([1-9]\\d?)\\b`, "i").exec(table) ?? [];
    if (score) scores[key] = Number(score);
  }
  return Object.keys(scores).length >= 3 ? { scores } : undefined;
}

export interface Scores {
  scores: Partial<Record<Ability, number>>;
  /** From the 2024 table, as the 2014 layout would print them. */
  saves?: string;
}

/** The nth score goes with the nth name, whether the table runs across or down. */
export function scoresIn(table: string): Scores | undefined {
  const named = (table.match(new RegExp(NAME, "gi")) ?? []).map((name) =>
    name.replace(" ", "").slice(0, 3).toLowerCase(),
  );
  const order = named.length > 0 ? [...new Set(named)] : [...ABILITIES];
  const numbers = table.match(/\(? ?(?:[+-] ?)?\d+/g)?.map((each) => each.replaceAll(" ", "")) ?? [];
  const isScore = (each: string) => /^[1-9]/.test(each);
  const inThrees = numbers.length === 18 && numbers.every((each, index) => index % 3 > 0 || isScore(each));
  const open = numbers.filter((each, index) => (inThrees ? index % 3 === 0 : isScore(each)));
  const found = open.length > 0 ? open : numbers.map((each) => each.replace("(", "")).filter(isScore);
  if (found.length !== 6 || order.length !== 6) return scoresBeside(table);
  const signed = (each = "") => each.replace("(", "").replace(/^(?=\d)/, "+");
  return {
    scores: keyed(ABILITIES, (key) => Number(found[order.indexOf(key)])),
    saves: inThrees ? order.map((key, index) => `${key} ${signed(numbers[index * 3 + 2])}`).join(", ") : undefined,
  };
}
