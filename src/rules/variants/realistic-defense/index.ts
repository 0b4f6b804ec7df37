import type { Variant } from "../variant";

export const REALISTIC_DEFENSE: Variant = { rules: [], actions: [], steps: [], preset: {} };
