import { contextOf, judge, ownParts, rollTest, testName, testTitle } from "../core/check";
import { DAY } from "../core/clock";
import { mark } from "../core/conditions";
import { takeDamage } from "../core/damage";
import { gainExhaustion } from "../core/exhaustion";
import type { Creature } from "../creature";
import { formatFormula, parseFormula, rollFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Edge, Tone } from "../engine/record";
import { checkBonus, saveBonus } from "../figures";
import { highestBy } from "../numbers";
import type { RollContext } from "../ruleset";
import { type Part, sumOf, type Text, t } from "../text";
import { type Ability, type DamageType, SKILL_ABILITIES, type Skill, type Tool } from "../vocabulary";
import { earn, payWhatItCan } from "./money";
import { type Band, rowFor } from "./table";

/** One way to make a check. `ability` beside a skill or a tool replaces the usual one. */
export type Approach =
  { skill: Skill; ability?: Ability } | { tool: Tool; ability?: Ability } | { ability: Ability } | { save: Ability };

/** What follows from a row. */
export interface Consequence {
  /** The key of its line on the card. The line may name {days}. */
  say?: string;
  tone?: Tone;
  exhaustion?: number;
  damage?: { formula: string; type: DamageType };
  /** So many times the stake are earned, or below 0 lost. */
  stakes?: number;
  /** A condition or a mark, for ever unless `days` says how long. */
  mark?: string;
  days?: string;
}

/** A check, a table and a consequence: the shape of most rules between fights. */
export interface Trial<Row extends Consequence = Consequence> {
  /** Its name is under "trial.<id>". */
  id: string;
  /** The creature takes whichever it is best at. */
  ways: readonly [Approach, ...Approach[]];
  dc?: number;
  /** With a DC the rows go by how far the total is above it, and else by the total. */
  table: readonly [Row & Band, ...(Row & Band)[]];
}

export interface Terms {
  dc?: number;
  /** Tells apart several rolls in one step. */
  key?: string;
  /** False where it needs no button. */
  press?: boolean;
  edges?: readonly Edge[];
  parts?: readonly Part[];
  tags?: RollContext["tags"];
  /** What boons may ask about it, such as "disease". */
  facts?: readonly string[];
  subskill?: string;
  /** In copper. */
  stake?: number;
}

function readApproach(creature: Creature, way: Approach): { context: RollContext; name: Text; parts: Part[] } {
  if ("tool" in way) {
    const test = { kind: "tool", ...way } as const;
    return { context: contextOf(creature, test), name: testTitle(creature, test), parts: ownParts(creature, test) };
  }
  const context: RollContext =
    "save" in way
      ? { kind: "save", creature, ability: way.save }
      : "skill" in way
        ? { kind: "check", creature, skill: way.skill, ability: way.ability ?? SKILL_ABILITIES[way.skill] }
        : { kind: "check", creature, ability: way.ability };
  return { context, name: testName(context), parts: [] };
}

export function bonusIn(creature: Creature, way: Approach): number {
  const { context, parts } = readApproach(creature, way);
  const { kind, ability, skill, facts } = context;
  const own = kind === "save" ? saveBonus(creature, ability) : checkBonus(creature, ability, skill, facts);
  return own.total + sumOf(parts);
}

export interface Checked {
  natural: number;
  total: number;
  /** How far the total is above the DC, or with no DC the total. */
  margin: number;
}

/** Rolls the best of these ways, and puts the roll on the card. `purpose` says what it is for. */
export function rollCheck(
  play: Play,
  creature: Creature,
  purpose: Text,
  ways: Trial["ways"],
  terms: Terms = {},
): Checked {
  const { dc, key, press, edges, tags, subskill } = terms;
  const best = highestBy(ways, (way) => bonusIn(creature, way));
  const { context, name, parts } = readApproach(creature, best);
  const test = t("trial.named", { purpose, test: name });
  const label = dc === undefined ? test : t("roll.against", { test, dc });
  const more = { label, key, press, edges, parts: [...parts, ...(terms.parts ?? [])] };
  const asked = { ...context, tags, subskill, facts: [...(context.facts ?? []), ...(terms.facts ?? [])] };
  const roll = rollTest(play, asked, more);
  const { natural, total } = roll;
  if (dc !== undefined) return { natural, total, margin: judge(play, asked, roll, { test, dc, key }) };
  play.log?.say(creature, test, undefined, { total, sum: roll.sum() });
  return { natural, total, margin: total };
}

/** A formula such as "20+1d8", rolled afresh for this step and shown among the card's arithmetic. */
export function rollAmount(play: Play, about: Creature | null, text: string, label: Text, key: string): number {
  const formula = parseFormula(text);
  const { total, dice } = rollFormula(play, formula, { key, actor: about?.id ?? null, label, isOwn: true });
  if (dice.length > 0)
    play.log?.explain(about, { label, total, dice, parts: [{ label: formatFormula(formula), value: total }] });
  return total;
}

/** Returns the days that it takes, where the row names any. */
export function suffer(play: Play, creature: Creature, row: Consequence, { key = "", stake = 0 }: Terms = {}): number {
  const days = row.days ? rollAmount(play, creature, row.days, t("trial.days"), `${key}days`) : 0;
  if (row.say) play.log?.say(creature, t(row.say, { days }), row.tone);
  for (let level = 0; level < (row.exhaustion ?? 0); level++) gainExhaustion(play, creature, "hardship");
  if (row.mark) mark(play, creature, row.mark, days > 0 ? { endsAt: play.stage.now + days * DAY } : {});
  const copper = Math.trunc((row.stakes ?? 0) * stake);
  if (copper > 0) earn(play, creature, copper, "earned");
  if (copper < 0) payWhatItCan(play, creature, -copper, "spent");
  if (row.damage) {
    const { formula, type } = row.damage;
    const value = rollAmount(play, creature, formula, t(`damageType.${type}`), `${key}damage`);
    play.next(takeDamage, { actor: creature.id, damage: [{ type, value }], source: "" }, key);
  }
  return days;
}

/** The whole of it. Whatever else its row holds is for the caller to act on. */
export function undergo<Row extends Consequence>(play: Play, creature: Creature, trial: Trial<Row>, terms: Terms = {}) {
  const { id, ways, dc, table } = trial;
  const given = { dc, key: id, ...terms };
  const checked = rollCheck(play, creature, t(`trial.${id}`), ways, given);
  const row = rowFor(table, checked.margin);
  return { ...checked, row, days: suffer(play, creature, row, given) };
}
