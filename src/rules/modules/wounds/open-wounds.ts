import { type Due, dueConditions, HOUR } from "../../core/clock";
import { fallProne, reportTrauma } from "../../core/life";
import {
  abilityModifier,
  type Creature,
  condition,
  has,
  isDead,
  isUnconscious,
  proficiencyBonus,
  type Wound,
} from "../../creature";
import type { Play } from "../../engine/play";
import { abilityPart } from "../../figures";
import type { Blow } from "../../ruleset";
import { explained, t } from "../../text";

const FEWEST_WOUNDS = 3;

export function woundFigures(creature: Creature) {
  const constitution = abilityPart(creature, "con");
  const experience =
    creature.kind === "character"
      ? { label: t("part.halfLevel"), value: Math.ceil(creature.system.details.level / 2) }
      : { label: t("part.proficiency"), value: proficiencyBonus(creature) };
  const shortfall = Math.max(0, FEWEST_WOUNDS - abilityModifier(creature, "con") - experience.value);
  return {
    threshold: explained([{ label: t("part.base"), value: 12 }, constitution]),
    max: explained([
      constitution,
      experience,
      { label: t("part.minimum", { least: FEWEST_WOUNDS }), value: shortfall },
    ]),
  };
}

export function woundsOverLimit(creature: Creature): number {
  return creature.system.wounds.open.length - woundFigures(creature).max.total;
}

function knockOut(play: Play, creature: Creature): void {
  const hours = play.rollTotal({ key: "hoursOut", actor: creature.id, label: t("roll.hours"), count: 2, faces: 4 });
  play.removeCondition(creature, "cameTo", "tooManyWounds");
  play.addCondition(creature, "knockedOut", "tooManyWounds", { endsAt: play.stage.now + hours * HOUR });
  fallProne(play, creature);
  play.log?.say(creature, t("wound.knockedOut", { hours }), "grave");
}

function wake(play: Play, creature: Creature, reason: string): void {
  play.removeCondition(creature, "knockedOut", reason);
  play.log?.say(creature, t(isUnconscious(creature) ? "wound.easedButOut" : "wound.wakes"), "good");
}

export function openWound(
  play: Play,
  creature: Creature,
  {
    type,
    source,
    secret,
    critical = false,
    riders = [],
  }: Pick<Wound, "type" | "source" | "secret"> & Partial<Pick<Blow, "critical" | "riders">>,
  reason: string,
  bleeds = creature.inCombat,
): Wound {
  const wound = { id: play.stage.newId(), type, source, secret, festering: false, bleeding: Number(bleeds) };
  play.insert(creature, "wounds", wound, reason);
  play.log?.say(creature, t("wound.opened", { type: t(`damageType.${type}`) }), "grave", { offer: "bleeding" });
  play.log?.announce("wound", creature, wound);
  for (const hook of play.rules.on.woundOpened) hook(play, creature, { type, critical, riders });
  return wound;
}

/** To be called after a wound opens in play. */
export function fallIfOverLimit(play: Play, creature: Creature): void {
  if (has(creature, "knockedOut") || woundsOverLimit(creature) <= 0) return;
  const wasAwake = !isUnconscious(creature);
  knockOut(play, creature);
  if (wasAwake) reportTrauma(play, creature, "bludgeoning", "wounds");
}

/** After wounds or the limit were changed by hand. A hand edit gives no token. */
export function settleWounds(play: Play, creature: Creature, suffers: boolean): void {
  if (isDead(creature)) return;
  if (!suffers || woundsOverLimit(creature) <= 0) {
    play.removeCondition(creature, "cameTo", "edited");
    if (has(creature, "knockedOut")) wake(play, creature, "edited");
  } else if (
    !has(creature, "knockedOut") &&
    creature.system.wounds.open.length > (condition(creature, "cameTo")?.count ?? 0)
  ) {
    knockOut(play, creature);
  }
}

/** Hit Dice cannot close a wound that festers, and anything else leaves those for last. Returns how many closed. */
export function closeWounds(play: Play, creature: Creature, count: number, reason: string): number {
  const festers = (wound: Wound) => Number(wound.festering && play.rules.tuning.woundsFester);
  const open = creature.system.wounds.open.filter((wound) => reason !== "hitDie" || !festers(wound));
  const closing = open.sort((a, b) => festers(a) - festers(b) || b.bleeding - a.bleeding).slice(0, count);
  for (const wound of closing) {
    play.remove(creature, "wounds", wound, reason);
    for (const hook of play.rules.on.woundClosed) hook(play, creature, reason);
  }
  if (closing.length === 0) return 0;
  play.log?.say(creature, t("wound.closes", { count: closing.length }), "good");
  if (has(creature, "knockedOut") && woundsOverLimit(creature) <= 0) wake(play, creature, reason);
  return closing.length;
}

export function knockOutClock(creature: Creature): Due[] {
  return dueConditions(
    creature,
    (key) => key === "knockedOut",
    (play) => {
      const { open } = creature.system.wounds;
      if (open[0]) play.remove(creature, "wounds", open[0], "timeUp");
      play.log?.say(creature, t("wound.closed"), "good");
      wake(play, creature, "timeUp");
      // It may wake still over its limit, and then only a further wound fells it again.
      if (woundsOverLimit(creature) > 0) play.addCondition(creature, "cameTo", "timeUp", { count: open.length });
    },
  );
}
