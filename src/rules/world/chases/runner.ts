import { conditionThat } from "../../core/conditions";
import { speedOf } from "../../core/speed";
import type { Creature } from "../../creature";
import type { Ruleset } from "../../ruleset";
import { type Explained, explained, t } from "../../text";
import { tally } from "./tally";

export const SCALES = [1, 2, 4] as const;
export const FASTEST = 1000;

/** Its own, or that which the GM has given it for a mount or for wings. What holds it still does so either way. */
export function runningSpeed(runner: Creature, rules: Ruleset): Explained {
  const own = speedOf(runner, rules);
  const given = tally(runner, "speed");
  const isHeld = runner.system.attributes.movement.walk > 0 && own.total === 0;
  if (conditionThat(runner, "incapacitates")) return explained([{ label: t("status.incapacitated"), value: 0 }]);
  return given === 0 || isHeld ? own : explained([{ label: t("chase.givenSpeed"), value: given }]);
}
