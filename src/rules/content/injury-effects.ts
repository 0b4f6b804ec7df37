import type { Ability } from "../vocabulary";
import { check, type RollEffect } from "./roll-effects";

const ABILITY_LIST = { initial: "str", pattern: /^(str|dex|con|int|wis|cha)([\s,]+(str|dex|con|int|wis|cha))*$/ };
const TYPE = "(bludgeoning|piercing|slashing|acid|cold|fire|force|lightning|necrotic|poison|psychic|radiant|thunder)";
const TYPE_LIST = { initial: "fire", pattern: new RegExp(`^${TYPE}([\\s,]+${TYPE})*$`) };
const DC = { initial: "10", pattern: /^\d{1,2}$/ };

/** All that an injury can do, for the book's and a GM's own alike, with what goes in its brackets. */
export const INJURY_EFFECTS = {
  attacks: ABILITY_LIST,
  charm: null,
  checks: ABILITY_LIST,
  clumsyHands: null,
  concentration: null,
  condition: {
    initial: "blinded",
    pattern: /^(blinded|deafened|frightened|gagged|incapacitated|paralyzed|poisoned|stunned|unconscious)$/,
  },
  disfigured: null,
  festers: null,
  halfSpeed: null,
  lame: null,
  limp: null,
  liver: { initial: "1d4", pattern: /^[1-9]d[1-9]\d?$/ },
  lockedExhaustion: null,
  noDash: null,
  noSmell: null,
  numbHand: null,
  oneHand: null,
  pain: DC,
  phobia: null,
  poorHearing: null,
  poorSight: null,
  queasy: DC,
  rattled: DC,
  restSave: DC,
  saves: ABILITY_LIST,
  sleepless: null,
  snapsOut: null,
  stench: null,
  stunnedBy: TYPE_LIST,
  tender: TYPE_LIST,
  weakHeart: null,
} as const;
export type InjuryEffectKey = keyof typeof INJURY_EFFECTS;
export const INJURY_EFFECT_KEYS = Object.keys(INJURY_EFFECTS) as InjuryEffectKey[];

export interface InjuryEffect {
  key: InjuryEffectKey;
  value: string;
}

export const listed = (value: string): string[] => value.split(/[\s,]+/);

const of =
  (on: RollEffect["on"]) =>
  (value: string): RollEffect[] => [{ on, sign: -1, abilities: listed(value) as Ability[] }];

const IF_IT_APPLIES: RollEffect[] = [check(-1, { situational: "off" }), { on: "save", sign: -1, situational: "off" }];

/** The effects that bear on d20 rolls. */
export const INJURY_ROLLS: Partial<Record<InjuryEffectKey, (value: string) => RollEffect[]>> = {
  attacks: of("attack"),
  checks: of("check"),
  saves: of("save"),
  charm: () => [...IF_IT_APPLIES, { on: "attack", sign: -1, situational: "off" }],
  clumsyHands: () => [
    check(-1, { abilities: ["dex"], skills: ["slt"] }),
    check(-1, { abilities: ["dex"], unlessSkilled: true, situational: "on" }),
  ],
  concentration: () => [{ on: "save", sign: -1, tag: "concentration" }],
  disfigured: () => [check(-1, { skills: ["per"] }), check(1, { skills: ["itm"] })],
  lame: () => [
    check(-1, { skills: ["acr"], situational: "on" }),
    check(-1, { abilities: ["dex"], unlessSkilled: true, situational: "off" }),
  ],
  noSmell: () => [check("fails", { skills: ["prc", "sur", "inv"], situational: "off" })],
  phobia: () => IF_IT_APPLIES,
  poorHearing: () => [
    check(-1, { skills: ["prc"], situational: "on" }),
    check(-1, { skills: ["ins", "inv", "prf", "sur"], situational: "off" }),
  ],
  poorSight: () => [check(-1, { skills: ["prc"], situational: "on" }), { on: "attack", sign: -1, tag: "ranged" }],
  stench: () => [check(-1, { skills: ["per"] })],
};
