import { levelFor } from "../advancement/classes";
import { rung } from "../boons/vocabulary";
import { itemKey, keyOf } from "../catalog";
import type { Creature } from "../creature";
import { parseFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import { isUsable, type UsableItem } from "../items";
import { rememberedByItems } from "../remembered";
import { t, unlessRefused } from "../text";

/** The items that can be used, or that count uses. */
export const powersOf = rememberedByItems(({ items, reading }: Creature) =>
  items
    .filter(isUsable)
    .filter(({ _id }) => !reading?.items[_id]?.idle)
    .filter(({ system }) => system.power.activation !== "none" || system.limit.max !== ""),
);

interface Uses {
  /** The item that counts them: its own, or its pool. Missing where the creature lacks the pool. */
  holder?: UsableItem;
  left: number;
  max: number;
  cost: number;
}

function ownUses(creature: Creature, holder: UsableItem, cost: number): Uses | undefined {
  const level = levelFor(creature, holder);
  const text = rung(holder.system.limit.max, level);
  if (text === "") return undefined;
  const max = Math.max(1, unlessRefused(() => parseFormula(text, creature, { level }).flat) ?? 1);
  return { holder, max, left: Math.max(0, max - holder.system.used), cost };
}

/** Undefined for an item with no limit. */
export function usesOf(creature: Creature, item: UsableItem): Uses | undefined {
  const { pool, cost } = item.system.limit;
  if (!pool) return ownUses(creature, item, cost);
  const holder = powersOf(creature).find((other) => itemKey(other) === keyOf(pool));
  return holder ? ownUses(creature, holder, cost) : { left: 0, max: 0, cost };
}

export function hasUsesLeft(creature: Creature, item: UsableItem): boolean {
  if (creature.reading?.items[item._id]?.idle) return false;
  const uses = usesOf(creature, item);
  return !uses || uses.left >= uses.cost;
}

export function spendUses(play: Play, creature: Creature, item: UsableItem, count = item.system.limit.cost): void {
  const { holder, left = 0, max = 0 } = usesOf(creature, item) ?? {};
  if (!holder || count === 0) return;
  play.addToItem(creature, holder._id, "used", count, "used");
  play.log?.say(creature, t("power.usesLeft", { name: holder.name, left: left - count, max }), "aside", {
    veiled: holder.name,
  });
}
