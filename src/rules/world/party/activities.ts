import type { Activity } from "../activity";

export const PARTY_ACTIVITIES: readonly Activity[] = [];
