import { itemKey } from "../../catalog";
import { HOUR } from "../../core/clock";
import { mark } from "../../core/conditions";
import { easeExhaustion, gainExhaustion } from "../../core/exhaustion";
import { hitPoints, isAtDeathsDoor, takeBlow } from "../../core/hit-points";
import { die, dropToZero, isSmothered, reportTrauma, startDying } from "../../core/life";
import { why } from "../../core/moves";
import { type Creature, condition, has, isDead, mattersToTheStory } from "../../creature";
import type { Play } from "../../engine/play";
import { healthAt } from "../../modules/combat-conditions";
import type { Blow, Gauge, RuleModule, Vitality } from "../../ruleset";
import { explained, t } from "../../text";
import { decline, passOut, recoveryClock, setBelowZero, sink } from "./dying";
import { belowZero, bodyMissing, bodyOf, feelsPain } from "./pools";

/** They are never unconscious: they fall apart, or go back where they came from. */
const UNLIVING = ["undead", "construct", "elemental", "fiend"];

function daze(play: Play, creature: Creature): void {
  if (creature.inCombat && feelsPain(creature) && !has(creature, "dazed")) mark(play, creature, "dazed");
}

/** `before` is the hit points that it had, and `excess` the damage past them. */
function fall(play: Play, creature: Creature, { nonlethal }: Blow, before: number, excess: number): void {
  setBelowZero(play, creature, 0, "damage");
  if (creature.kind === "npc" && UNLIVING.includes(creature.system.details.type.value)) die(play, creature, "slain");
  else if (nonlethal) {
    play.addCondition(creature, "subdued", "spared", { count: Math.min(before, bodyOf(creature).total) });
    passOut(play, creature);
  } else if (!mattersToTheStory(creature)) die(play, creature, "slain");
  else if (excess === 0) passOut(play, creature);
  else {
    if (excess < bodyOf(creature).total) dropToZero(play, creature, false);
    sink(play, creature, excess, "damage");
  }
}

function sufferWhileDown(play: Play, creature: Creature, { type }: Blow, excess: number): void {
  play.removeCondition(creature, "subdued", "damage");
  if (!mattersToTheStory(creature)) {
    die(play, creature, "slain");
    return;
  }
  const dying = condition(creature, "dying");
  if (dying) play.use(dying);
  else startDying(play, creature, false);
  sink(play, creature, excess, "damage");
  if (!isDead(creature)) reportTrauma(play, creature, type, "helpless");
}

export const bodyAndGrit: Vitality = {
  figures: () => null,
  decline,

  suffer(play, creature, blow) {
    const { hp } = creature.system.attributes;
    const [before, body] = [hp.value, bodyOf(creature).total];
    const excess = takeBlow(play, creature, blow, body);

    if (hp.value > 0) {
      if (before >= body && hp.value < body) {
        play.log?.say(creature, t("bodyGrit.cutsDeep"), "bad");
        daze(play, creature);
      }
    } else if (before > 0) fall(play, creature, blow, before, excess);
    else if (excess > 0 && !blow.nonlethal) sufferWhileDown(play, creature, blow, excess);
    if (blow.confirmed && !isDead(creature)) reportTrauma(play, creature, blow.type, "critical");
  },

  /** Healing first has to make good what lies below 0. Any of it stops the dying. */
  heal(play, creature, amount) {
    if (creature.system.attributes.hp.value > 0 || isSmothered(creature) || amount <= 0)
      return hitPoints.heal(play, creature, amount);
    const depth = belowZero(creature);
    setBelowZero(play, creature, Math.max(0, depth - amount), "healing");
    if (amount > depth) {
      if (depth > 0) play.log?.say(creature, t("bodyGrit.makesGood", { depth }), "good", { veiled: t("heal.veiled") });
      play.removeCondition(creature, "subdued", "healing");
      hitPoints.heal(play, creature, amount - depth);
      return daze(play, creature);
    }
    play.log?.say(creature, t("bodyGrit.rises", { depth: amount - depth }), "good", { veiled: t("heal.veiled") });
    const stable = condition(creature, "stable");
    if (stable?.endsAt)
      play.patch(creature, "conditions", stable, { endsAt: stable.endsAt - amount * HOUR }, "healing");
    else if (has(creature, "dying")) passOut(play, creature);
  },

  settle(play, creature, stepped) {
    const isFresh = !isAtDeathsDoor(creature) && !isDead(creature) && creature.system.attributes.hp.value <= 0;
    if (isFresh && mattersToTheStory(creature)) passOut(play, creature);
    hitPoints.settle(play, creature);
    if (!has(creature, "stable")) play.removeCondition(creature, "subdued", "edited");
    if (!isAtDeathsDoor(creature)) setBelowZero(play, creature, 0, "edited");
    // A body that another rule has made smaller kills nobody, until they sink further.
    else if (stepped && !isDead(creature) && belowZero(creature) >= bodyOf(creature).total)
      sink(play, creature, 0, "bleeding");
  },

  contradiction: (creature) =>
    hitPoints.contradiction(creature) ??
    (creature.system.attributes.hp.value > 0 && creature.system.vitality.belowZero > 0
      ? t("conflict.down")
      : undefined),
};

function gauges(creature: Creature): Gauge[] {
  const { value, max } = creature.system.attributes.hp;
  const body = bodyOf(creature);
  const grit = explained([
    { label: t("counter.hp"), value: Math.max(max, body.total) },
    { label: t("bodyGrit.body"), value: -body.total },
  ]);
  const isHurt = bodyMissing(creature) > 0 && value > 0;
  const pools: Gauge[] = [
    { label: t("bodyGrit.body"), value: Math.min(value, body.total), max: body, alarming: isHurt },
    { label: t("bodyGrit.grit"), value: Math.max(0, value - body.total), max: grit },
  ];
  if (!isAtDeathsDoor(creature) || isDead(creature)) return pools;
  const isDying = has(creature, "dying");
  const note = t(isDying ? "bodyGrit.diesAt" : "bodyGrit.climbs", { body: body.total });
  const depth = { label: t("bodyGrit.belowZero"), value: belowZero(creature), max: body, note, alarming: true };
  return [...pools, isDying ? { ...depth, counter: "belowZero" } : depth];
}

export const bodyGrit: RuleModule = {
  id: "body-grit",
  default: false,
  excludes: ["wounds-and-vigor", "critical-damage"],
  replaces: ["wounds", "combat-conditions", "on-deaths-door"],
  redefines: ["status.dying", "status.stable"],
  vitality: bodyAndGrit,
  tuning: { bleedsAfterCombat: true },
  on: {
    gauges,
    nextDue: recoveryClock,
    survivedDrop: (play, creature) => gainExhaustion(play, creature, "dropped"),
    powerUsed(play, { item, targets }) {
      if (itemKey(item) === "lesser-restoration")
        for (const id of targets) easeExhaustion(play, play.creature(id), 1, "magic");
    },
    forbidsMove: ({ order }) => (order.move === "resuscitate" ? why("noDeathSaves") : undefined),
    statuses: ({ system }) => (["bloodied", "beaten"].includes(healthAt(system.attributes.hp)) ? ["bloodied"] : []),
  },
};
