import type { Creature } from "../creature";
import type { ItemOf } from "../items";
import { totalOf } from "../numbers";
import { type Text, t } from "../text";
import { ABILITIES, type Ability, isOneOf } from "../vocabulary";
import { type Interview, named } from "./interview";

const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];
const POINTS = 27;
const HIGHEST_SCORE = 20;

const costOf = (score: number) => score - 8 + Math.max(0, score - 13);
const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => to - index);

/** "str/dex 13, cha 13". Undefined where it cannot be read. */
export function parseScores(text: string): { abilities: Ability[]; score: number }[] | undefined {
  const needs = text
    .split(",")
    .filter((part) => part.trim())
    .map((part) => {
      const [, names = "", score] = /^\s*(\S+)\s+(-?\d{1,2})\s*$/.exec(part) ?? [];
      return { abilities: names.split("/") as Ability[], score: Number(score) };
    });
  return needs.every(({ abilities }) => abilities.every((key) => isOneOf(ABILITIES, key))) ? needs : undefined;
}

/** The first of these scores that the creature lacks, in words. */
export function lackedScore({ system }: Creature, text: string): Text | undefined {
  const lacked = parseScores(text)?.find(({ abilities, score }) =>
    abilities.every((key) => system.abilities[key].value < score),
  );
  const names = lacked?.abilities.map((key): Text => t(`ability.${key}`));
  const ability = names?.reduce((first, second) => t("builder.either", { first, second }));
  return lacked && ability && t("builder.score", { ability, score: lacked.score });
}

/** The abilities in the order that a class needs them. */
export function priorities({ system: { multiclass, casting, grants } }: ItemOf<"class">): Ability[] {
  const wearsMail = grants.some(({ kind, from }) => kind === "armor" && from.includes("hauberk"));
  return [
    ...new Set<Ability>([
      ...(parseScores(multiclass) ?? []).flatMap(({ abilities }) => abilities.slice(0, 1)),
      ...(casting.progression === "none" ? [] : [casting.ability]),
      "con",
      "dex",
      ...(wearsMail ? (["str"] as const) : []),
      "wis",
      "cha",
      "int",
      "str",
    ]),
  ];
}

export function raiseScore(talk: Interview, ability: string, by: number): void {
  const path = `abilities.${ability}.value`;
  const score = Number(talk.read(path));
  talk.add(path, Math.max(1 - score, Math.min(by, Math.max(0, HIGHEST_SCORE - score))));
}

export const canRise = (talk: Interview, ability: Ability) =>
  talk.creature.system.abilities[ability].value < HIGHEST_SCORE;

/** Returns whether the sheet's own scores are kept, which are taken to include a race's increases. */
export function chooseScores(talk: Interview, order: Ability[]): boolean {
  const isTyped = ABILITIES.some((key) => talk.before.system.abilities[key].value !== 10);
  const [method = "array"] = talk.ask({
    id: "method",
    page: "scores",
    title: t("builder.method.title"),
    options: named([...(isTyped ? ["keep"] : []), "array", "buy", "roll", "typed"], "builder.method"),
  });
  if (method === "keep") return true;

  const pool =
    method === "roll"
      ? talk
          .roll(
            "rolledScores",
            "scores",
            ABILITIES.map(() => "4d6kh3"),
          )
          .sort((a, b) => b - a)
      : STANDARD_ARRAY;
  if (pool.length === 0) return false;
  const values = { buy: span(8, 15), typed: span(3, 18) }[method] ?? [...new Set(pool)];
  const scores = ABILITIES.map((key) => {
    const [score = 10] = talk.ask({
      id: `${method}.${key}`,
      page: "scores",
      look: "score",
      swaps: method === "array" || method === "roll",
      title: t(`ability.${key}`),
      options: values.map((value) => ({ value: String(value), label: value })),
      prefer: [String(pool[order.indexOf(key)])],
    });
    talk.add(`abilities.${key}.value`, Number(score) - talk.creature.system.abilities[key].value);
    return Number(score);
  });
  if (method === "buy") {
    const left = POINTS - totalOf(scores, costOf);
    if (left < 0) talk.refuse("scores", "overspent", { count: -left, points: POINTS });
    const asked = talk.choices.find(({ id }) => id === "method");
    if (asked) asked.hint = t("builder.pointsSpent", { spent: POINTS - left, points: POINTS });
    if (left > 0) talk.warnings.push(t("builder.pointsLeft", { count: left, points: POINTS }));
  } else if (method !== "typed" && String(scores.sort((a, b) => b - a)) !== String(pool))
    talk.refuse("scores", "eachOnce", { scores: pool.join(", ") });
  return false;
}
