import type { Variant } from "../variant";

export const OLD_SCHOOL: Variant = { rules: [], actions: [], steps: [], preset: {} };
