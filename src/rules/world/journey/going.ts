import { MINUTE } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Stage } from "../../engine/play";
import type { Ruleset } from "../../ruleset";
import { type Explained, explained, type Part, type Phrase, sumOf, t } from "../../text";
import { livingMembers } from "../company";
import { rideOf } from "../party/mounts";
import { BOOK_MARCHING } from "./book";
import { type JourneyData, PACES, type Segment } from "./data";
import { armorExertion } from "./exertion";
import { hexConditions, hexEncounters, hexPace, hexTerrain } from "./hexes";
import { isDark, legMinutes, legStart } from "./hours";
import { isOffRoad, type March, type Marching, type MarchingRule } from "./marching";

const COMPANIONS: Record<string, MarchingRule> = {
  "travel-pace": hexPace,
  terrain: hexTerrain,
  "travel-conditions": hexConditions,
  encounters: hexEncounters,
  "armour-exertion": armorExertion,
};

export function marchingUnder({ active }: Ruleset): Marching {
  let marching = BOOK_MARCHING;
  for (const [id, rule] of Object.entries(COMPANIONS))
    if (active.has(id)) marching = { ...marching, ...rule(marching) };
  return marching;
}

/** The party on this segment, at the pace that it chose or the fastest that it can keep. */
export function marchOn(stage: Stage, party: Creature, state: JourneyData, segment: Segment, dark: boolean) {
  const { paces, limits } = marchingUnder(stage.rules);
  const pace = paces.includes(state.pace) ? state.pace : "slow";
  const members = livingMembers(stage, party);
  let march: March & { heldBy?: Phrase } = {
    stage,
    party,
    members,
    state,
    segment,
    ride: rideOf(stage, party),
    pace,
    dark,
  };
  for (const limit of limits(march))
    if (PACES.indexOf(limit.pace) > PACES.indexOf(march.pace))
      march = { ...march, pace: limit.pace, heldBy: limit.why };
  return march;
}

/** The next leg's checks are made where it begins, and in the dark if its middle is. */
export function nextMarch(stage: Stage, party: Creature, state: JourneyData, segment: Segment, now = stage.now) {
  const middle = legStart(state, now, segment.season) + (legMinutes(state) * MINUTE) / 2;
  return marchOn(stage, party, state, segment, isDark(middle, segment.season));
}

const DIRECTIONS_DC = { detailed: -5, simple: 0, crude: 5, obscure: 10, tracks: 0 };
const OFF_ROAD_DC = 5;
const MENDING_DC = 15;

export function dcsOf(march: March) {
  const { terrainDc, weatherDc } = marchingUnder(march.stage.rules);
  const { directions } = march.segment;
  const terrain = [...terrainDc(march), ...weatherDc(march)];
  const offRoad = { label: t("journey.path.wild"), value: isOffRoad(march) ? OFF_ROAD_DC : 0 };
  return {
    terrain: explained(terrain),
    navigation: explained([
      ...terrain,
      { label: t(`journey.directions.${directions}`), value: DIRECTIONS_DC[directions] },
    ]),
    driving: explained([...terrain, offRoad]),
    mending: explained([{ label: t("part.base"), value: MENDING_DC }]),
  };
}

/** False where the way cannot be missed, as on a trail with a detailed map. */
export const needsGuide = (march: March): boolean =>
  marchingUnder(march.stage.rules).needsGuide(march) && dcsOf(march).navigation.total > 0;

const CRAWL = 0.5;
const eighths = (miles: number) => Math.round(miles * 8) / 8;

/** What the party's own efforts did, in miles an hour. */
export interface Help {
  cleared?: number;
  driven?: number;
  halved?: boolean;
}

/** Miles an hour, to the nearest eighth. */
export function speedOn(march: March, { cleared = 0, driven = 0, halved }: Help = {}): Explained {
  const { paceSpeed, landSpeed, weatherSpeed } = marchingUnder(march.stage.rules);
  const parts: Part[] = paceSpeed(march);
  const land = landSpeed(march, sumOf(parts));
  parts.push(...land, { label: t("journey.task.trailblaze"), value: Math.min(cleared, Math.max(0, -sumOf(land))) });
  parts.push(...weatherSpeed(march, sumOf(parts)));
  const { wagon, allRide, maxMiles } = march.ride;
  // Walkers cannot outpace their own wagon.
  const beyond = wagon && !allRide ? Math.max(0, sumOf(parts) - maxMiles / (march.state.hours / 2)) : 0;
  parts.push({ label: t("journey.mostInALeg", { miles: maxMiles }), value: -beyond });
  parts.push({ label: t("journey.task.drive"), value: driven });
  if (halved) parts.push({ label: t("journey.offCourse"), value: Math.floor(sumOf(parts) / 2) - sumOf(parts) });
  if (eighths(sumOf(parts)) <= 0) parts.push({ label: t("journey.crawl"), value: CRAWL - sumOf(parts) });
  const upTo = (count: number) => eighths(sumOf(parts.slice(0, count)));
  return explained(parts.map(({ label }, index) => ({ label, value: upTo(index + 1) - upTo(index) })));
}
