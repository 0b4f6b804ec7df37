import { boonsOf, partOf } from "../../boons/held";
import { DAY, type Due, dueConditions, HOUR } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { isGear } from "../../items";
import type { SlotKey } from "../../powers/data";
import { slotName, slotsOf } from "../../powers/slots";
import { t } from "../../text";
import { HIGHEST_SPELL } from "./limits";

/** The highest slot that an item of each rarity holds. */
const SLOT_LIMITS: Record<string, number> = { rare: 4, veryRare: 6, legendary: 9, artifact: 9 };
const DAWN = 6 * HOUR;

/** One for each item slot that is spent, with its pool as the source. It is not among the marks, which end by themselves. */
const EMPTIED = "slotUntilDawn";

/** The level of each slot that its items lend it. */
export function lentSlots(creature: Creature): number[] {
  return boonsOf(creature, "spellSlot").map((boon) => {
    const limit = boon.item && isGear(boon.item) ? (SLOT_LIMITS[boon.item.system.rarity] ?? HIGHEST_SPELL) : 9;
    return Math.min(limit, partOf(creature, boon).value);
  });
}

export const emptiedSlots = ({ system }: Creature, pool?: SlotKey) =>
  system.conditions.filter(({ key, source }) => key === EMPTIED && (!pool || source === pool));

/** Where a pool has both, the caster's own slots are taken to go first. */
export function noteEmptiedSlots(play: Play, creature: Creature): void {
  const lent = creature.kind === "character" ? lentSlots(creature) : [];
  const endsAt = (Math.floor((play.stage.now - DAWN) / DAY) + 1) * DAY + DAWN;
  for (const { key, level, max } of slotsOf(creature).slice(0, 9)) {
    const { spent } = creature.system.spells[key];
    const noted = emptiedSlots(creature, key);
    for (const entry of noted.slice(spent)) play.expire(creature, entry);
    const own = max - lent.filter((other) => other === level).length;
    for (let count = noted.length; count < Math.min(spent, max) - own; count++) {
      play.addCondition(creature, EMPTIED, "cast", { source: key, endsAt });
      play.log?.say(creature, t("hardGrit.untilDawn", { hours: Math.ceil((endsAt - play.stage.now) / HOUR) }), "aside");
    }
  }
}

export function dawnClock(creature: Creature): Due[] {
  return dueConditions(
    creature,
    (key) => key === EMPTIED,
    (play, entry) => {
      play.expire(creature, entry);
      const pool = slotsOf(creature).find(({ key }) => key === entry.source);
      if (!pool || creature.system.spells[pool.key].spent === 0) return;
      play.add(creature, pool.key, -1, "recovered");
      play.log?.say(creature, t("hardGrit.dawnSlot", { slot: slotName(pool) }), "good");
    },
  );
}
