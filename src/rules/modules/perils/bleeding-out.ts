import { dueConditions, MINUTE } from "../../core/clock";
import { endConditions, mark } from "../../core/conditions";
import { gainExhaustion } from "../../core/exhaustion";
import { loseHitPoints } from "../../core/hit-points";
import { dropToZero, reportTrauma } from "../../core/life";
import { type Move, why } from "../../core/moves";
import { type Condition, type Creature, condition, has, isDead, isUnconscious, proficiencyBonus } from "../../creature";
import type { Play } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { bleedingWounds } from "../bleeding";
import { healthAt } from "../combat-conditions";
import { findKit, useKit } from "../healing/kits";
import { isAlive, medicine, rechecked } from "../healing/treatment";

const INTERVAL = 5 * MINUTE;
const BANDAGE_DC = 12;
const BLOOD_LOSS = "bloodLoss";

const isBeaten = ({ system }: Creature) => healthAt(system.attributes.hp) === "beaten";

/** The mark counts the wounds from the last fight. It ends at 0 hit points, where dying takes over. */
function bleedOut(play: Play, creature: Creature, entry: Condition): void {
  const { hp } = creature.system.attributes;
  const amount = proficiencyBonus(creature) * Math.min(entry.count, creature.system.wounds.open.length);
  if (amount === 0 || hp.value <= 0) {
    play.expire(creature, entry);
    return;
  }
  const [wasBeaten, wasAwake] = [isBeaten(creature), !isUnconscious(creature)];
  play.patch(creature, "conditions", entry, { endsAt: play.stage.now + INTERVAL }, "bleeding");
  play.log?.say(creature, t("care.bleeds", { amount }), "bad", { offer: "bleedingOut" });
  loseHitPoints(play, creature, amount, "bleeding");
  if (!wasBeaten && isBeaten(creature)) {
    mark(play, creature, "poisoned", { source: BLOOD_LOSS }, t("status.bleedingOut"));
    gainExhaustion(play, creature, "bleeding");
  }
  if (hp.value > 0 || has(creature, "dying")) return;
  dropToZero(play, creature, false);
  if (wasAwake && !isDead(creature)) reportTrauma(play, creature, "piercing", "bledOut");
}

/** `healing` is what is about to be added to the hit points. */
function endBloodLoss(play: Play, creature: Creature, healing = 0): void {
  const { value, max } = creature.system.attributes.hp;
  if (has(creature, "bleedingOut") || healthAt({ value: value + healing, max }) === "beaten") return;
  endConditions(play, creature, ({ source }) => source === BLOOD_LOSS);
}

function stopBleedingOut(play: Play, creature: Creature, reason: string): void {
  play.removeCondition(creature, "bleedingOut", reason);
  play.log?.say(creature, t("bleed.stopped"), "good");
  endBloodLoss(play, creature);
}

const bandage: Move = {
  costs: ["action"],
  care: true,
  target: "any",
  variants: (context) => (findKit(context, ["healer"]) ? ["withKit", "tornCloth"] : ["tornCloth"]),
  forbids: (context) =>
    isAlive(context) ??
    (!has(context.target, "bleedingOut")
      ? why("notBleedingOut")
      : has(context.target, "bandageTried")
        ? why("fiveMinutes")
        : undefined),
  run(play, context) {
    const { target, variant } = context;
    if (variant === "withKit") useKit(play, context, ["healer"]);
    if (!medicine(play, context, BANDAGE_DC).success)
      return mark(play, target, "bandageTried", { endsAt: play.stage.now + INTERVAL });
    stopBleedingOut(play, target, "medicine");
  },
};

export const bleedingOutOfCombat: RuleModule = {
  id: "bleeding-out-of-combat",
  default: false,
  requires: ["bleeding"],
  tuning: { bleedsAfterCombat: true },
  moves: rechecked({ bandage }),
  on: {
    combatEnd(play, creature) {
      const count = bleedingWounds(creature).length + (condition(creature, "bleedingOut")?.count ?? 0);
      if (bleedingWounds(creature).length === 0 || isDead(creature)) return;
      play.removeCondition(creature, "bleedingOut", "combatEnd");
      for (const wound of bleedingWounds(creature)) play.use(wound);
      play.addCondition(creature, "bleedingOut", "combatEnd", { count, endsAt: play.stage.now + INTERVAL });
      play.log?.say(creature, t("status.bleedingOut"), "grave", { offer: "bleedingOut" });
    },
    nextDue: (creature) =>
      dueConditions(
        creature,
        (key) => key === "bleedingOut",
        (play, entry) => bleedOut(play, creature, entry),
      ),
    // The wounds that bleed are the first to be closed.
    woundClosed(play, creature, reason) {
      const entry = condition(creature, "bleedingOut");
      if (!entry) return;
      if (entry.count > 1 && creature.system.wounds.open.length > 0)
        play.patch(creature, "conditions", entry, { count: entry.count - 1 }, reason);
      else stopBleedingOut(play, creature, reason);
    },
    healed: endBloodLoss,
    settle(play, creature) {
      const entry = condition(creature, "bleedingOut");
      if (entry && creature.system.wounds.open.length === 0) play.expire(creature, entry);
      endBloodLoss(play, creature);
    },
    statuses: (creature) => (has(creature, "bleedingOut") ? ["bleeding"] : []),
  },
};

export const realisticBleeding: RuleModule = {
  id: "realistic-bleeding",
  default: false,
  requires: ["bleeding"],
  tuning: { bleedRate: (creature) => Math.max(1, Math.floor(proficiencyBonus(creature) / 2)) },
};
