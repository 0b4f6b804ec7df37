import { condition, has, isDead } from "../creature";
import type { RuleModule } from "../ruleset";
import { conditionArmor } from "./armor-class";
import { BASIC_TRAITS, weaponTraits } from "./basic-traits";
import { syncBody } from "./body";
import { dropLostConcentration, testConcentration } from "./concentration";
import {
  conditionClocks,
  conditionModifiers,
  conditionsOf,
  endConditions,
  endWithTheTurns,
  exhaustionModifiers,
  scheduleTick,
} from "./conditions";
import { resistances } from "./damage";
import { callDeathSave, owedDeathSave, stableClock } from "./dying";
import { collapseIfSpent } from "./exhaustion";
import { hitPoints } from "./hit-points";
import { chokeTurn, dropLostHolds, dropStrayHolds } from "./holds";
import { conditionSlowing } from "./speed";
import { plainArmor } from "./worn-armor";

/** The rules that are always on, plugged in like any other. */
export const core: RuleModule & Required<Pick<RuleModule, "defense" | "vitality">> = {
  id: "core",
  default: true,
  defense: plainArmor,
  vitality: hitPoints,
  traits: BASIC_TRAITS,
  on: {
    attackTraits: weaponTraits,
    armorClass: conditionArmor,
    slowing: conditionSlowing,
    afterDamage(play, creature, { amount }) {
      endConditions(play, creature, ({ key, source }) => key === "unconscious" && source === "asleep");
      dropLostHolds(play, creature);
      testConcentration(play, creature, amount);
    },
    rollModifiers(context, into) {
      conditionModifiers(context, into);
      exhaustionModifiers(context, into);
    },
    damageStage: resistances,
    turnStart(play, creature) {
      scheduleTick(play, creature, "turnStart");
      if (has(creature, "dying")) play.next(callDeathSave, { actor: creature.id });
      if (has(creature, "suffocating")) play.next(chokeTurn, { actor: creature.id });
    },
    turnEnd(play, creature, own) {
      if (own) scheduleTick(play, creature, "turnEnd");
    },
    catchUp(play, creature) {
      if (condition(creature, "dying")?.due) play.next(owedDeathSave, { actor: creature.id });
    },
    nextDue: (creature) => [...stableClock(creature), ...conditionClocks(creature)],
    settle(play, creature) {
      endWithTheTurns(play, creature);
      dropLostHolds(play, creature);
      dropStrayHolds(play, creature);
      syncBody(play, creature);
      collapseIfSpent(play, creature);
      dropLostConcentration(play, creature);
      if (!play.rules.tuning.awakeWhileDying)
        endConditions(play, creature, ({ key }) => key === "clinging" || key === "fading");
    },
    statuses(creature) {
      const atDeathsDoor = isDead(creature) ? [] : ["dying", "stable"].filter((key) => has(creature, key));
      const own = conditionsOf({ ...creature, statuses: [] });
      return [...own, ...atDeathsDoor, ...(creature.system.attributes.exhaustion > 0 ? ["exhausted"] : [])];
    },
  },
};
