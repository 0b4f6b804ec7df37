import { spellCritical, weaponCritical } from "./fortune/criticals";
import { spellFumble, weaponFumble } from "./fortune/fumbles";
import type { FortuneRow, FortuneTableKey } from "./types";

export const FORTUNE_TABLES: Record<FortuneTableKey, readonly FortuneRow[]> = {
  weaponCritical,
  weaponFumble,
  spellCritical,
  spellFumble,
};
