import {
  ANY_HEALING,
  care,
  cure,
  DULLED_MIND,
  FAILING_BODY,
  GREATER_HEALING,
  HARMLESS,
  hindered,
  LAME,
  ONE_HAND,
  pain,
  REGENERATE,
  sickly,
  time,
} from "./phrases";
import {
  BLINDNESS,
  BLISTERS,
  CARDIAC_INJURY,
  FIRST_DEGREE_BURNS,
  MINOR_NAUSEA,
  PARTIAL_BLINDNESS,
  rottingWound,
  SECOND_DEGREE_BURNS,
  THIRD_DEGREE_BURNS,
} from "./shared";
import { injuryTable } from "./table";

function liver(die: string, average: number): string {
  return `Poison damage hurts you ${die} (${average}) more each time, and alcohol or any other drug deals that much poison damage itself.`;
}

export const necrotic = injuryTable("necrotic", [
  [
    "Spiritual Injury",
    "whole",
    "Nothing seems worth doing any more.",
    DULLED_MIND,
    cure("Heal, Regenerate or the like, from a divine caster such as a cleric or druid"),
  ],
  ["Withered Hand", "arms", "A hand shrivels away.", ONE_HAND, cure(REGENERATE)],
  ["Withered Foot", "legs", LAME, cure(REGENERATE)],
  ["Major Organ Necrosis", "torso", pain(15), cure(GREATER_HEALING)],
  ["Minor Organ Necrosis", "torso", pain(10), cure(GREATER_HEALING)],
  ["Necrotic Stench", "whole", "The reek of the grave follows you.", hindered("Persuasion"), cure(GREATER_HEALING)],
  rottingWound("Necrotising Wound"),
  ["Inflammation", "whole", hindered("Strength"), cure(ANY_HEALING, time("2 weeks"))],
  ["Necrotic Discoloration", "head", "Ashen blotches mark your cheeks.", HARMLESS, cure(GREATER_HEALING)],
]);

export const poison = injuryTable("poison", [
  ["Systemic Damage", "whole", FAILING_BODY, cure(REGENERATE)],
  ["Major Liver Damage", "torso", sickly(15), liver("1d6", 3), cure(REGENERATE)],
  ["Minor Liver Damage", "torso", sickly(10), liver("1d4", 2), cure(REGENERATE)],
  ["Major Kidney Failure", "torso", sickly(15), cure(REGENERATE, care(10, "week"))],
  ["Minor Kidney Failure", "torso", sickly(10), cure(REGENERATE, care(6, "week"))],
  CARDIAC_INJURY,
  ["Vertigo", "head", hindered("Dexterity"), cure(REGENERATE, time("8 weeks"))],
  ["Nausea", "torso", hindered("Constitution"), cure(ANY_HEALING, time("4 weeks"))],
  MINOR_NAUSEA,
]);

export const radiant = injuryTable("radiant", [
  BLINDNESS,
  PARTIAL_BLINDNESS,
  THIRD_DEGREE_BURNS,
  SECOND_DEGREE_BURNS,
  [
    "Large Skin Tumors",
    "whole",
    hindered("Wisdom and Charisma"),
    "After 6 months without a cure they bring on Systemic Damage (a poison injury).",
    cure(REGENERATE),
  ],
  [
    "Small Skin Tumors",
    "whole",
    hindered("Charisma"),
    "After a year without a cure they grow into Large Skin Tumors.",
    cure(REGENERATE),
  ],
  BLISTERS,
  FIRST_DEGREE_BURNS,
  MINOR_NAUSEA,
]);
