import {
  ANY_HEALING,
  care,
  cure,
  FEARSOME,
  GREATER_HEALING,
  HARMLESS,
  hindered,
  LAME,
  LASTING_EXHAUSTION,
  LEGLESS,
  LIMP,
  ONE_HAND,
  pain,
  REGENERATE,
  rest,
  sickly,
} from "./phrases";
import {
  BRAIN_INJURY,
  CARDIAC_INJURY,
  INTERNAL_INJURY,
  LOST_EYE,
  MAJOR_CONCUSSION,
  MINOR_CONCUSSION,
  rottingWound,
  SEVERE_BRUISING,
} from "./shared";
import { type Injury, injuryTable } from "./table";

function fracture(limb: string): string {
  return `${cure(GREATER_HEALING, "8 weeks in a splint (a DC 15 Medicine check to set it)")} Left unset for a week, the ${limb} must be broken again before a splint can help.`;
}

const HORRIBLE_SCAR: Injury = [
  "Horrible Scar",
  "head",
  "The mark is too large to hide.",
  FEARSOME,
  cure(GREATER_HEALING),
];
const MINOR_SCAR: Injury = ["Minor Scar", "torso", "A mark to remember the fight by.", HARMLESS, cure(GREATER_HEALING)];

export const bludgeoning = injuryTable("bludgeoning", [
  BRAIN_INJURY,
  ["Broken Leg", "legs", LAME, fracture("leg")],
  ["Broken Arm", "arms", ONE_HAND, fracture("arm")],
  INTERNAL_INJURY,
  ["Broken Ribs", "torso", pain(10), cure(GREATER_HEALING, rest(10))],
  MAJOR_CONCUSSION,
  MINOR_CONCUSSION,
  SEVERE_BRUISING,
  ["Broken Nose", "head", HARMLESS, cure(ANY_HEALING), "Straighten it first, or it may stay crooked."],
]);

export const piercing = injuryTable("piercing", [
  LOST_EYE,
  ["Throat Injury", "head", LASTING_EXHAUSTION, hindered("Constitution"), cure(REGENERATE)],
  [
    "Groin Injury",
    "legs",
    "You walk at half speed, only with a crutch or cane, and can never Dash.",
    "You can have no children.",
    cure(REGENERATE),
  ],
  CARDIAC_INJURY,
  ["Organ Damage", "torso", pain(15), cure(REGENERATE, care(10, "day"))],
  ["Pierced Stomach", "torso", sickly(10), cure(GREATER_HEALING, rest(10))],
  HORRIBLE_SCAR,
  rottingWound("Festering Wound"),
  MINOR_SCAR,
]);

export const slashing = injuryTable("slashing", [
  LOST_EYE,
  ["Lose an Arm or a Hand", "arms", ONE_HAND, cure(REGENERATE)],
  ["Lose a Foot or Leg", "legs", LEGLESS, cure(REGENERATE)],
  ["Hamstrung", "legs", LIMP, cure(REGENERATE)],
  ["Major Internal Injury", "torso", pain(15), cure(GREATER_HEALING, rest(10))],
  ["Minor Internal Injury", "torso", pain(10), cure(GREATER_HEALING, rest(10))],
  HORRIBLE_SCAR,
  rottingWound("Festering Wound"),
  MINOR_SCAR,
]);
