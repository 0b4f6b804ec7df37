import { ROUND } from "../core/clock";
import { endConditions, mark } from "../core/conditions";
import { type Hit, takeDamage } from "../core/damage";
import { damageAfterSave, rollSave } from "../core/damage-save";
import { condition, isDead } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { WIDE } from "../powers/working";
import { t } from "../text";
import { isObject, type SiegeDamage } from "./data";
import { ORDINARY_TYPE } from "./tables";

interface Impact {
  actor: string;
  type: SiegeDamage;
  amount: number;
  source: string;
  dc: number;
  isNear: boolean;
  isShrapnel: boolean;
  /** Of the impact area, in feet. */
  radius?: number;
  /** The rounds that it sets its victim burning for. */
  burns: number;
}

/** Riders on a hit, beside its siege type, for the injury table to read. */
export const STOOD = "siegeStood";
export const FIERY = "siegeFiery";

export const catchFire: Procedure<{ actor: string; rounds: number }> = {
  kind: "siegeCatchFire",
  run(play, { actor, rounds }) {
    const creature = play.creature(actor);
    if (isDead(creature)) return;
    play.removeCondition(creature, "siegeBurning", "siege");
    // The clock puts out one that has no turns, and leaves the others time for their last.
    mark(play, creature, "siegeBurning", { count: rounds, endsAt: play.stage.now + (rounds + 1) * ROUND });
  },
};

export const burn: Procedure<{ actor: string }> = {
  kind: "siegeBurn",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const fire = condition(creature, "siegeBurning");
    if (!fire) return;
    const label = t("status.siegeBurning");
    const value = play.rollTotal({ key: "burn", actor, label, count: 1, faces: 6 });
    play.log?.say(creature, label, "bad", { total: value });
    play.use(fire);
    if (fire.count > 1) play.patch(creature, "conditions", fire, { count: fire.count - 1 }, "turn");
    else endConditions(play, creature, (entry) => entry === fire);
    play.next(takeDamage, { actor, damage: [{ type: "fire", value }], source: "" });
  },
};

/** Returns whether any of it lands. */
function strike(
  play: Play,
  { actor, type, amount, source, dc, isNear, isShrapnel, burns, radius = 0 }: Impact,
): boolean {
  const creature = play.creature(actor);
  const reach = [...(radius > 0 ? ["area"] : []), ...(radius >= WIDE.sphere ? ["wide"] : [])];
  const hit: Hit = {
    actor,
    source,
    damage: [{ type: ORDINARY_TYPE[type], value: amount }],
    facts: [type, ...reach],
    riders: [type, ...(creature.system.attributes.hp.value > 0 ? [STOOD] : []), ...(burns > 0 ? [FIERY] : [])],
  };
  if (isObject(creature) || type === "impaling" || isDead(creature)) {
    play.next(takeDamage, isNear ? { ...hit, halvedBy: t("siege.nearMiss") } : hit);
    return true;
  }
  if (isNear && type === "crushing") {
    play.log?.say(creature, t("damage.none"), "good");
    return false;
  }
  const save = { ability: "dex", dc } as const;
  const onSave = !isNear && (isShrapnel || type === "explosive") ? "half" : "none";
  const saved = rollSave(play, creature, save, undefined, [ORDINARY_TYPE[type], ...reach]);
  damageAfterSave(play, hit, save, onSave, saved);
  return !saved;
}

export const siegeImpact: Procedure<Impact> = {
  kind: "siegeImpact",
  run(play, impact) {
    if (strike(play, impact) && impact.burns > 0) play.next(catchFire, { actor: impact.actor, rounds: impact.burns });
  },
};
