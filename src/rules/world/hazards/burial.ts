import { type Due, liveUntil, MINUTE, ROUND } from "../../core/clock";
import { endConditions, isImmune, mark } from "../../core/conditions";
import { chokeTurn } from "../../core/holds";
import { abilityModifier, type Creature, condition, isFelled } from "../../creature";
import type { Play } from "../../engine/play";
import { t } from "../../text";

const BURIED = "buried";

/** In seconds. */
const breathOf = (creature: Creature): number => Math.max(MINUTE / 2, (1 + abilityModifier(creature, "con")) * MINUTE);

const needsAir = (creature: Creature) =>
  !["undead", "construct"].includes(creature.system.details.type.value) && !isImmune(creature, "suffocating");

/** The mark keeps the DC in `count`, and the checks still needed in `item`. */
export function bury(play: Play, creature: Creature, dc: number, checks: number): void {
  const earlier = condition(creature, BURIED);
  if (earlier)
    play.patch(creature, "conditions", earlier, { item: String(Number(earlier.item) + checks) }, "condition");
  else mark(play, creature, BURIED, { count: dc, item: String(checks) });
  const detail = needsAir(creature) ? t("hazard.breath", { rounds: breathOf(creature) / ROUND }) : undefined;
  const text = t("hazard.toDig", { count: Number(condition(creature, BURIED)?.item), dc });
  play.log?.say(creature, text, "warning", { detail, offer: BURIED, veiled: t("status.buried") });
}

/** Its breath runs out. From then on a fight's turns count its last rounds, or else the clock does. */
export function airClock(creature: Creature): Due[] {
  const buried = condition(creature, BURIED);
  if (!buried || !needsAir(creature)) return [];
  const choking = condition(creature, "suffocating");
  if (!choking) {
    const run = (play: Play) => {
      play.use(buried);
      play.addCondition(creature, "suffocating", "suffocation", { source: BURIED });
      play.log?.say(creature, t("hazard.outOfAir"), "grave");
    };
    return [{ at: buried.since + breathOf(creature), run }];
  }
  if (creature.inCombat || isFelled(creature)) return [];
  return [
    { at: choking.since + (choking.count + 1) * ROUND, run: (play) => chokeTurn.run(play, { actor: creature.id }) },
  ];
}

/** Outside a fight no clock runs while somebody digs, so each try takes a round off the air. */
export function useUpAir(play: Play, creature: Creature): void {
  for (const entry of creature.system.conditions.filter(({ key }) => key === BURIED || key === "suffocating"))
    play.tick(creature, entry, { since: entry.since - ROUND });
  liveUntil(play, creature, play.stage.now);
}

export function breatheIfFree(play: Play, creature: Creature): void {
  if (!condition(creature, BURIED))
    endConditions(play, creature, ({ key, source }) => key === "suffocating" && source === BURIED);
}
