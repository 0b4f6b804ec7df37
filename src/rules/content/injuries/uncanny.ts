import {
  ANY_HEALING,
  CONCUSSED,
  cure,
  DULLED_MIND,
  DULLED_WITS,
  GREATER_HEALING,
  HARMLESS,
  hindered,
  pain,
  REGENERATE,
  rest,
  STUNNED_BY_SHOCKS,
  TENDER,
  time,
} from "./phrases";
import { BRAIN_INJURY, SEVERE_HEADACHES } from "./shared";
import { injuryTable } from "./table";

function madness(kind: string): string {
  return `Its form is rolled on fifth edition's ${kind} madness table.`;
}

const PASSES = cure("healing magic of at least 2nd level", time("twice the usual time"));

export const force = injuryTable("force", [
  [
    "Brain Injury",
    "head",
    "Raw magic keeps bleeding into what you see and hear.",
    DULLED_MIND,
    STUNNED_BY_SHOCKS,
    cure(REGENERATE),
  ],
  [
    "Neuroregressive Ataxia",
    "whole",
    "Your limbs are numb and weak, and now and then act without you.",
    "Checks and saves with Strength or Dexterity are at disadvantage.",
    cure(REGENERATE),
  ],
  [
    "Neurodegenerative Disorder",
    "arms",
    "Your hands twitch and clench.",
    "Dexterity checks to handle objects are at disadvantage, and anything fragile in your grip breaks unless you pass a Dexterity save.",
    cure(REGENERATE),
  ],
  [
    "Sleep Disruption",
    "head",
    "Sleep comes only while you have exhaustion, and brings nightmares and paralysis with it.",
    DULLED_WITS,
    STUNNED_BY_SHOCKS,
    cure(REGENERATE),
  ],
  ["Internal Injury", "torso", "Something seems to stir under your ribs.", pain(15), cure(GREATER_HEALING, rest(10))],
  [
    "Major Concussion",
    "head",
    "You are often dizzy, and colors, smells and tastes have faded.",
    CONCUSSED,
    cure(GREATER_HEALING, time("4 weeks")),
  ],
  [
    "Minor Concussion",
    "head",
    "You are sometimes dizzy, and smells and tastes have faded.",
    hindered("Intelligence"),
    "A second one becomes a Major Concussion.",
    cure(ANY_HEALING, time("2 weeks")),
  ],
  ["Severe Bruising", "whole", "The bruised skin is numb to the touch.", TENDER, cure(ANY_HEALING, time("2 weeks"))],
  [
    "Phantom Pain",
    "whole",
    "Some part of you is numb, yet aches.",
    HARMLESS,
    cure(ANY_HEALING),
    "A trace may remain until you finish a long rest.",
  ],
]);

export const psychic = injuryTable("psychic", [
  BRAIN_INJURY,
  ["Indefinite Madness", "head", madness("indefinite"), cure("healing magic of at least 5th level")],
  SEVERE_HEADACHES,
  [
    "Phobia",
    "head",
    "The GM picks something from the scene of your injury for you to dread.",
    "Facing it puts every check and save at disadvantage.",
    cure(REGENERATE),
  ],
  ["Long-Term Madness", "head", madness("long-term"), PASSES],
  ["Short-Term Madness", "head", madness("short-term"), PASSES],
  [
    "Weak Persona",
    "head",
    "You are no longer sure who you are.",
    hindered("Charisma"),
    cure(REGENERATE, time("4 weeks")),
  ],
  ["Minor Headaches", "head", hindered("Wisdom"), cure(ANY_HEALING, time("2 weeks"))],
  ["Inappropriate Volume", "head", "Your whispers come out as shouts, and your shouts as whispers.", cure(ANY_HEALING)],
]);
