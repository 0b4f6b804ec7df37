import type { Point } from "../core/areas";
import type { Creature } from "../creature";
import type { ItemBasics } from "../item-basics";

export const SIEGE_DAMAGE = ["impaling", "crushing", "explosive"] as const;
export type SiegeDamage = (typeof SIEGE_DAMAGE)[number];

export const WEAPON_SIZES = ["compact", "med", "lg", "huge", "grg"] as const;
export const TARGET_SIZES = ["med", "lg", "huge", "grg", "colossal", "titanic"] as const;
export const OBJECT_SIZES = ["compact", ...TARGET_SIZES] as const;
export type ObjectSize = (typeof OBJECT_SIZES)[number];

export const OBJECT_KINDS = ["none", "siege", "structure"] as const;
export const BUILDING_MATERIALS = ["wood", "stone", "iron"] as const;
export type BuildingMaterial = (typeof BUILDING_MATERIALS)[number];

export const SUBSTANCES = ["cloth", "glass", "wood", "stone", "iron", "mithral", "adamantine"] as const;
export type Substance = (typeof SUBSTANCES)[number];

export const MISSILES = ["bolt", "boulder", "stoneBall", "ironBall"] as const;
export const MOUNTS = ["fixed", "wheels", "platform"] as const;
export const AIM_EFFECTS = ["precise", "predict", "trajectory", "collateral"] as const;
export type AimEffect = (typeof AIM_EFFECTS)[number];

/** Clockwise. */
export const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;
export const FACINGS = ["unset", ...COMPASS] as const;

/** North is up the map. */
export function bearingBetween(from: Point, to: Point): (typeof COMPASS)[number] {
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return COMPASS.at(eighths) ?? "n";
}

export interface ArtilleryData extends ItemBasics {
  /** Gold pieces, and the horses that it takes to haul it. */
  cost: number;
  horses: number;
  aim: number;
  /** Feet. */
  range: { min: number; near: number; long: number };
  damage: { count: number; faces: number; type: SiegeDamage };
  missile: (typeof MISSILES)[number];
  /** The pounds that one missile weighs. */
  calibre: number;
  /** The most that can work on it at once, and the actions that one load takes. */
  crew: number;
  loading: number;
  mount: (typeof MOUNTS)[number];
  facing: (typeof FACINGS)[number];
  /** The actors who hold a place in its crew. */
  members: string[];
  /** The unnamed crew, and what they add to their checks. */
  hands: number;
  skill: number;
  /** Actions spent on loading it so far. */
  loaded: number;
  /** Who is aiming it, how often they have tried, and what they have gained. */
  aimer: string;
  tries: number;
  aims: AimEffect[];
}

export interface ObjectData {
  /** Only a siege weapon or a structure uses this. `thickness` is in feet. */
  object: {
    kind: (typeof OBJECT_KINDS)[number];
    size: ObjectSize;
    threshold: number;
    material: BuildingMaterial;
    thickness: number;
    /** With a substance it is a lone thing such as a door, and no building. */
    substance: "none" | Substance;
    resilient: boolean;
    inches: number;
  };
  siegeProficient: boolean;
}

export function blankObjectData(): ObjectData {
  return {
    object: {
      kind: "none",
      size: "lg",
      threshold: 0,
      material: "wood",
      thickness: 0,
      substance: "none",
      resilient: true,
      inches: 1,
    },
    siegeProficient: false,
  };
}

export const isThing = ({ system: { object } }: Creature): boolean =>
  object.kind === "structure" && object.substance !== "none";

export const isObject = ({ system }: Creature): boolean => system.object.kind !== "none";
