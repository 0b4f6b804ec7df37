import type { Variant } from "../variant";

export const VIGOR: Variant = { rules: [], actions: [], steps: [], preset: {} };
