import type { Variant } from "../variant";
import { oldSchoolBleeding } from "./bleeding";
import { divineIntervention } from "./intervention";
import { medicalAid } from "./medical-aid";
import { rests } from "./rests";
import { resurrection } from "./resurrection";
import { bodyGrit } from "./vitality";

const rules = [bodyGrit, oldSchoolBleeding, medicalAid, rests, divineIntervention, resurrection];

export const BODY_GRIT: Variant = {
  rules,
  actions: [],
  steps: [],
  preset: Object.fromEntries(rules.map(({ id }) => [id, true])),
};
