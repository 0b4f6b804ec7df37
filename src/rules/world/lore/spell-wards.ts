import { itemKey } from "../../catalog";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { itemsOfType } from "../../items";
import { anchorOf } from "../../powers/lasting";
import { type PowerPlan, planPower, powerOrder } from "../../powers/plan";
import { usePower } from "../../powers/use";
import type { Reaction } from "../../ruleset";
import { type Part, sumOf, t, unlessRefused } from "../../text";
import type { Landing } from "../../traits";
import { type DamageType, isOneOf, PHYSICAL_TYPES } from "../../vocabulary";
import { laidBy } from "./spell-tools";

const isWorldly = (type: DamageType) =>
  isOneOf([...PHYSICAL_TYPES, "acid", "cold", "fire", "lightning", "thunder"], type);

/** By the spell's key, the outermost layer first. */
const REDUCTIONS: Record<string, (type: DamageType) => number> = {
  shield: (type) => (type === "force" ? 5 : 1),
  "shield-of-faith": () => 1,
  "warding-bond": () => 1,
  "mage-armor": () => 1,
  barkskin: (type) => (isWorldly(type) && type !== "fire" ? 2 : 0),
  stoneskin: (type) => (isWorldly(type) ? 4 : 0),
};

export function spellReductions(creature: Creature, type: DamageType, amount: number): Part[] {
  const parts: Part[] = [];
  for (const [key, against] of Object.entries(REDUCTIONS)) {
    const label = laidBy(creature, key)?.origin?.name;
    const taken = Math.min(against(type), amount + sumOf(parts));
    if (label && taken > 0) parts.push({ label, value: -taken });
  }
  return parts;
}

const spellsKeyed = (creature: Creature, key: string) =>
  itemsOfType(creature, "spell").filter((spell) => itemKey(spell) === key);

/** Takes those under Protection from Cantrips out of a cantrip's reach. */
export function turnCantripAside(play: Play, plan: PowerPlan): void {
  const { user, item, targets } = plan;
  if (item.type !== "spell" || item.system.level > 0) return;
  for (const target of targets.filter((id) => id !== user.id).map((id) => play.creature(id))) {
    const ward = spellsKeyed(target, "protection-from-cantrips").find(({ _id }) => anchorOf(target, _id));
    if (!ward) continue;
    play.log?.say(target, t("condition.from", { text: t("power.noEffect"), source: ward.name }), "good");
    plan.shotsAt = plan.shotsAt.filter((id) => id !== target.id);
  }
}

function bending({ stage }: Play, defender: Creature, { swing, weapon }: Landing) {
  const [spell] = swing.melee ? [] : spellsKeyed(defender, "bend-arrow-and-bolt");
  if (!spell) return null;
  const order = powerOrder(defender, spell._id, { costs: [], level: weapon.rider?.delivery.level });
  return unlessRefused(() => planPower(stage, order)) ? { order, name: spell.name } : null;
}

export const bendMissile: Reaction = {
  id: "bendMissile",
  offer: (play, defender, landing) => (bending(play, defender, landing) ? t("casting.wouldSwerve") : undefined),
  take(play, defender, landing) {
    const way = play.recall("bending", bending(play, defender, landing));
    if (!way) return;
    play.next(usePower, way.order);
    landing.swing.fails = way.name;
    landing.outcome = "miss";
    play.log?.say(defender, t("attack.after.miss"), "good");
  },
};
