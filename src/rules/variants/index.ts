import { ARMOR_POINTS } from "./armor-points/index";
import { BODY_GRIT } from "./body-grit/index";
import { CRITICAL_DAMAGE } from "./critical-damage/index";
import { HARD_GRIT } from "./hard-grit/index";
import { OLD_SCHOOL } from "./old-school/index";
import { REALISTIC_DEFENSE } from "./realistic-defense/index";
import type { Variant } from "./variant";
import { VIGOR } from "./vigor/index";
import { WORKSHOP } from "./workshop/index";

/** By the id of its preset, which also names its group in the rules window. */
const RULE_SETS: Record<string, readonly Variant[]> = {
  "hard-grit": [HARD_GRIT, REALISTIC_DEFENSE, VIGOR],
  "hit-locations": [ARMOR_POINTS, CRITICAL_DAMAGE],
  workshop: [WORKSHOP],
  "old-school": [BODY_GRIT, OLD_SCHOOL],
};

export const VARIANTS = Object.values(RULE_SETS).flat();

export function byRuleSet<T>(combine: (variants: readonly Variant[]) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(RULE_SETS).map(([id, variants]) => [id, combine(variants)]));
}
