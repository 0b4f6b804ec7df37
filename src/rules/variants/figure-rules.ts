import type { RuleModule } from "../ruleset";
import { ARMOR_POINTS } from "./armor-points/index";
import { oldSchoolBleeding } from "./body-grit/bleeding";
import { medicalAid } from "./body-grit/medical-aid";
import { resurrection } from "./body-grit/resurrection";
import { bodyGrit } from "./body-grit/vitality";
import { reducedHitPoints } from "./critical-damage/hit-points";
import { criticalDamage } from "./critical-damage/module";
import { objectArmorPoints, objects } from "./critical-damage/objects";
import { HARD_GRIT } from "./hard-grit/index";
import { conditions } from "./old-school/conditions";
import { quickRules } from "./old-school/quick-rules";
import { sizeScaling } from "./old-school/size";
import { winded } from "./old-school/winded";
import { REALISTIC_DEFENSE } from "./realistic-defense/index";
import { VIGOR } from "./vigor/index";

export const VARIANT_FIGURE_RULES: readonly RuleModule[] = [
  ...[HARD_GRIT, REALISTIC_DEFENSE, VIGOR, ARMOR_POINTS].flatMap(({ rules }) => rules),
  reducedHitPoints,
  criticalDamage,
  objectArmorPoints,
  objects,
  bodyGrit,
  oldSchoolBleeding,
  medicalAid,
  resurrection,
  conditions,
  winded,
  sizeScaling,
  quickRules,
];
