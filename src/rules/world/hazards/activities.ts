import type { Activity } from "../activity";

export const HAZARDS_ACTIVITIES: readonly Activity[] = [];
