import type { Procedure } from "../../engine/play";
import type { Variant } from "../variant";
import { comingRound, criticalRound, loseBlood } from "./blood-loss";
import { damageStates } from "./damage-states";
import { reducedHitPoints } from "./hit-points";
import { criticalDamage } from "./module";
import { objectArmorPoints, objects } from "./objects";

const BOOK = [reducedHitPoints, criticalDamage, damageStates, objectArmorPoints];

export const CRITICAL_DAMAGE: Variant = {
  rules: [...BOOK, objects],
  actions: [],
  steps: [loseBlood, comingRound, criticalRound] as Procedure[],
  preset: { ...Object.fromEntries(BOOK.map(({ id }) => [id, true])), "healers-kit-dependency": true },
};
