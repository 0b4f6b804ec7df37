import { DAY, HOUR } from "../../core/clock";
import { dropMarks } from "../../core/conditions";
import type { Condition, Creature } from "../../creature";
import type { Play, Stage } from "../../engine/play";
import { type Text, t } from "../../text";
import type { Land } from "../journey/land";

/** What every step of one evening knows. */
export interface Camp {
  party: string;
  land: Land;
}

export const SITE_PROPERTIES = ["comfortable", "defendable", "hidden"] as const;
export type SiteProperty = (typeof SITE_PROPERTIES)[number];
export const PLAIN_DC = 15;
export const IMPROVED_DC = 20;

/** From dusk until well after dawn. */
const CAMP_LASTS = 16 * HOUR;

/** The night's rest takes a mark away. This ends one where no rest comes. */
export const untilMorning = ({ stage }: Play) => ({ endsAt: stage.now + DAY });

/** A camp is a list of marks on the party: each names a fact in `source`, its figure in `count` and a member in `other`. */
const ENCAMPED = "encamped";
type Fact = SiteProperty | "pitched" | "hours" | "trapped" | "chore" | "watch" | "drowsy" | "asleep" | "fed";

export function factsOf({ system }: Creature, fact: Fact): Condition[] {
  return system.conditions.filter(({ key, source }) => key === ENCAMPED && source === fact);
}

/** Where several have tried, the best counts. */
export const figureOf = (party: Creature, fact: Fact): number =>
  Math.max(0, ...factsOf(party, fact).map(({ count }) => count));

export function noteFact(play: Play, party: Creature, fact: Fact, more: Partial<Condition> = {}): void {
  play.addCondition(party, ENCAMPED, "camp", { ...more, source: fact });
}

export const breakCamp = (play: Play, party: Creature): void => dropMarks(play, party, ENCAMPED);

export function isEncamped({ now }: Stage, party: Creature): boolean {
  return factsOf(party, "pitched").some(({ since }) => since <= now && now < since + CAMP_LASTS);
}

/** The hours that finding the site took. */
export const hoursSearched = (party: Creature): number => figureOf(party, "hours");

/** Whether the evening's cooking has fed everybody. */
export const hasCooked = (party: Creature): boolean => factsOf(party, "fed").length > 0;

/** A property, or the traps, with the DC that they set. */
export function describeFeature(feature: SiteProperty | "trapped", dc: number): Text {
  return t(`camp.is.${feature}`, { dc });
}

export function describeSite(party: Creature): Text[] {
  return ([...SITE_PROPERTIES, "trapped"] as const)
    .filter((feature) => figureOf(party, feature) > 0)
    .map((feature) => describeFeature(feature, figureOf(party, feature)));
}
