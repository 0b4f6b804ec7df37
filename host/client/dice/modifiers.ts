/** What `kh`, `r<3`, `x` and their kin do to a die's results. Dropped results stay listed, inactive. */
export interface DieResult {
  result: number;
  active: boolean;
  count?: number;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
}

export const MODIFIER = /(kh|kl|k|dh|dl|rr|r|xo|x|min|max|cs|cf)([<>]=?|=)?(\d+)?/;

const MAX_RESULTS = 1000;

export function applyModifier(modifier: string, results: DieResult[], faces: number, draw: () => number): void {
  const [, name = "", comparison = "=", digits] = MODIFIER.exec(modifier) ?? [];
  const target = digits ? Number(digits) : ["x", "xo", "cs"].includes(name) ? faces : 1;
  const matches = ({ result }: DieResult) => comparison.includes(result === target ? "=" : result < target ? "<" : ">");
  const active = results.filter((each) => each.active);

  if (/^[kd]/.test(name)) {
    const highestFirst = name !== "kl" && name !== "dl";
    const ranked = active.toSorted((a, b) => (highestFirst ? b.result - a.result : a.result - b.result));
    const dropped = name.startsWith("k") ? ranked.slice(target) : ranked.slice(0, target);
    for (const each of dropped) Object.assign(each, { active: false, discarded: true });
  } else if (/^[rx]/.test(name)) {
    for (const each of active) {
      if (!matches(each)) continue;
      if (results.length > MAX_RESULTS) throw new Error(`The modifier "${modifier}" never stops rolling.`);
      Object.assign(each, name.startsWith("r") ? { active: false, rerolled: true } : { exploded: true });
      const extra = { result: draw(), active: true };
      results.push(extra);
      if (name === "rr" || name === "x") active.push(extra);
    }
  } else if (name === "min" || name === "max") {
    for (const each of active) each.count = Math[name === "min" ? "max" : "min"](each.count ?? each.result, target);
  } else for (const each of active) each.count = Number(matches(each));
}
