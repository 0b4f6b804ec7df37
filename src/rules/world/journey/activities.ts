import type { Activity } from "../activity";

export const JOURNEY_ACTIVITIES: readonly Activity[] = [];
