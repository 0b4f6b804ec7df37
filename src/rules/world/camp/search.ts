import type { Play, Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { t } from "../../text";
import { livingMembers } from "../company";
import { type Pace, SAFE_HOURS } from "../journey/data";
import { forceMounts, forceWalker } from "../journey/forced-march";
import { bestOf } from "../journey/guide";
import { DAYLIGHT } from "../journey/land";
import { isAfoot, rideOf } from "../party/mounts";
import { type Band, rowFor } from "../table";
import { rollAmount, rollCheck } from "../trial";
import { ableMembers } from "./chore";
import {
  type Camp,
  describeFeature,
  IMPROVED_DC,
  noteFact,
  PLAIN_DC,
  SITE_PROPERTIES,
  type SiteProperty,
  untilMorning,
} from "./site";

export interface Search extends Camp {
  /** Those who scouted and kept watch on the last leg. */
  scouts: string[];
  watchers: string[];
  isDark: boolean;
  /** The hours travelled today, for the forced march that a further search is. */
  marched?: number;
  pace?: Pace;
}

/** `hours` have gone on searching so far. */
type Searching = Search & { hours: number };

const MOST_HOURS = 4;

type Site = Band & { properties: number; improved: number };

const SITES: [Site, ...Site[]] = [
  { from: 1, properties: 0, improved: 0 },
  { from: 6, properties: 1, improved: 0 },
  { from: 11, properties: 2, improved: 0 },
  { from: 16, properties: 3, improved: 0 },
  { from: 21, properties: 3, improved: 1 },
  { from: 26, properties: 3, improved: 2 },
];

/** By a d6: the order in which the properties are found. */
const ORDERS: readonly (readonly SiteProperty[])[] = SITE_PROPERTIES.flatMap((first) => {
  const others = SITE_PROPERTIES.filter((other) => other !== first);
  return [
    [first, ...others],
    [first, ...others.toReversed()],
  ];
});

function rollSite(play: Play, total: number): { property: SiteProperty; dc: number }[] {
  const { properties, improved } = rowFor(SITES, total);
  if (properties === 0) return [];
  const found = ORDERS[rollAmount(play, null, "1d6", t("camp.properties"), "site") - 1]?.slice(0, properties) ?? [];
  const better: SiteProperty[] = found.filter((property) => property !== "comfortable").slice(0, improved);
  return found.map((property) => ({ property, dc: better.includes(property) ? IMPROVED_DC : PLAIN_DC }));
}

export const lookForSite: Procedure<{ actor: string; skill: "inv" | "prc"; hindrance: string }> = {
  kind: "lookForSite",
  run(play, { actor, skill, hindrance }) {
    const edges: Edge[] = hindrance ? [{ label: t(`camp.${hindrance}`), sign: -1 }] : [];
    play.report(rollCheck(play, play.creature(actor), t("camp.search"), [{ skill }], { edges }).total);
  },
};

export function searchForSite(play: Play, search: Searching): void {
  const { land, marched = SAFE_HOURS } = search;
  const party = play.creature(search.party);
  const able = (ids: readonly string[]) => ableMembers(play.stage, party).filter(({ id }) => ids.includes(id));
  const { rise, set } = DAYLIGHT[land.season];
  const isDarkAfter = (hours: number) => search.isDark || (hours > 0 && marched + hours > set - rise);
  let scouts = able(search.scouts);
  const watchers = isDarkAfter(search.hours) ? [] : able(search.watchers).filter((member) => !scouts.includes(member));
  let { hours } = search;
  if (scouts.length + watchers.length === 0) {
    if (hours === 0) {
      play.log?.say(null, t(search.isDark ? "camp.noScoutsInDark" : "camp.noScouts"), "warning");
      hours = 1;
      marchOneMore(play, { ...search, hours });
    }
    const best = bestOf(ableMembers(play.stage, party), [{ skill: "inv" }]);
    scouts = best ? [best] : [];
  }
  for (const [index, { id: actor }] of scouts.entries())
    play.next(lookForSite, { actor, skill: "inv", hindrance: isDarkAfter(hours) ? "dark" : "" }, `s${index}`);
  for (const [index, { id: actor }] of watchers.entries())
    play.next(lookForSite, { actor, skill: "prc", hindrance: "onlyWatched" }, `w${index}`);
  play.next(judgeSite, { ...search, hours, leader: [...scouts, ...watchers][0]?.id ?? null, results: [] });
}

function marchOneMore(play: Play, { party: id, marched = SAFE_HOURS, hours, pace = "normal" }: Searching): void {
  const [party, hour] = [play.creature(id), marched + hours];
  const ride = rideOf(play.stage, party);
  for (const member of livingMembers(play.stage, party))
    if (isAfoot(ride, member)) forceWalker(play, member, { hour, pace, key: member.id });
  forceMounts(play, party, { hour, pace, key: "search" });
}

export const searchAgain: Procedure<Searching> = {
  kind: "searchAgain",
  run(play, search) {
    play.log?.say(null, t("camp.movesOn"), "aside");
    marchOneMore(play, search);
    searchForSite(play, search);
  },
};

export const judgeSite: Procedure<Searching & { leader: string | null; results: number[] }> = {
  kind: "judgeSite",
  gathers: true,
  run(play, { leader, results, ...search }) {
    const site = rollSite(play, Math.max(0, ...results));
    const { hours } = search;
    play.log?.say(null, hours > 0 ? t("camp.foundAfter", { hours }) : t("camp.found"));
    for (const { property, dc } of site) play.log?.say(null, describeFeature(property, dc), "good");
    const isRough = !site.some(({ property }) => property === "comfortable");
    if (isRough) play.log?.say(null, t("camp.is.rough"), "warning");
    const options = ["stay", "moveOn"].map((id) => ({ id, label: t(`camp.${id}`), hint: t(`camp.hint.${id}`) }));
    const mayMoveOn = leader && site.length < SITE_PROPERTIES.length && hours < MOST_HOURS;
    const ask = { key: "stay", actor: leader, label: t("camp.stayHere"), options, fallback: "stay" };
    if (mayMoveOn && play.choose(ask) === "moveOn") return play.next(searchAgain, { ...search, hours: hours + 1 });
    const party = play.creature(search.party);
    if (hours > 0) noteFact(play, party, "hours", { count: hours });
    for (const { property, dc } of site) noteFact(play, party, property, { count: dc });
    for (const member of isRough ? livingMembers(play.stage, party) : [])
      play.addCondition(member, "roughCamp", "camp", untilMorning(play));
  },
};
