import { parseScores } from "../advancement/scores";
import { wordsIn } from "../boons/held";
import { BOONS, type Boon, CIRCUMSTANCES } from "../boons/vocabulary";
import { IMMUNITY_KEYS } from "../content/conditions";
import { parseFormula } from "../dice/formula";
import { Refusal, t } from "../text";
import { ABILITIES, CREATURE_TYPES, DAMAGE_TYPES, isOneOf, keyed, SKILLS } from "../vocabulary";
import { POWER_EFFECTS, type PowerEffectKey, SCHOOLS } from "./data";

/** Each of these refuses, with the cause, text that the rules could not read. */
type Check = (text: string) => void;

const MAX_LENGTH = 400;
const QUOTED = 40;
const OF_POWER = { mod: 0, slot: 0, level: 0, spent: 0 };
const OF_BOON = { slot: 0, level: 0 };
const ENDINGS = ["turnStart", "turnEnd", "casterTurnStart", "casterTurnEnd", "rest", "dispelled"];

function refuse(key: string, typed: string, more: Record<string, string> = {}): never {
  throw new Refusal(`craft.${key}`, { typed: typed.slice(0, QUOTED), ...more });
}

function checkLength(text: string): void {
  if (text.length > MAX_LENGTH) throw new Refusal("craft.tooLong", { limit: MAX_LENGTH });
}

function checkLadder(ladder: string, check: Check): void {
  checkLength(ladder);
  let last = -1;
  for (const [index, step] of ladder.split(";").entries()) {
    const [, from, value = step] = /^\s*(\d+)\s*:(.*)$/.exec(step) ?? [];
    if ((index > 0 && from === undefined) || value.includes(":")) refuse("ladder", step.trim());
    if (Number(from ?? 0) <= last) refuse("ladderOrder", step.trim());
    last = Number(from ?? 0);
    // An empty step ends what the earlier ones gave.
    if (value.trim() !== "") check(value.trim());
  }
}

const formula =
  (own: Record<string, number>): Check =>
  (text) =>
    void parseFormula(text, undefined, own);

const number =
  (own: Record<string, number>): Check =>
  (text) => {
    if (parseFormula(text, undefined, own).dice.length > 0) refuse("noDice", text);
  };

const words =
  (known: readonly string[], most = Infinity): Check =>
  (text) => {
    const given = wordsIn(text);
    const unknown = given.flatMap((choice) => choice.split("/")).find((word) => !known.includes(word));
    if (unknown !== undefined || given.length > most) refuse("word", unknown || text, { known: known.join(", ") });
  };

const like =
  (pattern: RegExp, example: string): Check =>
  (text) => {
    if (!pattern.test(text)) refuse("shape", text, { example });
  };

const score = like(new RegExp(`^(${ABILITIES.join("|")})\\s+[+-]?\\d{1,2}$`), "str 19");

/** An amount, its scaling, or what a limit regains. */
export const checkAmount: Check = (text) => checkLadder(text, formula(OF_POWER));

/** The most uses, which cannot be rolled. */
export const checkUses: Check = (text) => checkLadder(text, number(OF_POWER));

/** Such as "str 13, dex 13" or "int/wis 13". */
export const checkScores: Check = (text) => {
  checkLength(text);
  if (!parseScores(text)) refuse("shape", text, { example: "str 13" });
};

/** A boon that a power grants is worked out with the power's figures. */
export function checkBoonValue({ key, value }: Pick<Boon, "key" | "value">, isGranted = false): void {
  const [kind, example] = BOONS[key];
  const own = isGranted ? OF_POWER : OF_BOON;
  if (kind === "none") {
    checkLadder(value, () => {});
    return;
  }
  if (value.trim() === "") throw new Refusal("craft.noValue", { name: t(`boon.${key}`), example });
  if (!isGranted && value.includes("/")) refuse("noChoice", value);
  const checks: Record<typeof kind, Check> = {
    score,
    number: number(own),
    formula: formula(own),
    light: like(/^\d{1,4}([\s,]+\d{1,4})?$/, example),
    abilities: words(ABILITIES),
    damageTypes: words(DAMAGE_TYPES),
    conditions: words(IMMUNITY_KEYS),
    key: like(/^[\p{L}\d-]+$/u, example),
    rounding: words(["down", "up"], 1),
    damage(text) {
      const [, sum = text, type] = /^(.*\S)\s+([a-z/]+)$/i.exec(text) ?? [];
      formula(own)(sum);
      if (type) words(DAMAGE_TYPES)(type);
    },
  };
  checkLadder(value, checks[kind]);
}

const EFFECT_CHECKS: Partial<Record<PowerEffectKey, Check>> = {
  inflicts: words(IMMUNITY_KEYS),
  inflictsOnSave: words(IMMUNITY_KEYS),
  onlyWhile: words(IMMUNITY_KEYS, 1),
  siphons: like(/^(rolled|\d{1,5})$/, POWER_EFFECTS.siphons),
  feeds: formula({}),
  byHitPoints(text) {
    for (const step of text.split(",")) {
      const [, suffered] = /^\s*\d{1,5}((?:\s+[a-z]+)+)(?:\s+\d{1,8})?\s*$/.exec(step) ?? [];
      if (!suffered) refuse("shape", step.trim(), { example: POWER_EFFECTS.byHitPoints });
      words([...IMMUNITY_KEYS, "dead"])(suffered);
    }
  },
  picksAbility: words(ABILITIES, 1),
  amountsWith: words(ABILITIES, 1),
  cures: words(IMMUNITY_KEYS),
  unlessImmune: words(IMMUNITY_KEYS, 1),
  saveEnds: words(ABILITIES, 1),
  until: words(ENDINGS, 1),
  repeats: words(["action", "bonus", "free"], 1),
  only: words(CREATURE_TYPES),
  except: words(CREATURE_TYPES),
  strikes: like(/^\d{1,2}\s+[\p{L}\d-]+(\s*[,/]\s*\d{1,2}\s+[\p{L}\d-]+)*$/u, POWER_EFFECTS.strikes),
  ...keyed(["woundRisk", "openWound", "injuryToken"], () => words(DAMAGE_TYPES, 1)),
  destroys: like(/^\d{1,2}(\.\d{1,3})?$/, POWER_EFFECTS.destroys),
  regainsSlots: like(/^(pact|\d{1,2})$/, POWER_EFFECTS.regainsSlots),
  revives: like(/^(full|\d{1,5})$/, POWER_EFFECTS.revives),
};

export function checkEffectValue({ key, value }: { key: PowerEffectKey; value: string }): void {
  const example = POWER_EFFECTS[key];
  if (example !== "" && value.trim() === "")
    throw new Refusal("craft.noValue", { name: t(`powerEffect.${key}`), example });
  checkLadder(value, EFFECT_CHECKS[key] ?? like(/^\d{1,5}$/, example));
}

const GENERAL = [
  ...CIRCUMSTANCES,
  ...ABILITIES,
  ...SKILLS,
  ...DAMAGE_TYPES,
  ...SCHOOLS,
  ...CREATURE_TYPES,
  ...IMMUNITY_KEYS,
];

/** The words of a boon's `when` that can only be the keys of weapons or spells. */
export function itemsNamedIn(when: string): string[] {
  checkLength(when);
  return wordsIn(when)
    .flatMap((choice) => choice.split("/"))
    .map((word) => word.replace(/^!/, ""))
    .filter((word) => !isOneOf(GENERAL, word));
}

export function checkCircumstances(when: string, itemKeys: readonly string[]): void {
  const unknown = itemsNamedIn(when).find((word) => !itemKeys.includes(word));
  if (unknown !== undefined) refuse("circumstance", unknown || when);
}
