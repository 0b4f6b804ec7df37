import { itemKey } from "../../catalog";
import { rollTest, sayOutcome } from "../../core/check";
import { endConditions, mark } from "../../core/conditions";
import { skillContext } from "../../core/contest";
import { dropLostHolds } from "../../core/holds";
import { fallProne } from "../../core/life";
import { type Move, why } from "../../core/moves";
import type { Condition, Creature } from "../../creature";
import { succeeds } from "../../dice/margin";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { t } from "../../text";

const isSleep = ({ key, source }: Condition) => key === "unconscious" && source === "asleep";
const ASLEEP = t("status.asleep");

export function fallAsleep(play: Play, creature: Creature): void {
  mark(play, creature, "unconscious", { source: "asleep" }, ASLEEP);
  if (creature.system.conditions.some(isSleep)) fallProne(play, creature);
  dropLostHolds(play, creature);
}

function depthOfSleep({ items }: Creature, variant: string): Edge[] {
  if (variant === "shaking") return [{ label: t("oldSchool.rousing.shaking"), sign: 1 }];
  const isLight = items.some((item) => item.type === "feature" && ["trance", "alert"].includes(itemKey(item)));
  return isLight ? [] : [{ label: ASLEEP, sign: -1 }];
}

export const rouse: Move = {
  costs: ({ variant }) => (variant === "shaking" ? ["action"] : []),
  target: "other",
  variants: () => ["shaking", "noise"],
  variantGroup: "oldSchool.rousing",
  amount: () => ({ min: 1, max: 100, initial: 10 }),
  forbids: ({ target }) => (target.system.conditions.some(isSleep) ? undefined : why("notAsleep")),
  run(play, { target, variant, amount }) {
    const context = skillContext(target, ["prc"]);
    const roll = rollTest(play, context, { edges: depthOfSleep(target, variant) });
    sayOutcome(play, context, t("skill.prc"), roll, amount);
    if (succeeds(roll, amount)) endConditions(play, target, isSleep);
  },
};
