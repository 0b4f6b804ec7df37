import { why } from "../core/moves";
import { figureIn } from "../core/trait-tools";
import type { Creature } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { isUsable, type UsableItem } from "../items";
import { type Phrase, Refusal, t } from "../text";
import { spendUses, usesOf } from "./limit";
import type { PowerPlan } from "./plan";
import { type SlotPool, slotName, slotsOf, spendSlot } from "./slots";

/** The uses that a slot of 1st to 5th level costs. No higher one can be made or regained. */
const PRICES = [2, 3, 5, 6, 7];

/** The highest first. */
function emptied(creature: Creature, upTo: number): SlotPool[] {
  return slotsOf(creature)
    .filter(({ key, level, left, max }) => key !== "pact" && left < max && level <= Math.min(upTo, PRICES.length))
    .reverse();
}

function regainSlot(play: Play, creature: Creature, pool: SlotPool): void {
  play.add(creature, pool.key, pool.max - pool.left - 1 - creature.system.spells[pool.key].spent, "recovered");
  play.log?.say(creature, t("power.slotBack", { slot: slotName(pool), left: pool.left + 1 }), "good", {
    veiled: t("power.slotBackVeiled"),
  });
}

/** One slot at a time, until `levels` are used up. */
export const regainSlots: Procedure<{ actor: string; levels: number }> = {
  kind: "regainSlots",
  run(play, { actor, levels }) {
    const creature = play.creature(actor);
    const pools = emptied(creature, levels);
    if (!pools[0]) return;
    const options = pools.map((pool) => ({ id: pool.key, label: slotName(pool) }));
    const label = t("power.whichSlot", { levels });
    const key = pools.length > 1 ? play.choose({ key: "slot", actor, label, options, fallback: pools[0].key }) : "";
    const pool = pools.find((other) => other.key === key) ?? pools[0];
    regainSlot(play, creature, pool);
    play.next(regainSlots, { actor, levels: levels - pool.level });
  },
};

function tradesFor(creature: Creature, item: UsableItem) {
  const { left = 0, max = 0 } = usesOf(creature, item) ?? {};
  const bought = emptied(creature, PRICES.length).map((pool) => ({ pool, uses: -(PRICES[pool.level - 1] ?? 0) }));
  const sold = slotsOf(creature)
    .filter((pool) => pool.left > 0 && left < max)
    .map((pool) => ({ pool, uses: Math.min(pool.level, max - left) }));
  return [...bought.filter(({ uses }) => left + uses >= 0), ...sold].map(({ pool, uses }) => ({
    pool,
    uses,
    id: `${uses < 0 ? "buy" : "sell"} ${pool.key}`,
  }));
}

export const tradeSlots: Procedure<{ actor: string; item: string }> = {
  kind: "tradeSlots",
  run(play, { actor, item: id }) {
    const creature = play.creature(actor);
    const item = creature.items.filter(isUsable).find(({ _id }) => _id === id);
    if (!item) throw new Refusal("missingEntry");
    const trades = tradesFor(creature, item);
    if (trades.length === 0) return;
    const options = trades.map(({ id, pool, uses }) => ({
      id,
      label: t(uses < 0 ? "power.buySlot" : "power.sellSlot", { slot: slotName(pool) }),
      hint: t(uses < 0 ? "power.pointsSpent" : "power.pointsGained", { count: Math.abs(uses) }),
    }));
    const chosen = play.choose({ key: "trade", actor, label: t("power.whichTrade"), options });
    const trade = trades.find((other) => other.id === chosen);
    if (!trade) return;
    (trade.uses < 0 ? regainSlot : spendSlot)(play, creature, trade.pool);
    spendUses(play, creature, item, -trade.uses);
  },
};

/** A use that could bring nothing back is refused, and so not lost. */
export function slotWorkRefusal({ user, item, delivery: { effects } }: PowerPlan): Phrase | undefined {
  if ("tradesSlots" in effects && tradesFor(user, item).length === 0) return why("nothingToTrade");
  if (effects.regainsSlots === undefined) return undefined;
  if (user.inCombat) return why("inCombat");
  const spent =
    effects.regainsSlots === "pact"
      ? user.system.spells.pact.spent
      : emptied(user, figureIn(effects.regainsSlots)).length;
  return spent > 0 ? undefined : why("noSlotSpent");
}

export function startSlotWork(play: Play, { user, item, delivery: { effects } }: PowerPlan): void {
  if ("tradesSlots" in effects) play.next(tradeSlots, { actor: user.id, item: item._id });
  if (effects.regainsSlots === "pact") {
    play.add(user, "pact", -user.system.spells.pact.spent, "recovered");
    play.log?.say(user, t("power.pactBack"), "good");
  } else if (effects.regainsSlots) play.next(regainSlots, { actor: user.id, levels: figureIn(effects.regainsSlots) });
}
