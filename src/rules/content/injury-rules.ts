import { WEEK_DAYS } from "../core/clock";
import { FORMAT_VERSION } from "../format";
import type { Cure, InjuryData } from "../items";
import { written } from "../text";
import { DAMAGE_TYPES, type DamageType, isOneOf } from "../vocabulary";
import { INJURY_TABLES } from "./injuries";
import type { InjuryEffect, InjuryEffectKey } from "./injury-effects";
import type { InjuryRow } from "./types";

/** "lame" or "pain(15)". */
export type EffectText = InjuryEffectKey | `${InjuryEffectKey}(${string})`;

type Rules = [
  effects: EffectText[],
  cure: Partial<Cure>,
  more?: Partial<Pick<InjuryData, "twice" | "worsensAfter" | "worsensInto" | "rollsOn">>,
];

const ANY = 1;
const HEAL = 6;
const REGENERATE = 7;

const BODY = "str dex con";
const MIND = "int wis cha";
const JARRED: EffectText = "stunnedBy(bludgeoning force psychic)";
const lost = (...effects: EffectText[]): Rules => [effects, { magic: REGENERATE }];
const scar = (...effects: EffectText[]): Rules => [effects, { magic: HEAL }];
const passing = (weeks: number, ...effects: EffectText[]): Rules => [effects, { magic: ANY, days: weeks * WEEK_DAYS }];
const pain = (dc: number, restDays: number): Rules => [[`pain(${dc})`], { magic: HEAL, restDays }];
const kidney = (dc: number, successes: number): Rules => [
  [`restSave(${dc})`],
  { magic: REGENERATE, successes, every: WEEK_DAYS },
];
const brokenLimb = (effect: EffectText): Rules => [[effect], { magic: HEAL, days: 8 * WEEK_DAYS, needs: "splint" }];
const frostbite = (effect: EffectText): Rules => [[effect], { magic: ANY, days: 2 * WEEK_DAYS, needs: "treatment" }];
const ROTTING: Rules = [["festers"], { magic: ANY, successes: 10 }];
const SYSTEMIC = lost(`checks(${BODY})`, `saves(${BODY})`);

/** By a row's key without its damage type, as several tables share a row. A whole key stands for one table's own version. */
const RULES: Record<string, Rules> = {
  anosmia: [["noSmell"], { magic: ANY }],
  "arc-flash": [[], {}, { rollsOn: "fire" }],
  blindness: lost("condition(blinded)"),
  blisters: [["checks(dex)"], { magic: ANY, successes: 7 }],
  "brain-injury": lost(`checks(${MIND})`, `saves(${MIND})`, JARRED),
  "broken-arm": brokenLimb("oneHand"),
  "broken-leg": brokenLimb("lame"),
  "broken-nose": [[], { magic: ANY }],
  "broken-ribs": pain(10, 10),
  "cardiac-injury": lost("lockedExhaustion", "weakHeart"),
  deafness: lost("condition(deafened)"),
  "destroyed-foot-or-leg": lost("lame"),
  "destroyed-hand": lost("oneHand"),
  "explosive-grounding-of-the-foot": lost("lame"),
  "explosive-grounding-of-the-hand": lost("oneHand"),
  "festering-wound": ROTTING,
  "first-degree-burns": [["tender(fire)"], { magic: ANY, days: 2 * WEEK_DAYS }, { twice: "fire-second-degree-burns" }],
  "flash-burns": passing(2),
  "fourth-degree-burns": [
    [`checks(${BODY} ${MIND})`, `saves(${BODY})`, "stunnedBy(fire)"],
    { magic: REGENERATE },
    { twice: "death" },
  ],
  "frostbitten-foot": frostbite("limp"),
  "frostbitten-hand": frostbite("numbHand"),
  "gangrene-of-the-foot": lost("lame"),
  "gangrene-of-the-hand": lost("oneHand"),
  "groin-injury": lost("halfSpeed", "noDash"),
  hamstrung: lost("limp"),
  "horrible-disfigurement": scar("disfigured"),
  "horrible-scar": scar("disfigured"),
  "inappropriate-volume": [[], { magic: ANY }],
  "indefinite-madness": [[], { magic: 5 }, { rollsOn: "indefiniteMadness" }],
  inflammation: passing(2, "checks(str)"),
  "internal-injury": pain(15, 10),
  "kidney-failure": kidney(15, 10),
  "large-skin-tumors": [
    ["checks(cha wis)"],
    { magic: REGENERATE },
    { worsensAfter: 182, worsensInto: "poison-systemic-damage" },
  ],
  "long-term-madness": [[], { magic: 2 }, { rollsOn: "longMadness" }],
  "lose-a-foot-or-leg": lost("lame"),
  "lose-an-arm-or-a-hand": lost("oneHand"),
  "lose-an-eye": lost("poorSight"),
  "major-concussion": [[`checks(${MIND})`, "concentration"], { magic: HEAL, days: 4 * WEEK_DAYS }],
  "major-internal-injury": pain(15, 10),
  "major-kidney-failure": kidney(15, 10),
  "major-liver-damage": lost("restSave(15)", "liver(1d6)"),
  "major-neuralgia": pain(15, 20),
  "major-organ-necrosis": pain(15, 0),
  "minor-concussion": [["checks(int)"], { magic: ANY, days: 2 * WEEK_DAYS }, { twice: "bludgeoning-major-concussion" }],
  "minor-disfigurement": scar(),
  "minor-headaches": passing(2, "checks(wis)"),
  "minor-internal-injury": pain(10, 10),
  "minor-kidney-failure": kidney(10, 6),
  "minor-liver-damage": lost("restSave(10)", "liver(1d4)"),
  "minor-nausea": passing(1, "queasy(10)"),
  "minor-neuralgia": pain(10, 10),
  "minor-organ-necrosis": pain(10, 0),
  "minor-scar": scar(),
  "muscle-spasms": passing(2, "checks(dex)"),
  nausea: passing(4, "checks(con)"),
  "necrotic-discoloration": scar(),
  "necrotic-stench": scar("stench"),
  "necrotising-wound": ROTTING,
  "neurodegenerative-disorder": lost("clumsyHands"),
  "neuroregressive-ataxia": lost("checks(str dex)", "saves(str dex)"),
  "ocular-damage": lost("poorSight"),
  "organ-damage": [["pain(15)"], { magic: REGENERATE, successes: 10 }],
  "partial-blindness": lost("poorSight"),
  "partial-deafness": lost("poorHearing"),
  "phantom-pain": [[], { magic: ANY }],
  phobia: lost("phobia"),
  "pierced-stomach": [["restSave(10)"], { magic: HEAL, restDays: 10 }],
  "second-degree-burns": [
    [`checks(${BODY})`],
    { magic: REGENERATE, days: 4 * WEEK_DAYS },
    { twice: "fire-third-degree-burns" },
  ],
  "severe-bruising": passing(2, "tender(bludgeoning force)"),
  "severe-headaches": lost("checks(wis)", "saves(wis)", JARRED),
  "short-term-madness": [[], { magic: 2 }, { rollsOn: "shortMadness" }],
  "skeletal-muscle-breakdown": [["checks(str)", "saves(str)"], { magic: REGENERATE, days: 6 * WEEK_DAYS }],
  "sleep-disruption": lost("sleepless", "checks(wis)", "saves(wis)", JARRED),
  "small-skin-tumors": [
    ["checks(cha)"],
    { magic: REGENERATE },
    { worsensAfter: 365, worsensInto: "radiant-large-skin-tumors" },
  ],
  "spiritual-injury": [[`checks(${MIND})`, `saves(${MIND})`], { magic: HEAL, divine: true }],
  "systemic-damage": SYSTEMIC,
  "systemic-damage-from-frostbite": SYSTEMIC,
  "third-degree-burns": [
    [`checks(${BODY} ${MIND})`, "saves(con)", "stunnedBy(fire)"],
    { magic: REGENERATE, successes: 10, every: WEEK_DAYS },
    { twice: "fire-fourth-degree-burns" },
  ],
  "throat-injury": lost("lockedExhaustion", "checks(con)"),
  "thunder-minor-headaches": [["checks(wis)"], { magic: HEAL, days: 2 * WEEK_DAYS }],
  vertigo: [["checks(dex)"], { magic: REGENERATE, days: 8 * WEEK_DAYS }],
  "weak-persona": [["checks(cha)"], { magic: REGENERATE, days: 4 * WEEK_DAYS }],
  "withered-foot": lost("lame"),
  "withered-hand": lost("oneHand"),
};

export const NO_CURE: Cure = {
  magic: 0,
  divine: false,
  days: 0,
  needs: "nothing",
  restDays: 0,
  successes: 0,
  every: 1,
  surgeryDc: 20,
};

/** How far along an injury is before anybody has suffered it. */
export const UNSUFFERED = {
  begun: false,
  since: null,
  healsAt: null,
  splintBy: null,
  tendAt: null,
  surgeryAt: null,
  rested: 0,
  tended: 0,
  drained: 0,
  operated: false,
} as const;

export function parseEffect(text: EffectText): InjuryEffect {
  const [key, value = ""] = text.split(/[()]/);
  return { key: key as InjuryEffectKey, value };
}

/** What makes two injuries the same one, whichever table each came from. */
export function familyOf(key: string): string {
  const [type, ...name] = key.split("-");
  return isOneOf(DAMAGE_TYPES, type) ? name.join("-") : key;
}

export function injuryData(type: DamageType, row: InjuryRow): InjuryData {
  const { key, region, text } = row;
  const rules = RULES[key] ?? RULES[familyOf(key)];
  if (!rules) throw new Error(`The injury ${key} has no rules`);
  const [effects, cure, more] = rules;
  const surgeryDc = 30 - 2 * INJURY_TABLES[type].indexOf(row);
  const course = { twice: "", worsensAfter: 0, worsensInto: "", rollsOn: "", ...more };
  return {
    formatVersion: FORMAT_VERSION,
    key,
    description: written(text),
    type,
    region,
    effects: effects.map(parseEffect),
    cure: { ...NO_CURE, ...cure, surgeryDc },
    ...course,
    ...UNSUFFERED,
  };
}

/** A row by its key, from `type`'s own table where that has the same injury. */
export function findInjuryRow(key: string, preferred: DamageType): { type: DamageType; row: InjuryRow } | undefined {
  const [type] = key.split("-");
  if (!isOneOf(DAMAGE_TYPES, type)) return undefined;
  const own = INJURY_TABLES[preferred].find((row) => row.key === `${preferred}-${familyOf(key)}`);
  const row = own ?? INJURY_TABLES[type].find((other) => other.key === key);
  return row && { type: own ? preferred : type, row };
}
