import * as v from "valibot";
import type { Creature } from "../creature";
import { reference, words } from "../engine/action";
import type { Play } from "../engine/play";
import type { Die, Edge, Sum } from "../engine/record";
import { checkBonus, saveBonus } from "../figures";
import type { Modifiers, RollContext, Ruleset } from "../ruleset";
import { type Part, sumOf, type Text, t } from "../text";
import { formatFormula, parseFormula, rollFormula } from "./formula";

const sources = v.optional(v.pipe(v.array(reference), v.maxLength(20)), []);

/** What the person rolling adds in the dialog. */
export const situationSchema = v.optional(
  v.object({ advantage: sources, disadvantage: sources, bonus: v.optional(words, "") }),
  {},
);
export type Situation = v.InferOutput<typeof situationSchema>;

export function situationEdges({ advantage, disadvantage }: Situation): Edge[] {
  return [
    ...advantage.map((label): Edge => ({ label, sign: 1 })),
    ...disadvantage.map((label): Edge => ({ label, sign: -1 })),
  ];
}

/** Everything that the active rules add to a roll, after the creature's own figures for a check or save. */
export function gatherModifiers(context: RollContext, rules: Ruleset): Modifiers {
  const { kind, creature, ability, skill } = context;
  const modifiers: Modifiers = { parts: [], edges: [], reroll: 0 };
  if (kind === "save") modifiers.parts = saveBonus(creature, ability).parts;
  if (kind === "check") modifiers.parts = checkBonus(creature, ability, skill).parts;
  for (const modify of rules.on.rollModifiers) modify(context, modifiers, rules);
  return modifiers;
}

export interface Stacked {
  sign: -1 | 0 | 1;
  /** What the sources beyond the first add. */
  extra: number;
}

const LEVEL: Stacked = { sign: 0, extra: 0 };

function countSources(edges: readonly Edge[], sign: number): number {
  const names = edges.filter((edge) => edge.sign === sign).map(({ label }) => JSON.stringify(label).toLowerCase());
  return new Set(names).size;
}

/** Sources of one name count once. Without Stacking Advantage, any number on one side cancels any on the other. */
export function stackEdges(edges: readonly Edge[], { tuning }: Ruleset): Stacked {
  if (edges.length < 2) return edges[0] ? { sign: edges[0].sign, extra: 0 } : LEVEL;
  const [up, down] = [countSources(edges, 1), countSources(edges, -1)];
  const net = tuning.stackedEdgeLimit > 0 ? up - down : Math.sign(up) - Math.sign(down);
  if (net === 0) return LEVEL;
  const extra = Math.min(Math.abs(net) - 1, tuning.stackedEdgeLimit);
  return net > 0 ? { sign: 1, extra } : { sign: -1, extra: 0 - extra };
}

export interface D20Request {
  key: string;
  actor: string;
  label: Text;
  parts: readonly Part[];
  edges: readonly Edge[];
  press?: boolean;
  shared?: boolean;
  reroll?: number;
  faces?: number;
}

export interface D20Result {
  natural: number;
  total: number;
  /** The arithmetic, built only when a card wants it. */
  sum(): Sum;
}

export function rollD20(play: Play, request: D20Request): D20Result {
  const { key, actor, label, parts, edges, press, shared, faces = 20 } = request;
  const { sign, extra } = stackEdges(edges, play.rules);
  const results = [...play.roll({ key, actor, label, press, count: sign === 0 ? 1 : 2, faces }, shared)];
  let natural = sign < 0 ? Math.min(...results) : Math.max(...results);
  if (natural <= (request.reroll ?? 0)) {
    // The roller picks between the two results, and nobody picks the lower.
    const again = play.rollTotal({ key: `${key}Again`, actor, label, count: 1, faces }, shared);
    const other = sign < 0 ? Math.max(...results) : faces;
    natural = Math.min(Math.max(natural, again), other);
    results.push(again);
  }
  const total = natural + extra + sumOf(parts);

  const sum = (): Sum => {
    const kept = results.indexOf(natural);
    const dice = results.map((result, index): Die => ({ faces, result, dropped: index !== kept }));
    const die = { label: results.length > (sign === 0 ? 1 : 2) ? t("part.rerolled") : `d${faces}`, value: natural };
    const stacked = { label: t(sign > 0 ? "part.stackedAdvantage" : "part.stackedDisadvantage"), value: extra };
    return {
      label,
      total,
      dice,
      edges: [...edges],
      parts: [die, ...parts, stacked].filter(({ value }) => value !== 0),
    };
  };
  return { natural, total, sum };
}

/** Rolls a typed bonus such as "1d4 + 1", and names it. */
export function rollBonus(play: Play, creature: Creature, key: string, text: string): Part[] {
  if (text === "") return [];
  const formula = parseFormula(text, creature);
  const label = t(`part.${key}`, { formula: formatFormula(formula) });
  return [{ label, value: rollFormula(play, formula, { key, actor: creature.id, label }).total }];
}

export function isExceptional(total: number, needed: number, { tuning }: Ruleset): boolean {
  return total - needed >= tuning.exceptionalMargin;
}
