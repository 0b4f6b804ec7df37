import { BUSINESS_RULES } from "./business/rules";
import { CAMP_RULES } from "./camp/rules";
import { CHASES_RULES } from "./chases/rules";
import { CRAFTS_RULES } from "./crafts/rules";
import { DOWNTIME_RULES } from "./downtime/rules";
import { HAZARDS_RULES } from "./hazards/rules";
import { JOURNEY_RULES } from "./journey/rules";
import { LORE_RULES } from "./lore/rules";
import { MARKET_RULES } from "./market/rules";
import { PARTY_RULES } from "./party/rules";
import { PASTIMES_RULES } from "./pastimes/rules";

const CHAPTERS = [
  PARTY_RULES,
  JOURNEY_RULES,
  CAMP_RULES,
  HAZARDS_RULES,
  MARKET_RULES,
  DOWNTIME_RULES,
  BUSINESS_RULES,
  CHASES_RULES,
  CRAFTS_RULES,
  PASTIMES_RULES,
  LORE_RULES,
];

export const WORLD_RULES = CHAPTERS.flatMap(({ book }) => book);
export const COMPANION_RULES = CHAPTERS.flatMap(({ companion }) => companion);
