import type { Activity } from "../activity";

export const CRAFTS_ACTIVITIES: readonly Activity[] = [];
