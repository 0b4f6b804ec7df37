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
import { hindrances } from "./old-school/hindrances";
import { quickRules } from "./old-school/quick-rules";
import { sizeScaling } from "./old-school/size";
import { winded } from "./old-school/winded";
import { realisticFigures } from "./realistic-defense/figures";
import { VIGOR } from "./vigor/index";

export const VARIANT_FIGURE_RULES: readonly RuleModule[] = [
  ...[HARD_GRIT, VIGOR, ARMOR_POINTS].flatMap(({ rules }) => rules),
  reducedHitPoints,
  criticalDamage,
  objectArmorPoints,
  objects,
  bodyGrit,
  oldSchoolBleeding,
  medicalAid,
  resurrection,
  hindrances,
  realisticFigures,
  winded,
  sizeScaling,
  quickRules,
];
