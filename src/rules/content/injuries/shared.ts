/** Injuries that stand unchanged in more than one table. */

import {
  ANY_HEALING,
  CONCUSSED,
  care,
  cure,
  DULLED_MIND,
  DULLED_WITS,
  GREATER_HEALING,
  hindered,
  LASTING_EXHAUSTION,
  POOR_SIGHT,
  pain,
  REGENERATE,
  rest,
  STUNNED_BY_SHOCKS,
  stunnedBy,
  TENDER,
  time,
} from "./phrases";
import type { Injury } from "./table";

export const BLINDNESS: Injury = ["Blindness", "head", "Both eyes are ruined, leaving you blinded.", cure(REGENERATE)];

export const PARTIAL_BLINDNESS: Injury = [
  "Partial Blindness",
  "head",
  POOR_SIGHT,
  "Suffering this a second time leaves you blinded.",
  cure(REGENERATE),
];

export const LOST_EYE: Injury = [
  "Lose an Eye",
  "head",
  POOR_SIGHT,
  "Losing your last eye leaves you blinded.",
  cure(REGENERATE),
];

export const BRAIN_INJURY: Injury = ["Brain Injury", "head", DULLED_MIND, STUNNED_BY_SHOCKS, cure(REGENERATE)];

export const SEVERE_HEADACHES: Injury = ["Severe Headaches", "head", DULLED_WITS, STUNNED_BY_SHOCKS, cure(REGENERATE)];

export const MAJOR_CONCUSSION: Injury = ["Major Concussion", "head", CONCUSSED, cure(GREATER_HEALING, time("4 weeks"))];

export const MINOR_CONCUSSION: Injury = [
  "Minor Concussion",
  "head",
  hindered("Intelligence"),
  "A second one becomes a Major Concussion.",
  cure(ANY_HEALING, time("2 weeks")),
];

export const INTERNAL_INJURY: Injury = ["Internal Injury", "torso", pain(15), cure(GREATER_HEALING, rest(10))];

export const CARDIAC_INJURY: Injury = [
  "Cardiac Injury",
  "torso",
  LASTING_EXHAUSTION,
  "A failed save against fear adds a further level, of the ordinary kind.",
  cure(REGENERATE),
];

export const SEVERE_BRUISING: Injury = ["Severe Bruising", "whole", TENDER, cure(ANY_HEALING, time("2 weeks"))];

export const MAJOR_NEURALGIA: Injury = [
  "Major Neuralgia",
  "whole",
  "Your nerves never stop burning.",
  pain(15),
  cure(GREATER_HEALING, rest(20)),
];

export const MINOR_NEURALGIA: Injury = [
  "Minor Neuralgia",
  "whole",
  "Your nerves ache without pause.",
  pain(10),
  cure(GREATER_HEALING, rest(10)),
];

export const BLISTERS: Injury = ["Blisters", "whole", hindered("Dexterity"), cure(ANY_HEALING, care(7, "day"))];

export const MINOR_NAUSEA: Injury = [
  "Minor Nausea",
  "torso",
  "Eating takes a successful DC 10 Constitution save.",
  cure(ANY_HEALING, time("1 week")),
];

export const FIRST_DEGREE_BURNS: Injury = [
  "First Degree Burns",
  "whole",
  "Fire damage hurts you 1 point more each time.",
  "Suffered again, they become Second Degree Burns.",
  cure(ANY_HEALING, time("2 weeks")),
];

export const SECOND_DEGREE_BURNS: Injury = [
  "Second Degree Burns",
  "whole",
  hindered("Strength, Dexterity and Constitution"),
  "Suffered again, they become Third Degree Burns.",
  cure(REGENERATE, time("4 weeks")),
];

export const THIRD_DEGREE_BURNS: Injury = [
  "Third Degree Burns",
  "whole",
  "Constitution saves and all ability checks are at disadvantage.",
  stunnedBy("fire"),
  "Suffered again, they become Fourth Degree Burns (a fire injury).",
  cure(REGENERATE, care(10, "week")),
];

export function rottingWound(name: string): Injury {
  return [
    name,
    "torso",
    "Each day takes 1 from your maximum hit points, and a maximum of 0 kills you.",
    cure(ANY_HEALING, care(10, "day")),
  ];
}
