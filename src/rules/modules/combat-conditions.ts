import { gainExhaustion, gainSoftExhaustion } from "../core/exhaustion";
import { type Creature, type CreatureData, has, isDead } from "../creature";
import type { Play } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { isObject } from "../siege/data";
import { t } from "../text";

export type Health = "unhurt" | "bruised" | "bloodied" | "beaten";

export function healthAt({ value, max }: Pick<CreatureData["attributes"]["hp"], "value" | "max">): Health {
  if (value * 4 < max) return "beaten";
  if (value * 2 <= max) return "bloodied";
  return value < max ? "bruised" : "unhurt";
}

/** The state that a loss from `before` hit points has brought it to, where that is news. */
export function healthFallenTo({ system }: Creature, before: number): Health | undefined {
  const { hp } = system.attributes;
  const health = healthAt(hp);
  return health === "bruised" || health === healthAt({ value: before, max: hp.max }) ? undefined : health;
}

const SOFT_EXHAUSTION = 2;

/** Only the first time in a combat counts. A count of 1 marks a level of exhaustion that waits for its end. */
function noteBeaten(play: Play, creature: Creature): void {
  if (!creature.inCombat || has(creature, "wasBeaten")) return;
  const count = creature.system.attributes.exhaustion <= SOFT_EXHAUSTION ? 1 : 0;
  play.addCondition(creature, "wasBeaten", "beaten", { count });
}

export const combatConditions: RuleModule = {
  id: "combat-conditions",
  default: true,
  on: {
    hitPointsLost(play, creature, before) {
      const health = healthFallenTo(creature, before);
      if (!health || isObject(creature)) return;
      if (creature.system.attributes.hp.value > 0) play.log?.say(creature, t(`status.${health}`), "bad");
      if (health === "beaten") noteBeaten(play, creature);
    },
    survivedDrop: (play, creature) => gainExhaustion(play, creature, "dropped"),
    combatEnd(play, creature) {
      const tired = creature.system.conditions.some(({ key, count }) => key === "wasBeaten" && count > 0);
      play.removeCondition(creature, "wasBeaten", "combatEnd");
      if (tired && !isDead(creature)) gainSoftExhaustion(play, creature, "beaten");
    },
    statuses(creature) {
      const health = healthAt(creature.system.attributes.hp);
      if (health === "beaten") return ["bloodied", "beaten"];
      return health === "bloodied" ? ["bloodied"] : [];
    },
  },
};
