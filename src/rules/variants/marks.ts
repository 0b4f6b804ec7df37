import { ARMOR_POINTS_MARKS } from "./armor-points/marks";
import { CRITICAL_DAMAGE_MARKS } from "./critical-damage/marks";
import { HARD_GRIT_MARKS } from "./hard-grit/marks";
import { OLD_SCHOOL_MARKS } from "./old-school/marks";
import { VIGOR_MARKS } from "./vigor/marks";
import { WORKSHOP_MARKS } from "./workshop/marks";

/** Apart from index.ts, as the list of marks is needed before any rule is. */
export const VARIANT_MARKS = {
  ...HARD_GRIT_MARKS,
  ...VIGOR_MARKS,
  ...ARMOR_POINTS_MARKS,
  ...CRITICAL_DAMAGE_MARKS,
  ...WORKSHOP_MARKS,
  ...OLD_SCHOOL_MARKS,
} as const;
