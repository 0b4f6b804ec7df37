import type { Edge } from "../../engine/record";
import { type Part, sumOf, t } from "../../text";
import { PACES, type Pace } from "./data";
import { type Going, TERRAIN_GOING, type Weather } from "./land";
import type { March, Marching } from "./marching";
import { TASKS } from "./tasks";

const ON_FOOT: Partial<Record<Pace, number>> = { fast: 4, normal: 3, slow: 2 };
const FORCED_BONUS: Partial<Record<Pace, number>> = { fast: -5, slow: 5 };
const PATH_GOING = { trail: { dc: 5, speed: 0 }, road: { dc: 5, speed: 2 } };
const [EASY, DIFFICULT] = [5, 15];
const MURK = { dc: 3, speed: 0 };
const GLOOM = { dc: 5, speed: -1 };
const WEATHER_GOING: Partial<Record<Weather, Going>> = { fog: MURK, rain: MURK, storm: GLOOM, snow: GLOOM };
const LOST_AT = 5;
const MISTAKE = -5;

export const paceName = (pace: Pace) => t(`journey.pace.${pace}`);

export const groundName = ({ segment: { path, terrain } }: March) =>
  t(path === "wild" ? `terrain.${terrain}` : `journey.path.${path}`);

const groundOf = ({ segment: { path, terrain } }: March): Going =>
  path === "wild" ? TERRAIN_GOING[terrain] : PATH_GOING[path];

/** Night shares a row with storms, so the two do not add up. */
function sky({ segment: { weather }, dark }: March, figure: keyof Going): Part[] {
  const going = dark ? GLOOM : WEATHER_GOING[weather];
  return going ? [{ label: t(dark ? "journey.dark" : `weather.${weather}`), value: going[figure] }] : [];
}

/** What the mounts keep up at a normal pace: their speed, or less where a whole leg of it would be too far. */
function ridingSpeed({ ride, state }: March): Part[] {
  const kept = Math.min(ride.speed, ride.maxMiles / (state.hours / 2));
  return [
    { label: t("journey.riding"), value: ride.speed },
    { label: t("journey.mostInALeg", { miles: ride.maxMiles }), value: kept - ride.speed },
  ];
}

function paceSpeed(march: March): Part[] {
  const { pace, ride } = march;
  if (!ride.allRide) return [{ label: paceName(pace), value: ON_FOOT[pace] ?? 0 }];
  const parts = ridingSpeed(march);
  const third = sumOf(parts) / 3;
  return [...parts, { label: paceName(pace), value: third * (PACES.indexOf("normal") - PACES.indexOf(pace)) }];
}

function paceEdges(task: keyof typeof TASKS, pace: Pace): Edge[] | undefined {
  const { suits = pace } = TASKS[task];
  const slower = PACES.indexOf(pace) - PACES.indexOf(suits);
  if (slower < -1) return undefined;
  return slower === 0 ? [] : [{ label: paceName(pace), sign: slower > 0 ? 1 : -1 }];
}

function limits(march: March): ReturnType<Marching["limits"]> {
  const { dc } = groundOf(march);
  if (!march.ride.allRide || dc <= EASY) return [];
  return [{ pace: dc >= DIFFICULT ? "slow" : "normal", why: t("journey.tooRough") }];
}

export const BOOK_MARCHING: Marching = {
  paces: ["fast", "normal", "slow"],
  paceSpeed,
  // The table of mounts gives their speed on any ground that they can cross.
  landSpeed: (march) => (march.ride.allRide ? [] : [{ label: groundName(march), value: groundOf(march).speed }]),
  weatherSpeed: (march) => sky(march, "speed"),
  terrainDc: (march) => [{ label: groundName(march), value: groundOf(march).dc }],
  weatherDc: (march) => sky(march, "dc"),
  needsGuide: () => true,
  paceEdges,
  weatherEdges: () => [],
  stray: (_play, _march, total, margin) =>
    total <= LOST_AT ? { heading: "wrong", lost: true } : { heading: margin > MISTAKE ? "roundabout" : "wrong" },
  limits,
  forbids: () => undefined,
  forced: (pace) => ({ kind: "save", parts: [{ label: paceName(pace), value: FORCED_BONUS[pace] ?? 0 }] }),
  wear() {},
  meets: () => false,
  shelters: () => true,
};
