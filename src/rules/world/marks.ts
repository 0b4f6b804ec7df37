import { BUSINESS_MARKS } from "./business/marks";
import { CAMP_MARKS } from "./camp/marks";
import { CHASES_MARKS } from "./chases/marks";
import { CRAFTS_MARKS } from "./crafts/marks";
import { DOWNTIME_MARKS } from "./downtime/marks";
import { HAZARDS_MARKS } from "./hazards/marks";
import { LORE_MARKS } from "./lore/marks";
import { PARTY_MARKS } from "./party/marks";

export const WORLD_MARKS = {
  occupied: {},
  ...PARTY_MARKS,
  ...CAMP_MARKS,
  ...HAZARDS_MARKS,
  ...DOWNTIME_MARKS,
  ...BUSINESS_MARKS,
  ...CHASES_MARKS,
  ...CRAFTS_MARKS,
  ...LORE_MARKS,
} as const;
