import type { Activity } from "../activity";

export const CHASES_ACTIVITIES: readonly Activity[] = [];
