import type { Procedure } from "../../engine/play";
import type { Variant } from "../variant";
import { aftermath } from "./aftermath";
import { concentration } from "./concentration";
import { conditions, slowTurn } from "./conditions";
import { emphasis } from "./emphasis";
import { falling } from "./falling";
import { quickRules } from "./quick-rules";
import { sizeScaling } from "./size";
import { takedown } from "./takedown";
import { countBreath, saveBreath, winded } from "./winded";

const rules = [conditions, winded, aftermath, falling, takedown, sizeScaling, concentration, quickRules, emphasis];

export const OLD_SCHOOL: Variant = {
  rules,
  actions: [],
  steps: [slowTurn, countBreath, saveBreath] as Procedure[],
  preset: Object.fromEntries(rules.map(({ id }) => [id, true])),
};
