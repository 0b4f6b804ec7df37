import type { Activity } from "../activity";

export const CAMP_ACTIVITIES: readonly Activity[] = [];
