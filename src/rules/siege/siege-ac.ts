import { conditionThat } from "../core/conditions";
import { COVER_BONUS } from "../core/cover";
import { hasMoved } from "../core/economy";
import { speedOf } from "../core/speed";
import type { Creature } from "../creature";
import type { Ruleset } from "../ruleset";
import { type Explained, explained, type Part, t } from "../text";
import { isOneOf, keysOf } from "../vocabulary";
import { type ArtilleryData, isObject, TARGET_SIZES } from "./data";

type TargetSize = (typeof TARGET_SIZES)[number];

const BASE_AC: Record<TargetSize, number> = { med: 25, lg: 20, huge: 15, grg: 10, colossal: 7, titanic: 5 };
const PACE_BONUS = { stationary: 0, slow: 5, steady: 10, fast: 15 } as const;
const LONG_RANGE_BONUS = 5;
const SHELTER_BONUS = { ...COVER_BONUS, almostTotal: 10 } as const;
const DARKNESS_BONUS = { day: 0, fires: 2, moon: 5, cloudy: 10 } as const;

export const PACES = keysOf(PACE_BONUS);
export const SHELTERS = keysOf(SHELTER_BONUS);
export const LIGHTS = keysOf(DARKNESS_BONUS);

/** How a shot stands. The size and the pace are the target's own unless given. */
interface Sighting {
  size?: TargetSize;
  pace?: (typeof PACES)[number];
  distance?: number;
  cover: (typeof SHELTERS)[number];
  overhead: boolean;
  light: (typeof LIGHTS)[number];
}

/** The book's table has nothing below Medium. */
export function sizeAsTarget(target: Creature): TargetSize {
  const size = isObject(target) ? target.system.object.size : target.system.traits.size;
  return isOneOf(TARGET_SIZES, size) ? size : "med";
}

/** Outside a combat nothing records movement, so a creature that can move is taken to be moving. */
function paceOf(target: Creature, rules: Ruleset): (typeof PACES)[number] {
  const isStill = (target.inCombat && !hasMoved(target)) || conditionThat(target, "incapacitates");
  const speed = isStill ? 0 : speedOf(target, rules).total;
  return speed === 0 ? "stationary" : speed <= 20 ? "slow" : speed < 55 ? "steady" : "fast";
}

function mobilityParts(gun: ArtilleryData, pace: (typeof PACES)[number], distance = 1): Part[] {
  if (pace === "stationary") return [];
  const long = distance > gun.range.near ? LONG_RANGE_BONUS : 0;
  return [
    { label: t(`siege.pace.${pace}`), value: PACE_BONUS[pace] },
    { label: t("siege.part.longRange"), value: long },
    { label: t("siege.aim.predict"), value: gun.aims.includes("predict") ? -PACE_BONUS[pace] - long : 0 },
  ];
}

function armorParts(target: Creature, rules: Ruleset): Part[] {
  const { armor, dexterity } = rules.defense.figures(target);
  const natural = target.system.attributes.ac.natural ? Math.max(0, armor - 10) : 0;
  return [
    { label: t("field.naturalArmor"), value: Math.floor(natural / 3) },
    { label: t("ability.dex"), value: Math.floor(Math.max(0, dexterity) / 2) },
  ];
}

/** Cover and darkness share one table, so the worse of the two counts. */
function coverParts(gun: ArtilleryData, { cover, overhead, light }: Sighting): Part[] {
  const isLobbed = gun.aims.includes("trajectory") && !overhead && cover !== "almostTotal";
  const left = isLobbed ? 0 : SHELTER_BONUS[cover];
  if (DARKNESS_BONUS[light] > left) return [{ label: t(`siege.light.${light}`), value: DARKNESS_BONUS[light] }];
  return [
    { label: t(`siege.cover.${cover}`), value: SHELTER_BONUS[cover] },
    { label: t("siege.aim.trajectory"), value: left - SHELTER_BONUS[cover] },
  ];
}

export function basePart(size: TargetSize): Part {
  return { label: t(`siege.size.${size}`), value: BASE_AC[size] };
}

/** With no target, the shot is at a spot of the size given. */
export function siegeAc(
  gun: ArtilleryData,
  target: Creature | undefined,
  sighting: Sighting,
  rules: Ruleset,
): Explained {
  return explained([
    basePart(sighting.size ?? (target ? sizeAsTarget(target) : "med")),
    ...mobilityParts(gun, sighting.pace ?? (target ? paceOf(target, rules) : "stationary"), sighting.distance),
    ...(target ? armorParts(target, rules) : []),
    ...coverParts(gun, sighting),
  ]);
}
