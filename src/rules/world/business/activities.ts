import type { Activity } from "../activity";

export const BUSINESS_ACTIVITIES: readonly Activity[] = [];
