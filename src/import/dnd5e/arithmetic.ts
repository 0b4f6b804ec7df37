import { lookUp } from "../field";

const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  "": (value) => value,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
};

function product(text: string): number {
  const [first, ...rest] = text.split(/(?=[*/])/);
  return rest.reduce(
    (value, step) => (step[0] === "*" ? value * Number(step.slice(1)) : value / Number(step.slice(1))),
    Number(first),
  );
}

/** An expression with no brackets. Early versions wrote a table by level as a chain of `a > b ? c : d`. */
function flatValue(text: string): number {
  const [, left, sign, right = "", then = "", otherwise = ""] =
    /^([^?<>]+)([<>]=?)([^?]+)\?([^:]+):(.+)$/.exec(text) ?? [];
  if (!left) return text.split(/(?<=\d)(?=[+-])/).reduce((sum, term) => sum + product(term), 0);
  const gap = (flatValue(left) - flatValue(right)) * (sign?.[0] === ">" ? 1 : -1);
  return flatValue(gap > 0 || (gap === 0 && sign?.[1]) ? then : otherwise);
}

const tidySigns = (text: string) => text.replace(/[+-]{2,}/g, (signs) => (signs.split("-").length % 2 ? "+" : "-"));

/** Works out all that has no dice in it: "(ceil(5 / 2))d6 + 2 * 3" is "3d6+6". What it cannot read is left. */
export function simplify(formula: string): string {
  let text = tidySigns(formula.replace(/\s|Math\./g, ""));
  for (let before = ""; before !== text; ) {
    before = text;
    text = tidySigns(
      text.replace(/(floor|ceil|round|abs|min|max|)\(([^()]*)\)/g, (whole, name: string, inside: string) => {
        const value = lookUp(FUNCTIONS, name)?.(...inside.split(",").map(flatValue));
        return Number.isFinite(value) ? String(value) : whole;
      }),
    );
  }
  if (Number.isFinite(flatValue(text))) return String(Math.floor(flatValue(text)));
  return text
    .replace(/(^|\+)\(([^()]*)\)(?=$|[+-])/g, "$1$2")
    .replace(/(?<![\dd.])[\d.]+(?:[*/][\d.]+)+(?![\dd])/g, (term) => String(Math.floor(product(term))));
}
