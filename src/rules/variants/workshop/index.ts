import type { Variant } from "../variant";

export const WORKSHOP: Variant = { rules: [], actions: [], steps: [], preset: {} };
