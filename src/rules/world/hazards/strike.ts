import { itemKey } from "../../catalog";
import { type Due, HOUR, ROUND } from "../../core/clock";
import { endConditions, mark } from "../../core/conditions";
import { type Hit, takeDamage } from "../../core/damage";
import { damageAfterSave, judgeSave, rollSave } from "../../core/damage-save";
import { fallProne } from "../../core/life";
import { type Creature, isDead } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { isGear } from "../../items";
import { addUp } from "../../numbers";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";
import { bury } from "./burial";
import { type Exposure, exposuresOf, HAZARDS, type HazardId, hazardName } from "./data";

/** The `source` of the mark of one that is dressed for a blizzard, and of the blindness that sand causes. */
export const [WARM, SAND] = ["warm", "sandstorm"];

export function wears({ items }: Creature, key: RegExp): boolean {
  return items.some(
    (item) => isGear(item) && item.system.equipped && item.system.quantity > 0 && key.test(itemKey(item)),
  );
}

export function isGuardedByGear(creature: Creature, id: HazardId): boolean {
  const { guard } = HAZARDS[id];
  return guard === "fire" ? wears(creature, /\btorch\b/) : guard === "goggles" && wears(creature, /\bgoggles\b/);
}

export function sayGuarded(play: Play, creature: Creature, id: HazardId): void {
  play.log?.say(creature, t(`hazard.guarded.${HAZARDS[id].guard}`), "good");
}

interface Strike {
  actor: string;
  hazard: HazardId;
  dc: number;
  dice: number;
  /** When it strikes again. Those that are struck at one moment by as many dice share the roll. */
  at?: number;
  /** The checks that it takes to dig out. */
  depth?: number;
  warm?: boolean;
  negates?: boolean;
}

function rollHit(play: Play, { actor, hazard, dice: count, at }: Strike, type: DamageType): Hit {
  const formula = `${count}d10`;
  const label = t("sum.rolled", { formula, type: t(`damageType.${type}`) });
  const results = play.roll({ key: `${hazard}${at ?? ""}-${count}`, actor: null, label, count, faces: 10 }, true);
  const total = addUp(results);
  const dice = results.map((result) => ({ faces: 10, result }));
  const text = at === undefined ? label : t("condition.from", { text: label, source: hazardName(hazard) });
  const sum = { label, total, dice, parts: [{ label: formula, value: total }] };
  play.log?.say(play.creature(actor), text, undefined, { total, sum });
  return { actor, damage: [{ type, value: total }], source: "" };
}

/** One creature meets a hazard once. */
export const hazardStrikes: Procedure<Strike> = {
  kind: "hazardStrikes",
  run(play, strike) {
    const { actor, hazard: id, dc, depth = 0, warm } = strike;
    const { save: ability, damage, onFailure, negates = strike.negates } = HAZARDS[id];
    const creature = play.creature(actor);
    if (isDead(creature)) return;
    if (isGuardedByGear(creature, id)) return sayGuarded(play, creature, id);
    const hit = damage && rollHit(play, strike, damage);
    if (!ability) return hit && play.next(takeDamage, hit);

    const against = damage ? [damage] : onFailure === "prone" ? ["footing"] : [];
    const edges = warm ? [{ label: t("field.hazardWarm"), sign: 1 as const }] : [];
    const { saved, natural } = judgeSave(play, creature, { ability, dc }, undefined, against, { edges });
    if (hit) {
      if (saved && natural === 20) hit.resisted = t("hazard.criticalSuccess");
      if (!saved && natural === 1) hit.vulnerable = t("hazard.criticalFailure");
      const critical = hit.resisted ?? hit.vulnerable;
      if (critical && !(saved && negates)) play.log?.say(creature, critical, saved ? "good" : "grave");
      damageAfterSave(play, hit, { ability, dc }, negates ? "none" : "half", saved);
    }
    if (saved) return;
    if (onFailure === "buried") bury(play, creature, dc, depth);
    if (onFailure === "prone") fallProne(play, creature, true);
    if (onFailure === "blinded") getSandInEyes(play, creature, dc);
  },
};

export const sandInEyes = ({ system }: Creature) =>
  system.conditions.find(({ key, source }) => key === "blinded" && source === SAND);

function getSandInEyes(play: Play, creature: Creature, dc: number): void {
  if (sandInEyes(creature)) return;
  mark(play, creature, "blinded", { source: SAND, count: dc });
  if (sandInEyes(creature)) play.log?.say(creature, t("hazard.sandInEyes"), "aside", { offer: "blinded" });
}

export const blinkAwaySand: Procedure<{ actor: string }> = {
  kind: "blinkAwaySand",
  run(play, { actor }) {
    const creature = play.creature(actor);
    const entry = sandInEyes(creature);
    if (entry && rollSave(play, creature, { ability: "con", dc: entry.count }, undefined, []))
      endConditions(play, creature, (other) => other === entry);
  },
};

export function strikeAgain(play: Play, creature: Creature, { id, hazard, entry }: Exposure): void {
  const at = play.stage.now;
  const dice = Number(entry.item) - Number(hazard.weakens ?? false);
  const isLastHour = entry.endsAt !== null && at + HOUR > entry.endsAt;
  play.use(entry);
  if (dice < 1 || isLastHour) {
    play.expire(creature, entry);
    play.log?.say(creature, t(isLastHour ? "hazard.lastHour" : "hazard.over", { hazard: hazardName(id) }), "good");
  } else play.tick(creature, entry, { since: at, item: String(dice) });
  const strike = { actor: creature.id, hazard: id, dc: entry.count, dice, at };
  if (dice > 0)
    play.next(hazardStrikes, { ...strike, warm: entry.source === WARM, negates: hazard.weakens }, `${id}${at}`);
}

/** A storm strikes by the hour. Where nobody takes turns, a wave rolls on by the clock too. */
export function hazardClocks(creature: Creature): Due[] {
  return exposuresOf(creature).flatMap((exposure) => {
    const { hazard, entry } = exposure;
    const wait = hazard.again === "hour" ? HOUR : hazard.weakens && !creature.inCombat ? ROUND : 0;
    return wait ? { at: entry.since + wait, run: (play: Play) => strikeAgain(play, creature, exposure) } : [];
  });
}
