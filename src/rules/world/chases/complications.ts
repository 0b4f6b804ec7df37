import { mark } from "../../core/conditions";
import { takeDamage } from "../../core/damage";
import { fallProne } from "../../core/life";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";
import type { Band } from "../table";
import { rollAmount, rollCheck, type Trial } from "../trial";

/** Something in a runner's way, and what comes of failing its roll. Its name is under "chase.obstacle.<id>". */
export interface Obstacle {
  id: string;
  ways: Trial["ways"];
  dc: number;
  damage?: Partial<Record<DamageType, string>>;
  falls?: true;
  nets?: true;
  /** Feet of difficult ground, which cost as much again. */
  slows?: number;
  halves?: true;
  /** For a success: feet gained, in fives. */
  gains?: string;
}

type Row = Band & { obstacle?: Obstacle };

export const NIMBLE = [{ skill: "ath" }, { skill: "acr" }] as const;
const DODGE = [{ save: "dex" }] as const;

const entanglement: Obstacle = { id: "entanglement", ways: DODGE, dc: 15, nets: true };
const herd: Obstacle = { id: "herd", ways: DODGE, dc: 10, damage: { bludgeoning: "1d4", piercing: "1d4" } };

/** 3d6. Two entries survive and none of the ranges, so those are ours. */
export const TRACK_COMPLICATIONS: readonly [Row, ...Row[]] = [
  { from: 3, obstacle: entanglement },
  { from: 7 },
  { from: 15, obstacle: { ...herd, dc: 15, falls: true } },
];

/** 1d20. The order of the first ten is ours. */
export const DISTANCE_COMPLICATIONS: readonly [Row, ...Row[]] = [
  {
    from: 1,
    obstacle: { id: "hazard", ways: [...DODGE, { save: "str" }], dc: 10, falls: true, damage: { bludgeoning: "1d6" } },
  },
  { from: 3, obstacle: { id: "cramped", ways: NIMBLE, dc: 15, slows: 10 } },
  { from: 4, obstacle: { id: "murk", ways: [{ save: "con" }], dc: 10, halves: true } },
  { from: 5, obstacle: { id: "barrier", ways: NIMBLE, dc: 15, falls: true } },
  { from: 6, obstacle: { id: "uneven", ways: NIMBLE, dc: 10, slows: 10 } },
  { from: 9, obstacle: entanglement },
  { from: 10, obstacle: herd },
  { from: 11 },
  { from: 20, obstacle: { id: "shortCut", ways: [{ skill: "prc" }], dc: 10, gains: "1d4" } },
];

const NET = "chaseNet";
const NET_DC = 10;

/** Returns whether it passed. */
export function meet(play: Play, runner: Creature, { id, ways, dc, damage, falls, nets }: Obstacle): boolean {
  const name = t(`chase.obstacle.${id}`);
  if (rollCheck(play, runner, name, ways, { dc, key: "obstacle" }).margin >= 0) return true;
  if (falls) fallProne(play, runner, true);
  if (nets && !netOn(runner)) mark(play, runner, "restrained", { source: NET }, name);
  const blows = (Object.entries(damage ?? {}) as [DamageType, string][]).map(([type, formula]) => ({
    type,
    value: rollAmount(play, runner, formula, t(`damageType.${type}`), type),
  }));
  if (blows.length > 0) play.next(takeDamage, { actor: runner.id, damage: blows, source: "" });
  return false;
}

const netOn = ({ system }: Creature) => system.conditions.find(({ source }) => source === NET);

/** An entangled runner spends its action on getting loose. Returns whether it had to. */
export function struggle(play: Play, runner: Creature): boolean {
  const net = netOn(runner);
  if (!net) return false;
  if (rollCheck(play, runner, t("chase.struggle"), [{ ability: "str" }], { dc: NET_DC, key: "net" }).margin >= 0)
    play.remove(runner, "conditions", net, "released");
  return true;
}
