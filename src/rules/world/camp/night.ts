import { hitDiceCount } from "../../core/body";
import { type Rest, termsOf } from "../../core/rest";
import { type Creature, condition, has } from "../../creature";
import type { Play } from "../../engine/play";
import { regainedOvernight } from "../../modules/rest/hit-dice";
import { NO_SLOTS } from "../../powers/recovery";
import { t } from "../../text";

/** A rest takes up the marks that the evening left, so that each counts once, whoever runs the rest. */
export function bedDown(play: Play, creature: Creature, rest: Rest): void {
  const takes = (key: string) => {
    const entry = condition(creature, key);
    if (entry) play.expire(creature, entry);
    return entry !== undefined && (entry.endsAt ?? Infinity) > play.stage.now;
  };
  if (rest.kind !== "breather" && has(creature, "woundsDressed")) rest.bestDice = t("status.woundsDressed");
  if (!termsOf(play.rules, rest.kind).needsSleep) return;
  const quarter = Math.floor(hitDiceCount(creature) / 4);
  if (takes("roughCamp")) {
    rest.unrefreshing = t("camp.sleptRough");
    if (rest.kind === "long") rest.extraDice = quarter - regainedOvernight(creature);
  }
  if (takes("heartyMeal")) rest.extraDice = (rest.extraDice ?? 0) + Math.max(1, quarter);
  if (takes("unstudied")) rest.notes.add(NO_SLOTS);
}

/** A dressing stays on through the rest, for the saves that are made in it. */
export function takeOffDressing(play: Play, creature: Creature, { kind }: Rest): void {
  const dressing = condition(creature, "woundsDressed");
  if (dressing && kind !== "breather") play.expire(creature, dressing);
}
