import { BOON_MARKS } from "../boons/marks";
import type { Ending } from "../creature";
import { HORDES_MARKS } from "../hordes/marks";
import { OPPONENTS_MARKS } from "../opponents/marks";
import { SIEGE_MARKS } from "../siege/marks";
import { STEALTH_MARKS } from "../stealth/marks";
import { VARIANT_MARKS } from "../variants/marks";
import { WORLD_MARKS } from "../world/marks";
import { ZONES_MARKS } from "../zones/marks";
import type { RollEffect } from "./roll-effects";

/** What a condition does while it lasts. */
export interface ConditionEffects {
  rolls?: readonly RollEffect[];
  ac?: number;
  acAgainstOther?: number;
  losesDexterity?: true;
  losesShield?: true;
  /** Feet to take off, or what is left of it. */
  speed?: number | "half" | "crawl" | "none";
  /** Each entry slows its bearer again. Otherwise a second one adds nothing. */
  stacks?: true;
  /** Any hit from within 5 feet is a critical. */
  helpless?: true;
  incapacitates?: true;
  noReactions?: true;
  /** Using these on a turn draws a warning. */
  limit?: "noActions" | "actionOrBonus" | "actionOrMovement" | "actionOnly";
  oneAttack?: true;
  /** Its bearer's action can be nothing but an attack. */
  onlyAttacks?: true;
  /** Its effects on rolls lapse while its bearer cannot move or act. */
  needsFooting?: true;
  dominatesOther?: true;
  noDominance?: true;
  /** The spell component that it prevents. */
  silences?: "verbal" | "somatic" | "material";
  /** It does nothing until its bearer's next turn starts. */
  waits?: true;
  /** How it ends when nobody says. */
  ends?: Ending;
}

const attack = (sign: 1 | -1, more?: Partial<RollEffect>): RollEffect => ({ on: "attack", sign, ...more });
const attacked = (sign: 1 | -1, more?: Partial<RollEffect>): RollEffect => ({ on: "attacked", sign, ...more });
const dexteritySaves = (sign: RollEffect["sign"]): RollEffect => ({ on: "save", sign, abilities: ["dex"] });
const CHECKS: RollEffect = { on: "check", sign: -1 };

const EXPOSED = {
  rolls: [attacked(1), { on: "save", sign: "fails", abilities: ["str", "dex"] }],
  incapacitates: true,
  speed: "none",
} as const;
const FIRST_ROLL: readonly RollEffect[] = [attack(-1, { oncePerTurn: true }), { ...CHECKS, oncePerTurn: true }];
const TIED: readonly RollEffect[] = [attacked(1), dexteritySaves(-1)];

/** The conditions that show on a token, and that a person can switch on. */
export const CONDITIONS = {
  blinded: { rolls: [attack(-1), attacked(1), { on: "check", sign: "fails", skills: ["prc"], situational: "on" }] },
  charmed: { rolls: [{ on: "contested", sign: 1, with: "other", skills: ["dec", "itm", "per", "prf"] }] },
  concentrating: {},
  dazed: { noReactions: true, limit: "actionOrBonus", oneAttack: true, ends: "nextTurnEnd" },
  dead: { incapacitates: true, speed: "none" },
  deafened: { rolls: [{ on: "check", sign: "fails", skills: ["prc"], situational: "off" }] },
  diseased: {},
  dodging: { rolls: [attacked(-1, { needsSight: true }), dexteritySaves(1)], needsFooting: true, ends: "turnStart" },
  frightened: { rolls: [attack(-1, { situational: "on" }), { ...CHECKS, situational: "on" }] },
  gagged: { silences: "verbal" },
  grappled: { rolls: [attacked(-1, { unlessTag: "nimbleWeapon" }), attack(-1, { with: "anyoneElse" })], speed: "none" },
  hiding: { rolls: [attack(1, { once: true })] },
  incapacitated: { incapacitates: true },
  invisible: { rolls: [attack(1), attacked(-1)] },
  mounted: {},
  nauseated: { rolls: FIRST_ROLL },
  painWracked: {
    rolls: [attack(-1), { ...CHECKS, skilled: true }],
    speed: -10,
    losesDexterity: true,
    losesShield: true,
  },
  panicked: {},
  petrified: EXPOSED,
  paralyzed: { ...EXPOSED, helpless: true },
  pinned: {
    rolls: [dexteritySaves("fails"), { on: "check", sign: "fails", abilities: ["dex"] }],
    losesDexterity: true,
    losesShield: true,
    speed: "none",
  },
  poisoned: { rolls: [attack(-1), CHECKS] },
  prone: { rolls: [attack(-1), attacked(1, { distance: "near" }), attacked(-1, { distance: "far" })] },
  readyToStrike: {},
  restrained: { rolls: [attack(-1), ...TIED], speed: "none" },
  shaken: { rolls: FIRST_ROLL, ends: "nextTurnEnd" },
  stunned: EXPOSED,
  susceptible: {},
  suffocating: {},
  surprised: { noReactions: true, limit: "noActions", ends: "nextTurnEnd" },
  unconscious: { ...EXPOSED, helpless: true },
} as const satisfies Record<string, ConditionEffects>;
export type ConditionKey = keyof typeof CONDITIONS;
export const CONDITION_KEYS = Object.keys(CONDITIONS) as ConditionKey[];
export const IMMUNITY_KEYS = [...CONDITION_KEYS, "exhausted"] as const;

/** What the rules leave on a creature. A sheet lists these, but they have no icon on the token. */
export const MARKS = {
  ...VARIANT_MARKS,
  ...BOON_MARKS,
  ...OPPONENTS_MARKS,
  ...HORDES_MARKS,
  ...SIEGE_MARKS,
  ...ZONES_MARKS,
  ...STEALTH_MARKS,
  ...WORLD_MARKS,
  affected: {},
  reeling: {},
  surging: {},
  aiming: { rolls: [attack(1, { tag: "ranged", with: "other", once: true })] },
  antitoxin: {},
  bandageTried: {},
  caredFor: {},
  clinging: { speed: "crawl", oneAttack: true, onlyAttacks: true },
  eased: {},
  exerted: {},
  fading: { incapacitates: true, speed: "none" },
  fleeingPain: { noReactions: true, limit: "actionOnly" },
  quarantined: { rolls: [{ on: "savedAgainst", sign: 1, abilities: ["con"] }] },
  sleepless: {},
  wincing: { noReactions: true },
  writhing: { noReactions: true, limit: "actionOnly" },
  bodyShielded: {},
  braced: {
    rolls: [
      { on: "contested", sign: -1, tag: "footing" },
      { on: "save", sign: 1, tag: "footing" },
    ],
  },
  disengaged: {},
  distracted: {
    rolls: [attacked(1), { on: "contested", sign: 1, tag: "grapple" }, { on: "check", sign: -1, skills: ["prc"] }],
  },
  dominating: { dominatesOther: true },
  exposedToAll: { rolls: [attacked(1)] },
  escapeSpoiled: {},
  dragsFreely: {},
  exposedToEach: { rolls: [attacked(1, { firstAttack: true })] },
  exposedToOther: { rolls: [attacked(1, { with: "other" })] },
  faltering: { rolls: [attack(-1, { once: true })] },
  feinted: { rolls: [attack(1, { with: "other", once: true })] },
  flankDenied: {},
  gaping: {},
  guardDown: { losesShield: true },
  helped: {},
  harried: { rolls: [attacked(1, { with: "anyoneElse", once: true })] },
  hobbled: { speed: "half" },
  holding: {},
  inspired: {},
  lodgedArrow: {},
  lodgedFragment: {},
  lodgedWeapon: {},
  marking: {},
  noMaterials: { silences: "material" },
  noSomatic: { silences: "somatic" },
  noVerbal: { silences: "verbal" },
  opening: { rolls: [attacked(1, { with: "other", once: true })] },
  outmatched: { rolls: [attack(-1, { with: "other", once: true })] },
  planted: {},
  powerStance: {},
  pressing: { rolls: [attack(1, { with: "other" })] },
  pressingOnce: { rolls: [attack(1, { with: "other", once: true })] },
  pressingNextTurn: { rolls: [attack(1, { with: "other" })], waits: true },
  quiverJammed: {},
  quiverSpilled: {},
  readFoe: { acAgainstOther: 2, rolls: [{ on: "save", sign: 1, with: "other" }] },
  readied: {},
  readyToAct: {},
  rising: {},
  rushing: {},
  sawFeint: {},
  sighted: {},
  toBottom: {},
  toTop: {},
  rooted: { speed: "none" },
  rushed: { noReactions: true, limit: "actionOrMovement", noDominance: true },
  scoped: { speed: "none", incapacitates: true },
  selfDoubt: { rolls: [attack(-1, { tag: "spell" }), { on: "savedAgainst", sign: 1 }] },
  sheltered: {},
  smoke: { rolls: [attack(-1), attacked(-1)] },
  snaredAll: { rolls: [attack(-1), ...TIED], speed: "none" },
  snaredBody: { rolls: [attack(-1), ...TIED] },
  snaredHand: {},
  snaredLegs: { rolls: TIED, speed: "none" },
  snaredLimb: {},
  snaredShield: { losesShield: true },
  staggered: { speed: -10, stacks: true },
  stealthHold: { rolls: [attacked(1, { with: "anyoneElse" }), dexteritySaves(-1)] },
  torn: { ac: -2 },
} as const satisfies Record<string, ConditionEffects>;
export type MarkKey = keyof typeof MARKS;

export const EFFECTS: ReadonlyMap<string, ConditionEffects> = new Map(Object.entries({ ...CONDITIONS, ...MARKS }));

/** Statuses that follow from a creature's figures, and so cannot be switched. */
export const DERIVED_STATUSES = [
  "bloodied",
  "beaten",
  "bleeding",
  "dying",
  "stable",
  "doomed",
  "exhausted",
  "stressed",
] as const;
export type StatusKey = ConditionKey | (typeof DERIVED_STATUSES)[number];
