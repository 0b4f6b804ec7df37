import { type Hit, resistances } from "../core/damage";
import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import { healthFallenTo } from "../modules/combat-conditions";
import { type Part, sumOf, t } from "../text";
import type { DamageType } from "../vocabulary";
import { isObject, isThing } from "./data";
import { MATERIAL_FIGURES } from "./tables";

/** What the rest of the same hit comes to, as a threshold is held against the whole of it. */
export function otherDamage(creature: Creature, type: DamageType, hit: Hit): number {
  let total = 0;
  for (const other of hit.damage.filter((damage) => damage.type !== type)) {
    const value = hit.halved || hit.halvedBy ? Math.floor(other.value / 2) : other.value;
    total += value + sumOf(resistances(creature, other.type, value, hit));
  }
  return total;
}

export function withstand(creature: Creature, type: DamageType, amount: number, hit: Hit): Part[] {
  const { kind, threshold, material } = creature.system.object;
  if (kind === "none" || isThing(creature) || amount <= 0) return [];
  if (amount + otherDamage(creature, type, hit) <= threshold)
    return [{ label: t("siege.part.threshold", { threshold }), value: -amount }];
  const { dr, weakTo } = MATERIAL_FIGURES[material];
  if (kind === "siege" || weakTo.some((weakness) => hit.facts?.includes(weakness))) return [];
  return [{ label: t("part.dr", { piece: t(`siege.material.${material}`) }), value: -Math.min(amount, dr) }];
}

/** An object's words for a creature's states of health. They are under "siege.state". */
export const OBJECT_STATES = { unhurt: "whole", bruised: "damaged", bloodied: "battered", beaten: "failing" } as const;

export function noteWear(play: Play, creature: Creature, before: number): void {
  if (!isObject(creature) || creature.system.attributes.hp.value <= 0) return;
  const health = healthFallenTo(creature, before);
  if (health) play.log?.say(creature, t(`siege.state.${OBJECT_STATES[health]}`), "bad");
}
