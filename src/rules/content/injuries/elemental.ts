import {
  ANY_HEALING,
  care,
  cure,
  FAILING_BODY,
  FEARSOME,
  GREATER_HEALING,
  HARMLESS,
  hindered,
  LAME,
  LEGLESS,
  LIMP,
  ONE_HAND,
  POOR_SIGHT,
  REGENERATE,
  sickly,
  stunnedBy,
  time,
} from "./phrases";
import {
  BLINDNESS,
  BLISTERS,
  BRAIN_INJURY,
  CARDIAC_INJURY,
  FIRST_DEGREE_BURNS,
  INTERNAL_INJURY,
  LOST_EYE,
  MAJOR_CONCUSSION,
  MAJOR_NEURALGIA,
  MINOR_CONCUSSION,
  MINOR_NEURALGIA,
  PARTIAL_BLINDNESS,
  SECOND_DEGREE_BURNS,
  SEVERE_BRUISING,
  SEVERE_HEADACHES,
  THIRD_DEGREE_BURNS,
} from "./shared";
import { type Injury, injuryTable } from "./table";

const DISFIGUREMENT: Injury = [
  "Horrible Disfigurement",
  "head",
  "The burns are too large to hide.",
  FEARSOME,
  cure(GREATER_HEALING),
];
const THAWING = cure(ANY_HEALING, "2 weeks after a successful DC 15 Medicine check");

export const acid = injuryTable("acid", [
  BLINDNESS,
  PARTIAL_BLINDNESS,
  ["Destroyed Hand", "arms", ONE_HAND, cure(REGENERATE)],
  ["Destroyed Foot or Leg", "legs", LAME, cure(REGENERATE)],
  MAJOR_NEURALGIA,
  MINOR_NEURALGIA,
  DISFIGUREMENT,
  BLISTERS,
  ["Minor Disfigurement", "head", "The acid has marked your skin.", HARMLESS, cure(GREATER_HEALING)],
]);

export const cold = injuryTable("cold", [
  [
    "Ocular Damage",
    "head",
    "Frost has clouded one eye.",
    POOR_SIGHT,
    "With no clear eye left, you are blinded.",
    cure(REGENERATE),
  ],
  ["Systemic Damage from Frostbite", "whole", FAILING_BODY, cure(REGENERATE)],
  ["Gangrene of the Hand", "arms", ONE_HAND, cure(REGENERATE)],
  ["Gangrene of the Foot", "legs", LAME, cure(REGENERATE)],
  MAJOR_NEURALGIA,
  ["Frostbitten Foot", "legs", LIMP, THAWING],
  [
    "Frostbitten Hand",
    "arms",
    "One hand, chosen by chance, can grip or handle things only on a DC 15 Dexterity check.",
    THAWING,
  ],
  MINOR_NEURALGIA,
  ["Anosmia", "head", "Smell and taste are gone, and checks that depend on either always fail.", cure(ANY_HEALING)],
]);

export const fire = injuryTable("fire", [
  LOST_EYE,
  [
    "Fourth Degree Burns",
    "whole",
    "All ability checks are at disadvantage, as are saves with Strength, Dexterity or Constitution.",
    stunnedBy("fire"),
    "Suffered again, they kill you unless you pass a DC 15 Constitution save.",
    cure(REGENERATE),
  ],
  THIRD_DEGREE_BURNS,
  SECOND_DEGREE_BURNS,
  MAJOR_NEURALGIA,
  MINOR_NEURALGIA,
  DISFIGUREMENT,
  BLISTERS,
  FIRST_DEGREE_BURNS,
]);

export const lightning = injuryTable("lightning", [
  BRAIN_INJURY,
  ["Explosive Grounding of the Hand", "arms", "The current blows off a hand.", ONE_HAND, cure(REGENERATE)],
  ["Explosive Grounding of the Foot", "legs", "The current blows off a foot.", LEGLESS, cure(REGENERATE)],
  ["Kidney Failure", "torso", sickly(15), cure(REGENERATE, care(10, "week"))],
  ["Arc Flash", "whole", "The bolt burns like flame: take an injury from the fire table in place of this one."],
  CARDIAC_INJURY,
  [
    "Skeletal Muscle Breakdown",
    "whole",
    "Strength checks and saves are at disadvantage.",
    cure(REGENERATE, time("6 weeks")),
  ],
  ["Muscle Spasms", "whole", hindered("Dexterity"), cure(ANY_HEALING, time("2 weeks"))],
  ["Flash Burns", "whole", "Your skin is scorched bright red.", HARMLESS, cure(ANY_HEALING, time("2 weeks"))],
]);

export const thunder = injuryTable("thunder", [
  BRAIN_INJURY,
  ["Deafness", "head", "Both eardrums are burst, leaving you deafened.", cure(REGENERATE)],
  ["Partial Deafness", "head", "Checks that depend on hearing are at disadvantage.", cure(REGENERATE)],
  SEVERE_HEADACHES,
  INTERNAL_INJURY,
  MAJOR_CONCUSSION,
  MINOR_CONCUSSION,
  ["Minor Headaches", "head", hindered("Wisdom"), cure(GREATER_HEALING, time("2 weeks"))],
  SEVERE_BRUISING,
]);
