import type { Variant } from "../variant";

export const BODY_GRIT: Variant = { rules: [], actions: [], steps: [], preset: {} };
