import {
  ANY_HEALING,
  cure,
  FEARSOME,
  GREATER_HEALING,
  HARMLESS,
  LEGLESS,
  LIMP,
  ONE_HAND,
  pain,
  REGENERATE,
  rest,
} from "../../content/injuries/phrases";
import { LOST_EYE, rottingWound } from "../../content/injuries/shared";
import type { Injury } from "../../content/injuries/table";
import { type EffectText, NO_CURE, parseEffect, UNSUFFERED } from "../../content/injury-rules";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Sum } from "../../engine/record";
import { FORMAT_VERSION } from "../../format";
import type { Cure } from "../../items";
import { takeInjury } from "../../modules/injuries/course";
import type { BodyRegion, DamageType } from "../../vocabulary";

type Lingering = readonly [Injury, Partial<Cure>, ...EffectText[]];

const REGROWN = { magic: 7 };
const SPARE_LIMB = "A wing, a tail or the like is gone, and the GM says what goes with it.";
const maimed = (name: string): Lingering => [[name, "arms", ONE_HAND, cure(REGENERATE)], REGROWN, "oneHand"];
const lamed = (name: string): Lingering => [[name, "legs", LEGLESS, cure(REGENERATE)], REGROWN, "lame"];
const scar = (name: string, text: string, ...effects: EffectText[]): Lingering => [
  [name, "head", text, cure(GREATER_HEALING)],
  { magic: 6 },
  ...effects,
];
const inward = (name: string, dc: number): Lingering => [
  [name, "torso", pain(dc), cure(ANY_HEALING, rest(10))],
  { magic: 1, restDays: 10 },
  `pain(${dc})`,
];

/** The injuries that Hit Locations and the Workshop share. Some heal more easily than their namesakes in the standard tables. */
export const LINGERING_INJURIES = {
  "lose-an-eye": [LOST_EYE, REGROWN, "poorSight"],
  "lose-an-arm-or-a-hand": maimed("Lose an Arm or a Hand"),
  "lose-an-arm": maimed("Lose an Arm"),
  "lose-a-hand": maimed("Lose a Hand"),
  "lose-a-limb": [["Lose a Limb", "arms", SPARE_LIMB, cure(REGENERATE)], REGROWN],
  "lose-a-foot-or-leg": lamed("Lose a Foot or Leg"),
  "lose-a-leg": lamed("Lose a Leg"),
  "lose-a-foot": lamed("Lose a Foot"),
  "lose-an-ear": scar("Lose an Ear", HARMLESS),
  "lose-a-nose": scar("Lose a Nose", HARMLESS),
  limp: [["Limp", "legs", LIMP, cure(ANY_HEALING)], { magic: 1 }, "limp"],
  "internal-injury": inward("Internal Injury", 15),
  "broken-ribs": inward("Broken Ribs", 10),
  "horrible-scar": scar("Horrible Scar", FEARSOME, "disfigured"),
  "festering-wound": [rottingWound("Festering Wound"), { magic: 1, successes: 10 }, "festers"],
  "minor-scar": scar("Minor Scar", HARMLESS),
} as const satisfies Record<string, Lingering>;
export type LingeringKey = keyof typeof LINGERING_INJURIES;

/** A rule that calls this `brings` the module `injuryEffects`, which makes the injury act and heal. */
export function inflictInjury(
  play: Play,
  creature: Creature,
  key: LingeringKey,
  { type, region, location, roll }: { type: DamageType; region?: BodyRegion; location?: string; roll?: Sum },
): void {
  const [[name, usual, ...sentences], ways, ...effects]: Lingering = LINGERING_INJURIES[key];
  const system = {
    formatVersion: FORMAT_VERSION,
    key: location ? `${key}-${location}` : key,
    description: sentences.join(" "),
    type,
    region: region ?? usual,
    effects: effects.map(parseEffect),
    cure: { ...NO_CURE, ...ways },
    twice: "",
    worsensAfter: 0,
    worsensInto: "",
    rollsOn: "",
    ...UNSUFFERED,
  };
  const side = /^(left|right)/.exec(location ?? "")?.[1];
  takeInjury(play, creature, side ? `${name} (${side})` : name, system, roll);
}
