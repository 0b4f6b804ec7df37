import { abilityModifier, type Creature, condition } from "../../creature";
import type { D20Request } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { Gauge } from "../../ruleset";
import { type Explained, explained, t } from "../../text";

/** Its count is the points, and its source is what they are for. */
export const PREPARED = "researched";

export function mostPreparation(creature: Creature): Explained {
  return explained([
    { label: t("part.base"), value: 1 },
    { label: t("ability.int"), value: Math.max(0, abilityModifier(creature, "int")) },
  ]);
}

export function preparationGauge(creature: Creature): Gauge[] {
  const held = condition(creature, PREPARED);
  if (!held) return [];
  return [{ label: t(`status.${PREPARED}`), value: held.count, max: mostPreparation(creature), note: held.source }];
}

function spendPoint(play: Play, creature: Creature): void {
  const held = condition(creature, PREPARED);
  if (!held) return;
  const left = held.count - 1;
  play.log?.say(creature, t("research.spent", { subject: held.source, left }), "good");
  if (left > 0) play.patch(creature, "conditions", held, { count: left }, "research");
  else play.remove(creature, "conditions", held, "research");
}

/** A button on the card of an attack, a check or a save. One roll may be read against several targets. */
export function drawOnPreparation(play: Play, request: D20Request): void {
  const { key, actor, retry, shared, label: rolled } = request;
  if (!play.log || !retry || (typeof rolled === "object" && rolled.key === "roll.deathSave")) return;
  const creature = play.stage.find(actor);
  const held = creature && condition(creature, PREPARED);
  const name = `prepared ${actor} ${key}`;
  if (!creature || !(held || play.log.seenTwists.has(name))) return;
  const label = t(`status.${PREPARED}`);
  const hint = t("research.addsDie", { subject: held?.source ?? "" });
  if (!play.twist({ key: name, actor, label, hint, icon: "book-open" }, () => spendPoint(play, creature))) return;
  const value = play.rollTotal({ key: `${key}Prepared`, actor, label, count: 1, faces: 4 }, shared);
  request.parts = [...request.parts, { label, value }];
}
