import * as v from "valibot";
import type { RuleChoices } from "../choices";
import { type Creature, isDead } from "../creature";
import { wholeNumber } from "../engine/action";
import type { Masteries } from "../ruleset";
import { Refusal } from "../text";

export const TACTICS = ["focus", "spread"] as const;
const USUAL_FIGHTS = 10_000;
export const MAX_FIGHTS = 1_000_000;
export const MAX_FIGHTERS = 200;

export const settingsSchema = v.object({
  fights: v.optional(wholeNumber(1, MAX_FIGHTS), USUAL_FIGHTS),
  seed: v.optional(wholeNumber(0, 2 ** 31 - 1), 1),
  /** Focus: everybody strikes the same foe until it falls. Spread: each blow goes to any foe. */
  partyTactic: v.optional(v.picklist(TACTICS), "focus"),
  foeTactic: v.optional(v.picklist(TACTICS), "spread"),
});
export type ForecastSettings = v.InferOutput<typeof settingsSchema>;

/** Plain data, so that it can be posted to a worker. A creature may be listed more than once. */
export interface Encounter extends ForecastSettings {
  party: Creature[];
  foes: Creature[];
  choices: RuleChoices;
  masteries: Masteries;
  /** World time, against which the creatures' timed conditions run. */
  now: number;
}

export function checkSides({ party, foes }: Pick<Encounter, "party" | "foes">): void {
  if (party.length + foes.length > MAX_FIGHTERS) throw new Refusal("forecast.crowded", { limit: MAX_FIGHTERS });
  if (party.every(isDead)) throw new Refusal("forecast.noParty");
  if (foes.every(isDead)) throw new Refusal("forecast.noFoes");
}
