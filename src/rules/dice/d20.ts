import * as v from "valibot";
import { USED } from "../core/roll-effects";
import type { Creature } from "../creature";
import { reference, words } from "../engine/action";
import type { Play } from "../engine/play";
import type { Die, Edge, Sum } from "../engine/record";
import { checkBonus, saveBonus } from "../figures";
import type { Modifiers, RollContext, Ruleset } from "../ruleset";
import { type Part, sumOf, type Text, t } from "../text";
import { type Formula, formatFormula, parseFormula, rollFormula } from "./formula";

const sources = v.optional(v.pipe(v.array(reference), v.maxLength(20)), []);

/** What the person rolling adds in the dialog. */
export const situationSchema = v.optional(
  // `flip` names the situational sources that are the other way than they start.
  v.object({ advantage: sources, disadvantage: sources, flip: sources, bonus: v.optional(words, "") }),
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
  const modifiers: Modifiers = { parts: [], edges: [], switches: [], consumes: [], reroll: 0 };
  if (kind === "save") modifiers.parts = saveBonus(creature, ability).parts;
  if (kind === "check") modifiers.parts = checkBonus(creature, ability, skill, context.facts).parts;
  for (const modify of rules.on.rollModifiers) modify(context, modifiers, rules);
  return modifiers;
}

export function switchId(label: Text): string {
  return (
    typeof label === "object"
      ? label.key +
        Object.values(label.with ?? {})
          .filter((value) => typeof value === "string")
          .join("")
      : String(label)
  )
    .slice(0, 100)
    .trim();
}

export function switchedOn(switches: Modifiers["switches"], situation?: Situation): Modifiers["switches"] {
  return switches.filter(({ label, on }) => on !== Boolean(situation?.flip.includes(switchId(label))));
}

/** The rules' sources, with the situational ones as the roller has set them. */
export function settleEdges({ edges, switches }: Pick<Modifiers, "edges" | "switches">, situation?: Situation): Edge[] {
  if (switches.length === 0) return edges;
  const active = switchedOn(switches, situation).filter(({ fails, adds }) => !fails && !adds);
  return [...edges, ...active.map(({ label, sign, manner }) => ({ label, sign, ...(manner && { manner }) }))];
}

export function useUp(play: Play, { consumes }: Modifiers): void {
  for (const [bearer, entry, forTurn] of consumes) {
    if (!forTurn) play.expire(bearer, entry);
    else if (bearer.inCombat) play.tick(bearer, entry, { item: USED });
  }
}

export function hasSecondChance(
  play: Play,
  involved: readonly string[],
  use: "reroll" | "damage" | "table",
  key: string,
): boolean {
  return play.log !== undefined && play.rules.on.secondChance.some((hook) => hook(play, involved, use, key));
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
  /** A die of this or less is rolled again, and the new one stands. */
  mustReroll?: number;
  least?: Modifiers["least"];
  /** The whole roll may be given a second chance. */
  retry?: boolean;
  /** Two dice are rolled, and this picks the one that counts. */
  keep?: (dice: readonly number[]) => number;
  faces?: number;
}

export interface D20Result {
  natural: number;
  total: number;
  /** The arithmetic, built only when a card wants it. */
  sum(): Sum;
}

export function rollD20(play: Play, request: D20Request): D20Result {
  for (const hook of play.rules.on.beforeD20) hook(play, request);
  const { key, actor, label, parts, edges, press, shared, faces = 20 } = request;
  const { sign, extra } = stackEdges(edges, play.rules);
  const count = sign === 0 && !request.keep ? 1 : 2;
  const pick = request.keep ?? ((dice: readonly number[]) => (sign < 0 ? Math.min(...dice) : Math.max(...dice)));
  const results = [...play.roll({ key, actor, label, press, count, faces }, shared)];
  let natural = pick(results);
  if (natural <= Math.max(request.reroll ?? 0, request.mustReroll ?? 0)) {
    // Where the roller may pick between the two results, nobody picks the lower.
    const again = play.rollTotal({ key: `${key}Again`, actor, label, count: 1, faces }, shared);
    const others = results.toSpliced(results.indexOf(natural), 1);
    natural = pick([natural <= (request.reroll ?? 0) ? Math.max(natural, again) : again, ...others]);
    results.push(again);
  }
  if (request.retry && hasSecondChance(play, [actor], "reroll", key)) {
    const second = play.roll({ key: `${key}Retry`, actor, label, count, faces }, shared);
    natural = Math.max(natural, pick(second));
    results.push(...second);
  }
  const raised = { label: request.least?.label ?? "", value: Math.max(0, (request.least?.value ?? 0) - natural) };
  const total = natural + raised.value + extra + sumOf(parts);

  const sum = (): Sum => {
    const kept = results.indexOf(natural);
    const dice = results.map((result, index): Die => ({ faces, result, dropped: index !== kept }));
    const die = { label: results.length > count ? t("part.rerolled") : `d${faces}`, value: natural };
    const stacked = { label: t(sign > 0 ? "part.stackedAdvantage" : "part.stackedDisadvantage"), value: extra };
    return {
      label,
      total,
      dice,
      edges: [...edges],
      parts: [die, raised, ...parts, stacked].filter(({ value }) => value !== 0),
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

export function rollBonusDice(
  play: Play,
  actor: string,
  key: string,
  dice: Modifiers["dice"] = [],
  shared = false,
): Part[] {
  return dice.map(({ label, faces, sign }, index) => ({
    label,
    value: sign * play.rollTotal({ key: `${key}Die${index}`, actor, label, count: 1, faces }, shared),
  }));
}

/** What a roll will add to its d20, before any die is rolled. */
export function foreseenBonus(
  creature: Creature,
  { parts, dice = [] }: Pick<Modifiers, "parts" | "dice">,
  rules: Ruleset,
): Formula {
  const rolled = parts.map((part) => rules.on.partAsDice.map((hook) => hook(creature, part)).find(Boolean));
  return {
    flat: sumOf(parts.filter((_part, index) => !rolled[index])),
    dice: [...rolled.flatMap((term) => term ?? []), ...dice.map(({ faces, sign }) => ({ count: 1, faces, sign }))],
  };
}

/** Why a roll fails whatever the dice show, if it does. */
export function outrightFailure(
  { fails, switches }: Pick<Modifiers, "fails" | "switches">,
  situation?: Situation,
): Text | undefined {
  return fails ?? switchedOn(switches, situation).find((entry) => entry.fails)?.label;
}

export function isExceptional(total: number, needed: number, { tuning }: Ruleset): boolean {
  return total - needed >= tuning.exceptionalMargin;
}
