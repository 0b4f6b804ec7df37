import type { Hit } from "../core/damage";
import { why } from "../core/moves";
import { type Creature, condition, has } from "../creature";
import type { Play, Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { type Part, t } from "../text";
import type { DamageType } from "../vocabulary";
import { hordeShelter, swarming } from "./attacks";
import { syncCommand } from "./command";
import { isCrowd, isHorde, isSwarm } from "./crowd";
import {
  breakOut,
  followCovered,
  noteFightingBack,
  offerBreakOut,
  releaseAll,
  resistCrowd,
  reviewGrips,
  reviewProtection,
} from "./grips";
import { HORDE_MOVES, SWARM_MOVES } from "./moves";
import { crowdPowerRefusal, crowdPowerUsed } from "./powers";
import { offerSurvivors, rollSurvivors, tieToHorde } from "./survivors";

const hemmedIn = (creature: Creature) =>
  has(creature, "surrounded") ? why("unable", { status: t("status.surrounded") }) : undefined;

/** No area covers all of a spread horde, so the doubling is taken back. */
function thinlySpread(creature: Creature, type: DamageType, amount: number, { facts }: Hit): Part[] {
  const isDoubled = facts?.includes("wide") && facts.includes("area") && amount > 0 && has(creature, "spread");
  return isDoubled && !creature.system.traits.dv.value.includes(type)
    ? [{ label: t("status.spread"), value: -Math.floor(amount / 2) }]
    : [];
}

function reviewCrowd(play: Play, crowd: Creature): void {
  const { value, temp } = crowd.system.attributes.hp;
  const routed = condition(crowd, "routed");
  if (value <= 0) releaseAll(play, crowd);
  else if (routed) play.expire(crowd, routed);
  if (isHorde(crowd)) reviewProtection(play, crowd);
  else if (temp > 0) {
    play.add(crowd, "temp", -temp, "healing");
    play.log?.say(crowd, t("crowd.noTemporary"));
  }
}

const hordes: RuleModule = {
  id: "hordes",
  default: true,
  traits: { hordeShelter, swarming },
  moves: { ...HORDE_MOVES, ...SWARM_MOVES },
  on: {
    attackTraits({ attacker, weapon }, into) {
      into.push({ key: "hordeShelter", value: "" });
      if (isSwarm(attacker) && !weapon.spell) into.push({ key: "swarming", value: "" });
    },
    forbidsPower: crowdPowerRefusal,
    powerUsed: crowdPowerUsed,
    forbidsDash: hemmedIn,
    forbidsMove: ({ actor, order }) => (order.move === "disengage" ? hemmedIn(actor) : undefined),
    damageStage: thinlySpread,
    conditionGained(play, creature, key) {
      if (key === "disengaged") play.removeCondition(creature, "protected", "released");
      return false;
    },
    beforeAction(play, creature) {
      tieToHorde(play, creature);
      return true;
    },
    afterDamage(play, creature, blow) {
      tieToHorde(play, creature);
      if (!isCrowd(creature)) return;
      reviewCrowd(play, creature);
      noteFightingBack(play, creature, blow);
      const { attributes, crowd } = creature.system;
      if (play.log && attributes.hp.value <= 0 && crowd.member !== "")
        play.next(offerSurvivors, { actor: creature.id, damage: blow.amount });
    },
    turnEnd: offerBreakOut,
    settle(play, creature) {
      reviewGrips(play, creature);
      syncCommand(play, creature);
      if (isCrowd(creature)) reviewCrowd(play, creature);
    },
  },
};

export const HORDES_RULES: readonly RuleModule[] = [hordes];
export const HORDES_STEPS = [resistCrowd, breakOut, followCovered, offerSurvivors, rollSurvivors] as Procedure[];
