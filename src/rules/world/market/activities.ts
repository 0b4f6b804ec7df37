import type { Activity } from "../activity";

export const MARKET_ACTIVITIES: readonly Activity[] = [];
