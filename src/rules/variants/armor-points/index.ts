import type { Variant } from "../variant";

export const ARMOR_POINTS: Variant = { rules: [], actions: [], steps: [], preset: {} };
