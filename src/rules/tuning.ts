import type { Career } from "./advancement/career";
import type { HeldBoon } from "./boons/held";
import { usualConcentrationDc } from "./core/concentration";
import type { Fall, Impact } from "./core/fall";
import { plainImpact } from "./core/fall";
import type { Condition, Creature } from "./creature";
import type { Play } from "./engine/play";
import type { ItemOf } from "./items";
import type { Revision } from "./reading";
import { PLAIN_TRADE, type TradeTuning } from "./world/market/tuning";
import type { Outlay } from "./world/money";
import { NO_PERILS, type PerilsTuning } from "./world/party/data";

/** Figures and choices that one rule reads and another may change. */
export interface Tuning extends TradeTuning, PerilsTuning {
  /** The most that further sources of advantage or disadvantage add or take off. */
  stackedEdgeLimit: number;
  exceptionalMargin: number;
  confirmOnOwnTurn: boolean;
  criticalTableNeedsDominance: boolean;
  fumbleExhaustion: number;
  /** An initiative die no higher than the Intelligence modifier is rolled again. */
  wittyInitiative: boolean;
  shovesWithPolearms: boolean;
  /** Some rule rewards flanking, so an attack asks about it. */
  flanks: boolean;
  overcomingPain: boolean;
  awakeWhileDying: boolean;
  regeneratesAtZero: boolean;
  bleedsAfterCombat: boolean;
  woundsFester: boolean;
  /** Whether a boon that gives AC does so, or is read by a rule in some other way. */
  givesAc(boon: HeldBoon): boolean;
  impact(play: Play, creature: Creature, fall: Fall): Impact;
  concentrationDc(held: Condition, damage: number): number;
  /** Half of a group, rounded up, must succeed, and nobody counts twice. */
  strictGroupChecks: boolean;
  /** A search for missiles is offered as a combat ends. */
  offersSearch: boolean;
  /** Whether what this trait does after a blow waits on the blow's doing damage. A rule then plays `Hit.sequel`. */
  needsDamage(trait: string): boolean;
  /** A hit carries its attack roll. Amending that roll then deals the damage afresh, which it otherwise need not. */
  damageReadsRoll: boolean;
  career?: Career;
  revises?(spell: ItemOf<"spell">, owner?: Creature): Revision | undefined;
  /** What costs silver where the books ask for gold. */
  paidInSilver: readonly Outlay[];
  inventorySlots: boolean;
  /** The weight of its gear can slow a character. */
  gearIsLoad: boolean;
  /** Whether its armor alone is a Medium load. */
  armorLoad(creature: Creature): boolean;
  /** Hit points that each wound costs a turn. */
  bleedRate(creature: Creature): number;
}

export const PLAIN_TUNING: Tuning = {
  ...PLAIN_TRADE,
  ...NO_PERILS,
  stackedEdgeLimit: 0,
  exceptionalMargin: Infinity,
  confirmOnOwnTurn: false,
  criticalTableNeedsDominance: false,
  fumbleExhaustion: 3,
  wittyInitiative: false,
  shovesWithPolearms: false,
  flanks: false,
  overcomingPain: false,
  awakeWhileDying: false,
  regeneratesAtZero: false,
  bleedsAfterCombat: false,
  woundsFester: false,
  givesAc: () => true,
  needsDamage: () => false,
  damageReadsRoll: false,
  bleedRate: () => 1,
  impact: plainImpact,
  concentrationDc: usualConcentrationDc,
  strictGroupChecks: false,
  offersSearch: true,
  paidInSilver: [],
  inventorySlots: false,
  gearIsLoad: false,
  armorLoad: () => false,
};
