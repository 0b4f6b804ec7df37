import { type Creature, has } from "../creature";
import type { Play } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { t } from "../text";

/** "clinging" can crawl and strike once, "fading" is awake but helpless to act, and neither is out cold. */
function stateOf(creature: Creature): "clinging" | "fading" | undefined {
  const { success, failure } = creature.system.attributes.death;
  if (!has(creature, "dying") || failure > success) return undefined;
  if (failure === 0) return "clinging";
  // On a tie it stays as it was.
  return success > failure || has(creature, "clinging") || has(creature, "fading") ? "fading" : undefined;
}

function follow(play: Play, creature: Creature): void {
  // The tally is cleared once it is stable, and it stays as it then was.
  if (has(creature, "stable")) return;
  const state = stateOf(creature);
  if (state ? has(creature, state) : !has(creature, "clinging") && !has(creature, "fading")) return;
  for (const key of ["clinging", "fading"]) play.expireCondition(creature, key);
  if (state) play.addCondition(creature, state, "deathSave");
  if (has(creature, "dying"))
    play.log?.say(creature, t(`status.${state ?? "unconscious"}`), "grave", state && { detail: t(`mark.${state}`) });
}

export const onDeathsDoor: RuleModule = {
  id: "on-deaths-door",
  default: false,
  tuning: { awakeWhileDying: true },
  on: { dyingChanged: follow, settle: follow },
};
