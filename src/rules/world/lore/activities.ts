import type { Activity } from "../activity";

export const LORE_ACTIVITIES: readonly Activity[] = [];
