import { type Creature, has, isDead } from "../creature";
import type { Play } from "../engine/play";
import { totalOf } from "../numbers";
import { t } from "../text";
import { isImmune } from "./conditions";
import { exhaustionFloor, gainExhaustion } from "./exhaustion";
import { die, fallProne } from "./life";

/** What lasting harm does to a creature's maximum, exhaustion and conditions. Each rule says what it adds, and these total it. */

export function syncMaximum(play: Play, creature: Creature, reason: string): void {
  const { hp } = creature.system.attributes;
  const drained = totalOf(play.rules.on.drain, (hook) => hook(creature));
  const lost = Math.min(drained, hp.max + hp.lost);
  const max = hp.max + hp.lost - lost;
  // Hit points fall before their maximum, so that an undo makes room for them before it gives them back.
  if ((lost > 0 || hp.value > max) && !isDead(creature)) {
    if (max <= 0) die(play, creature, "wastedAway");
    else play.add(creature, "hp", Math.min(0, max - hp.value), reason);
  }
  play.add(creature, "lost", lost - hp.lost, reason);
}

export const IMPOSED = "imposed";

function syncConditions(play: Play, creature: Creature): void {
  const wanted = play.rules.on.imposes.flatMap((hook) => hook(creature)).filter((key) => !isImmune(creature, key));
  const held = creature.system.conditions.filter(({ source }) => source === IMPOSED);
  for (const entry of held) if (!wanted.includes(entry.key)) play.expire(creature, entry);
  for (const key of new Set(wanted)) {
    if (held.some((entry) => entry.key === key)) continue;
    if (!has(creature, key)) play.log?.say(creature, t("condition.began.never", { status: t(`status.${key}`) }), "bad");
    play.addCondition(creature, key, "injury", { source: IMPOSED });
    if (key === "unconscious") fallProne(play, creature);
  }
}

/** Safe to repeat. */
export function syncBody(play: Play, creature: Creature, reason = "injury"): void {
  syncMaximum(play, creature, reason);
  syncConditions(play, creature);
  for (
    let short = exhaustionFloor(creature, play.rules) - creature.system.attributes.exhaustion;
    short > 0 && !isDead(creature);
    short--
  ) {
    gainExhaustion(play, creature, reason);
  }
}

export function hitDiceLeft(creature: Creature): number {
  return Math.max(0, hitDiceCount(creature) - creature.system.attributes.hd.spent);
}

export function hitDiceCount({ system, reading }: Creature): number {
  return reading?.hitDice?.length ?? system.details.level;
}

/** Metal left in the body spoils every healing roll for as long as a wound is open. */
export function healsPoorly(creature: Creature): boolean {
  return creature.system.wounds.open.length > 0 && (has(creature, "lodgedFragment") || has(creature, "lodgedArrow"));
}
