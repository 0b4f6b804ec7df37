import type { Power } from "../../../rules/powers/data";
import type { Text } from "../../../rules/text";
import { t } from "../../../rules/text";
import { countOf } from "../../prose";
import { COUNT } from "../wording";
import { note } from "./job";

type Reach = Pick<Power, "target" | "count" | "range"> & Partial<Pick<Power, "area">>;

const feet = (words: string, pattern: RegExp) => Number(pattern.exec(words)?.slice(1).find(Boolean) ?? 0);

function areaIn(words: string): Power["area"] | undefined {
  const line = feet(
    words,
    /(\d{1,4})[ -]f(?:oo|ee)t(?:[ -]long)?(?:,? \d{1,3}[ -]f(?:oo|ee)t[ -]wide)? line|line .{0,30}?(\d{1,4}) feet long/,
  );
  if (line) return { shape: "line", size: line, width: feet(words, /(\d{1,3})[ -]f(?:oo|ee)t[ -]wide/) || 5 };
  const [, size, kind] = /(\d{1,4})[ -]f(?:oo|ee)t[ -](cone|cube|radius|sphere|emanation)/.exec(words) ?? [];
  const round = words.includes("cylinder") ? "cylinder" : "sphere";
  if (size) return { shape: kind === "cone" || kind === "cube" ? kind : round, size: Number(size), width: 0 };
  const radius = feet(words, /\b(?:each|every|all) (?!of which)[\w' -]{1,60}? within (\d{1,4}) feet/);
  return radius ? { shape: "sphere", size: radius, width: 0 } : undefined;
}

/** Whom a power reaches, from the words that lead up to its save. Where they do not say, the user picks any. */
export function reachIn(words: string): Reach {
  const area = areaIn(words);
  const isChosen = /\b(?:each|any) [\w ]{1,30} of [\w' ]{1,30} choice|\beach enemy/.test(words);
  const point = feet(words, /\bpoint [\w ]{0,40}?within (\d{1,4}) feet/);
  if (area && !(isChosen && area.shape === "sphere")) return { target: "area", count: 0, area, range: point };
  const [, count] =
    new RegExp(`\\b(${COUNT}) (?!or more|feet)(?:[\\w-]+ ){0,4}?(?:creature|target|humanoid|bolt)`).exec(words) ?? [];
  const range = area ? area.size + point : feet(words, /within (\d{1,4}) feet/);
  return { target: "creatures", count: count && !area ? Math.min(countOf(count), 10) : 0, range };
}

export function reachNotes({ target, area, range }: Power): Text[] {
  if (target === "area") return [note("area", { size: area.size, shape: t(`craft.shape.${area.shape}`) })];
  return range > 0 ? [note("within", { feet: range })] : [];
}
