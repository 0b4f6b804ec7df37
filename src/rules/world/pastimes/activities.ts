import type { Activity } from "../activity";

export const PASTIMES_ACTIVITIES: readonly Activity[] = [];
