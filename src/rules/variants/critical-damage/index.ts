import type { Variant } from "../variant";

export const CRITICAL_DAMAGE: Variant = { rules: [], actions: [], steps: [], preset: {} };
