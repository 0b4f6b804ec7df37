import { IN_COPPER } from "../inventory/coins";
import type { DamageType } from "../vocabulary";
import type { ArtilleryData, BuildingMaterial, ObjectSize, SiegeDamage } from "./data";

/** What armor, resistances, wounds and injuries take each kind for. */
export const ORDINARY_TYPE: Record<SiegeDamage, DamageType> = {
  impaling: "piercing",
  crushing: "bludgeoning",
  explosive: "slashing",
};

/** `hitPoints` are for each foot of thickness. */
export const MATERIAL_FIGURES: Record<BuildingMaterial, { dr: number; hitPoints: number; weakTo: SiegeDamage[] }> = {
  wood: { dr: 5, hitPoints: 120, weakTo: ["explosive", "impaling"] },
  stone: { dr: 8, hitPoints: 180, weakTo: ["explosive", "crushing"] },
  iron: { dr: 10, hitPoints: 240, weakTo: [] },
};

export function structureHitPoints(material: BuildingMaterial, feet: number): number {
  return Math.max(1, Math.round(MATERIAL_FIGURES[material].hitPoints * feet));
}

const SILVER_A_POUND: Record<ArtilleryData["missile"], number> = {
  bolt: 6,
  boulder: 2,
  stoneBall: 20,
  ironBall: 8,
};

/** In copper, by the book. */
export const missilePrice = ({ missile, calibre }: Pick<ArtilleryData, "missile" | "calibre">): number =>
  Math.ceil(calibre * SILVER_A_POUND[missile]) * IN_COPPER.sp;

/** What each kind of shot adds to a missile's price, in copper. */
export const SHOT_PRICES = { plain: 0, burning: 50 * IN_COPPER.gp, shrapnel: 100 * IN_COPPER.gp };

const RADIUS_FROM_DICE = [
  [31, 120],
  [17, 60],
  [12, 30],
  [8, 20],
  [5, 10],
  [3, 5],
] as const;

/** In feet. At 0 only the target is struck. */
export function impactRadius({ count, type }: ArtilleryData["damage"]): number {
  return type === "impaling" ? 0 : (RADIUS_FROM_DICE.find(([least]) => count >= least)?.[1] ?? 0);
}

/** With no map to show who stands where. */
export const mostCaught = (damage: ArtilleryData["damage"]): number => Math.max(1, impactRadius(damage) / 5);

export function impactDc({ faces }: ArtilleryData["damage"], isShrapnel = false): number {
  return (faces <= 8 ? 11 : faces <= 10 ? 13 : faces <= 12 ? 15 : 17) + (isShrapnel ? 3 : 0);
}

/** A Compact weapon is simply carried. */
export const PUSH_FIGURES: Partial<Record<ObjectSize, { strength: number; dc: number }>> = {
  med: { strength: 0, dc: 15 },
  lg: { strength: 13, dc: 20 },
  huge: { strength: 16, dc: 25 },
  grg: { strength: 19, dc: 30 },
};
