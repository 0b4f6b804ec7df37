import type { Creature } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { IN_COPPER } from "../../inventory/coins";
import type { PowerPlan } from "../../powers/plan";
import { tierOf } from "../../powers/tier";
import { t } from "../../text";
import { describeCopper, GP, heldBy, pay, priceOf, SP } from "../money";
import { offer } from "./spell-tools";

const FAMILIAR_GOLD = [10, 50, 100, 500];

/** By the spell's key: what it uses up, in copper. */
const COSTS: Record<string, (caster: Creature) => number> = {
  "bend-arrow-and-bolt": () => 3 * IN_COPPER.ep,
  "continual-flame": () => 50 * GP,
  "find-familiar": (caster) => (FAMILIAR_GOLD[tierOf(caster) - 1] ?? 0) * GP,
  "lesser-contingency": () => 10 * GP,
  "protection-from-cantrips": () => SP,
  sanitize: () => 2,
  stoneskin: () => 10 * GP,
};

/** It is only offered, since the caster may have had the materials already. */
export const payForMaterials: Procedure<{ actor: string; copper: number }> = {
  kind: "payForMaterials",
  run(play, { actor, copper }) {
    const price = describeCopper(copper);
    const caster = play.creature(actor);
    if (heldBy(caster) < copper) return play.log?.say(caster, t("casting.cannotBuy", { price }), "warning");
    const label = t("casting.buyMaterials", { price });
    if (!offer(play, actor, label, [{ label }])) return;
    pay(play, caster, copper, "spent");
    play.log?.say(caster, t("crafts.paid", { price }));
  },
};

export function offerMaterials(play: Play, { user, delivery: { key = "" } }: PowerPlan): void {
  const cost = user.kind === "character" && Object.hasOwn(COSTS, key) && COSTS[key]?.(user);
  if (cost) play.next(payForMaterials, { actor: user.id, copper: priceOf(play.rules, cost, "goods") });
}
