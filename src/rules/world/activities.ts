import type { Activity } from "./activity";
import { BUSINESS_ACTIVITIES } from "./business/activities";
import { CAMP_ACTIVITIES } from "./camp/activities";
import { CRAFTS_ACTIVITIES } from "./crafts/activities";
import { DOWNTIME_ACTIVITIES } from "./downtime/activities";
import { MARKET_ACTIVITIES } from "./market/activities";
import { PASTIMES_ACTIVITIES } from "./pastimes/activities";

export const ACTIVITIES: readonly Activity[] = [
  ...CAMP_ACTIVITIES,
  ...MARKET_ACTIVITIES,
  ...DOWNTIME_ACTIVITIES,
  ...BUSINESS_ACTIVITIES,

  ...CRAFTS_ACTIVITIES,
  ...PASTIMES_ACTIVITIES,
];
