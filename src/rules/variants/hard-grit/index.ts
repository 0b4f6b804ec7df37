import type { Variant } from "../variant";

export const HARD_GRIT: Variant = { rules: [], actions: [], steps: [], preset: {} };
