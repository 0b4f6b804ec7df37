import { boonSpeed } from "../boons/defenses";
import { itemKey, originKey } from "../catalog";
import { hasSpent } from "../core/economy";
import { conditionSlowing } from "../core/speed";
import { type Creature, has } from "../creature";
import type { Stage } from "../engine/play";
import { type Text, t } from "../text";
import { zoneAround } from "./board";

export const DASH_PAYMENTS = ["free", "bonus", "action"] as const;
export type DashPayment = (typeof DASH_PAYMENTS)[number];

/** A wolf's, which the book gives as an example of Movement Advantage. */
const SWIFT = 40;
const NIMBLE = ["cunning-action", "expeditious-retreat"];

/** Movement Advantage is 1 and Movement Disadvantage -1. They cancel, as advantage and disadvantage do. */
export function mobilityOf({ rules, board }: Stage, creature: Creature): { sign: number; why?: Text } {
  const passing = [...conditionSlowing(creature), ...boonSpeed(creature)];
  const faster =
    passing.find(({ by }) => typeof by === "number" && by > 0)?.label ??
    (creature.system.attributes.movement.walk >= SWIFT ? t("zone.swift") : undefined);
  // A load or a limp takes off a few feet for good, and is no passing hindrance.
  const slower =
    (has(creature, "prone") ? t("status.prone") : undefined) ??
    (zoneAround(board, creature)?.difficult ? t("zone.difficult") : undefined) ??
    passing.find(({ by }) => typeof by === "number" && by < 0)?.label ??
    rules.on.slowing.flatMap((hook) => hook(creature)).find(({ by }) => typeof by === "string")?.label;
  const sign = Number(faster !== undefined) - Number(slower !== undefined);
  return { sign, why: sign === 0 ? undefined : (faster ?? slower) };
}

function dashesAsBonus({ items, system }: Creature): boolean {
  return (
    items.some((item) => item.type === "feature" && NIMBLE.includes(itemKey(item))) ||
    system.conditions.some(({ origin }) => origin && NIMBLE.includes(originKey(origin)))
  );
}

/** How it may pay for a Dash, the cheapest first. Under Movement Disadvantage there is usually no way. */
export function dashPayments(stage: Stage, creature: Creature): DashPayment[] {
  const count = 1 + mobilityOf(stage, creature).sign + Number(dashesAsBonus(creature));
  return DASH_PAYMENTS.slice(DASH_PAYMENTS.length - count).filter(
    (payment) => payment !== "free" || !has(creature, "dashedFreely"),
  );
}

export function cheapestDash(stage: Stage, creature: Creature): DashPayment {
  return (
    dashPayments(stage, creature).find((payment) => payment === "free" || !hasSpent(creature, payment)) ?? "action"
  );
}
