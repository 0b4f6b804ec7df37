import type { Activity } from "../activity";

export const DOWNTIME_ACTIVITIES: readonly Activity[] = [];
