import type { Action } from "../engine/action";
import type { RuleModule } from "../ruleset";
import { contacts, makeContact, rollBond, settleFavor, socialize } from "./contacts";
import { personalityCheck, personalityProfile } from "./personality";
import { routineChecks } from "./routine";
import { toolChecks } from "./tool-training";
import { learnSubskill, subskillTraining, trainingForExperience, trainSubskill } from "./training";

export const PERSONA_RULES: readonly RuleModule[] = [
  subskillTraining,
  trainingForExperience,
  routineChecks,
  toolChecks,
  personalityProfile,
  contacts,
];
export const PERSONA_ACTIONS = [
  trainSubskill,
  learnSubskill,
  personalityCheck,
  makeContact,
  rollBond,
  settleFavor,
  socialize,
] as Action[];
