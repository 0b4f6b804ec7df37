import { type Phrase, t } from "../../text";

export type BodyPart = "head" | "body" | "arm" | "leg";

const PARTS = {
  head: ["head", "mouth", "senses"],
  body: ["body", "abdomen"],
  arm: ["leftArm", "rightArm", "leftWing", "rightWing", "tail", "appendage", "extraPart"],
  leg: ["leftLeg", "rightLeg", "legA", "legB", "legC", "legD", "legE", "legF", "legG", "legH"],
} as const satisfies Record<BodyPart, readonly string[]>;
export type Location = (typeof PARTS)[BodyPart][number];

const BODY_PARTS = Object.keys(PARTS) as BodyPart[];

/** Whatever bears weight counts as a leg, and any other limb as an arm. A hit with no location is on the body. */
export function bodyPartOf(location: string | undefined): BodyPart {
  return BODY_PARTS.find((part) => PARTS[part].some((one) => one === location)) ?? "body";
}

export const locationName = (location: string): Phrase => t(`location.${location}`);

/** Each location, with the highest d20 that falls on it. */
// biome-ignore format: one body plan a line
export const BODY_PLANS = {
  humanoid: { leftLeg: 3, rightLeg: 6, body: 14, leftArm: 16, rightArm: 18, head: 20 },
  humanoidPlus: { head: 2, extraPart: 5, body: 12, leftArm: 14, rightArm: 16, leftLeg: 18, rightLeg: 20 },
  fourLegged: { head: 2, tail: 7, body: 12, legA: 14, legB: 16, legC: 18, legD: 20 },
  sixLegged: { abdomen: 3, body: 6, head: 8, legA: 10, legB: 12, legC: 14, legD: 16, legE: 18, legF: 20 },
  eightLegged: { abdomen: 5, body: 11, head: 12, legA: 13, legB: 14, legC: 15, legD: 16, legE: 17, legF: 18, legG: 19, legH: 20 },
  bipedal: { head: 2, tail: 6, body: 14, leftLeg: 17, rightLeg: 20 },
  dibrachium: { head: 2, tail: 6, body: 12, leftArm: 16, rightArm: 20 },
  draconic: { head: 2, leftArm: 4, rightArm: 6, leftWing: 8, rightWing: 10, tail: 12, body: 16, leftLeg: 18, rightLeg: 20 },
  serpentine: { head: 4, tail: 11, body: 20 },
  abomination: { appendage: 4, body: 12, mouth: 16, senses: 20 },
} as const satisfies Record<string, Partial<Record<Location, number>>>;
export type BodyPlan = keyof typeof BODY_PLANS;

export const locationsOf = (plan: BodyPlan) => Object.keys(BODY_PLANS[plan]) as Location[];

export function locationAt(plan: BodyPlan, d20: number): Location {
  const highest: Partial<Record<Location, number>> = BODY_PLANS[plan];
  return locationsOf(plan).find((location) => d20 <= (highest[location] ?? 0)) ?? "body";
}
