import { wornFacts } from "../../boons/circumstances";
import { gainExhaustion } from "../../core/exhaustion";
import { saveAgainst } from "../../core/saves";
import { speedOf } from "../../core/speed";
import { rigidestFrame, wornPieces } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import type { Edge } from "../../engine/record";
import { isMagic } from "../../items";
import { type Part, type Text, t } from "../../text";
import { isAble } from "../company";
import { isAfoot } from "../party/mounts";
import { rowFor } from "../table";
import { rollAmount, rollCheck } from "../trial";
import { groundName, paceName } from "./book";
import { PACES, type Pace } from "./data";
import { bestGuide } from "./guide";
import { MINUTES_AN_HOUR } from "./hours";
import { TERRAIN_GOING, type Terrain, type Weather } from "./land";
import { type Course, isOffRoad, type March, type MarchingRule, periodsEnded, walkersOf } from "./marching";
import type { Task } from "./tasks";

const WATCH_HOURS = 4;
const WATCH = WATCH_HOURS * MINUTES_AN_HOUR;

const times = (label: Text, before: number, factor: number): Part => ({ label, value: before * (factor - 1) });

interface HexPace {
  factor: number;
  /** Every so many watches of it cost a level of exhaustion. */
  tires?: number;
  shelter: number;
  edges: Partial<Record<Task, Edge["sign"]>>;
  /** An encounter is a 1 on this die. */
  die: number;
}

const HEX_PACES: Record<Pace, HexPace> = {
  fast: { factor: 1.5, tires: 1, shelter: 25, edges: { navigate: -1, watch: -1 }, die: 12 },
  normal: { factor: 1, tires: 2, shelter: 20, edges: {}, die: 12 },
  slow: { factor: 2 / 3, shelter: 15, edges: { navigate: 1 }, die: 24 },
  exploring: { factor: 0.5, shelter: 15, edges: { navigate: 1, watch: 1, track: 1, forage: 1 }, die: 6 },
};

function expeditionSpeed(march: March): Part[] {
  const { stage, members, ride, pace } = march;
  const walkers = walkersOf(march).filter(isAble);
  // Somebody must get down and carry one who has no seat and cannot walk.
  const speeds = (walkers.length > 0 ? walkers : members.filter(isAble)).map(
    (member) => speedOf(member, stage.rules).total,
  );
  const feet = speeds.length > 0 ? Math.min(...speeds) : 0;
  const base = ride.allRide
    ? { label: t("journey.riding"), value: ride.speed }
    : { label: t("journey.slowest", { feet }), value: feet / 10 };
  const { factor, tires } = HEX_PACES[pace];
  // One hour of each watch goes at twice the fast pace.
  const gallop = ride.allRide && !ride.wagon && tires ? (2 * HEX_PACES.fast.factor - factor) / WATCH_HOURS : 0;
  return [base, times(paceName(pace), base.value, factor), { label: t("journey.gallop"), value: base.value * gallop }];
}

export const hexPace: MarchingRule = (base) => ({
  paces: PACES,
  hex: 3,
  paceSpeed: expeditionSpeed,
  paceEdges(task, pace) {
    if (task === "sneak" && pace !== "slow") return undefined;
    if (task === "forage" && (pace === "fast" || pace === "normal")) return undefined;
    const sign = HEX_PACES[pace].edges[task];
    return sign ? [{ label: paceName(pace), sign }] : [];
  },
  forced: () => ({ kind: "check", parts: [] }),
  wear(play, march, member, span) {
    base.wear(play, march, member, span);
    const { tires } = HEX_PACES[march.pace];
    if (!tires || !isAfoot(march.ride, member)) return;
    for (const _watch of periodsEnded(span, tires * WATCH)) gainExhaustion(play, member, "marchingPace");
  },
  shelters(play, { members, pace }) {
    const guide = bestGuide(members);
    const terms = { dc: HEX_PACES[pace].shelter, key: "shelter", press: false };
    return guide !== undefined && rollCheck(play, guide, t("journey.shelter"), [{ skill: "sur" }], terms).margin >= 0;
  },
});

/** By the main book's DC for the terrain. The source's table is lost but for its corners, so the rest is ours. */
const FACTORS = [
  { from: 5, trail: 1, wild: 0.75 },
  { from: 10, trail: 1, wild: 0.5 },
  { from: 15, trail: 0.75, wild: 0.5 },
  { from: 20, trail: 0.5, wild: 0.25 },
] as const;
const TRACKLESS_DC = 2;
const DENSE_FOREST_DC = 18;

function terrainFactor({ segment: { terrain, path } }: March): number {
  if (path === "road") return terrain === "mountain" || terrain === "highMountain" ? 0.75 : 1;
  if (path === "wild" && terrain === "jungle") return 0.25;
  return rowFor(FACTORS, TERRAIN_GOING[terrain].dc)[path];
}

export const hexTerrain: MarchingRule = (base) => ({
  landSpeed: (march, before) => [times(groundName(march), before, terrainFactor(march))],
  needsGuide: (march) => isOffRoad(march) || march.segment.directions === "tracks",
  terrainDc(march) {
    if (!isOffRoad(march)) return base.terrainDc(march);
    const { terrain } = march.segment;
    return [
      { label: groundName(march), value: terrain === "heavyForest" ? DENSE_FOREST_DC : TERRAIN_GOING[terrain].dc },
      { label: t("journey.path.wild"), value: TRACKLESS_DC },
    ];
  },
});

const WEATHER_FACTORS: Partial<Record<Weather, number>> = { hot: 0.75, cold: 0.75, storm: 0.75, fog: 0.5, snow: 0.5 };
const EXTREMES: readonly Terrain[] = ["rockyDesert", "sandDesert", "jungle", "heavyJungle", "tundra", "glacier"];

/** The face of a d12, and the side of the hex that it leads out of. */
const VEERS = [
  { from: 1, side: "backLeft", heading: "wrong" },
  { from: 2, side: "left", heading: "roundabout" },
  { from: 6, side: "ahead", heading: "true" },
  { from: 8, side: "right", heading: "roundabout" },
  { from: 12, side: "backRight", heading: "wrong" },
] as const;

function conditionsSpeed(march: March, before: number): Part[] {
  const { segment, dark, ride } = march;
  const factors: [Text, number][] = [
    [t(`weather.${segment.weather}`), WEATHER_FACTORS[segment.weather] ?? 1],
    [t("journey.dark"), dark && segment.weather !== "fog" ? 0.5 : 1],
    [t("journey.fording"), segment.water === "river" && segment.path !== "road" ? 0.75 : 1],
    [t("journey.leading"), ride.speed > 0 && !ride.allRide ? 0.75 : 1],
  ];
  let speed = before;
  return factors.map(([label, factor]) => {
    const part = times(label, speed, factor);
    speed *= factor;
    return part;
  });
}

const frameOf = (member: Creature) => rigidestFrame(wornPieces(member));
const isBurdensome = (member: Creature) => frameOf(member) === "cuirass" || frameOf(member) === "hauberk";

/** Magic takes 5 feet off armor's penalty, which is the whole of a hauberk's. */
const barsFastPace = (member: Creature) =>
  wornPieces(member).some(
    (piece) => piece.system.frame === "cuirass" || (piece.system.frame === "hauberk" && !isMagic(piece)),
  );

function armoredDc(member: Creature): number {
  if (isBurdensome(member)) return frameOf(member) === "cuirass" ? 10 : 8;
  return wornFacts(member).includes("armored") ? 5 : 0;
}

export const hexConditions: MarchingRule = (base) => ({
  weatherSpeed: conditionsSpeed,
  weatherDc: () => [],
  weatherEdges: (task, { dark, segment }) =>
    (dark || segment.weather === "fog") && (task === "navigate" || task === "forage")
      ? [{ label: t("journey.poorVisibility"), sign: -1 }]
      : [],
  stray(play, { state }): Course {
    const label = t("journey.veering");
    const veer = state.veer || play.rollTotal({ key: "veer", actor: null, label, count: 1, faces: 12 });
    const { side, heading } = rowFor(VEERS, veer);
    play.log?.say(null, t(`journey.veers.${side}`), "warning", { total: veer });
    return { heading, veer, lost: true };
  },
  limits: (march) => [
    ...base.limits(march),
    ...walkersOf(march)
      .filter(barsFastPace)
      .map(({ name }) => ({
        pace: "normal" as const,
        why: t("journey.inArmor", { name }),
      })),
  ],
  wear(play, march, member, span) {
    base.wear(play, march, member, span);
    const dc = isAfoot(march.ride, member) ? armoredDc(member) : 0;
    const extreme = EXTREMES.includes(march.segment.terrain) ? 5 : 0;
    for (const watch of dc > 0 ? periodsEnded(span, WATCH) : [])
      if (saveAgainst(play, member, dc + extreme, { label: t("journey.armoredMarch"), key: `armor${watch}` }) < 0)
        gainExhaustion(play, member, "armoredMarch");
  },
});

export const hexEncounters: MarchingRule = () => ({
  meets(play, { pace }, span) {
    const faces = HEX_PACES[pace].die;
    const label = t("journey.encounterCheck", { faces });
    return periodsEnded(span, WATCH).some((watch) => rollAmount(play, null, `1d${faces}`, label, `meet${watch}`) === 1);
  },
});
