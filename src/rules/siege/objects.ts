import { type Hit, resistances } from "../core/damage";
import type { Creature } from "../creature";
import type { Play } from "../engine/play";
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

const WORDS_FOR_THINGS: Record<string, string> = {
  "death.slain": "siege.destroyed",
  "death.overwhelmed": "siege.destroyed",
  "status.bloodied": "siege.state.battered",
  "status.beaten": "siege.state.failing",
};

/** An object loses hit points by the steps that a creature does, which speak of flesh. */
export function speakOfThing(play: Play, creature: Creature): void {
  if (!play.log || !isObject(creature)) return;
  for (const note of play.log.notes) {
    const key = note.about === creature.id && typeof note.text === "object" && WORDS_FOR_THINGS[note.text.key];
    if (key) note.text = t(key);
  }
}
