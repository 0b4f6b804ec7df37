import { knit, knitsEvery } from "../../boons/knitting";
import { HOUR } from "../../core/clock";
import { criticalDamageOf, mend } from "./body";

/** A Ring of Regeneration goes on below 1 hit point, a point an hour. */
export const ringClock = knitsEvery(HOUR, "down", (play, creature) => {
  if (criticalDamageOf(creature) === 0) return knit(play, creature, 1);
  mend(play, creature, 1, "healing");
  return true;
});
