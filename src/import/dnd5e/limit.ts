import { MAX_AMOUNT } from "../../rules/engine/action";
import { clamp } from "../../rules/numbers";
import { blankUsable, type Limit, type Usable } from "../../rules/powers/data";
import type { Field } from "../field";
import { note } from "../report";
import type { Activity } from "./activities";
import { figure, figureAt, translate } from "./formulas";
import type { Job, Source } from "./job";

const PERIODS: Record<string, Limit["per"]> = {
  sr: "short",
  lr: "long",
  day: "day",
  dawn: "day",
  dusk: "day",
  turn: "turn",
  turnStart: "turn",
  turnEnd: "turn",
  round: "turn",
};

type Limited = Pick<Usable, "limit" | "used">;

const rechargeOn = (roll: number) => `recharge${clamp(Math.round(roll), 4, 6)}` as Limit["per"];

/** Counted as what is spent from 4.0, and before that as what is left. */
export function usedOf(uses: Field, max: number): number {
  return clamp(uses.at("spent").whole(-MAX_AMOUNT) ?? max - (uses.at("value").whole() ?? max), 0, MAX_AMOUNT);
}

function countedUses(job: Job, source: Source, uses: Field): Limited | undefined {
  const written = uses.at("max").text;
  const count = figure(job, written);
  if (count === undefined && written) job.report.add("text", source.name, note("uses", { formula: written }));
  if (!count || count < 0) return undefined;
  const [recovery] = Array.isArray(uses.at("recovery").value) ? uses.at("recovery").list : [];
  const period = recovery?.at("period") ?? uses.at("per");
  const isRecharge = period.value === "recharge";
  const regains = recovery
    ? recovery.at("type").value === "formula"
      ? recovery.at("formula")
      : uses.at()
    : uses.at("recovery");
  const isPartial = !isRecharge && typeof regains.value === "string";
  return {
    limit: {
      ...blankUsable().limit,
      max: translate(job, written) ?? "",
      per: isRecharge
        ? rechargeOn(figure(job, recovery?.at("formula").text ?? "") ?? 6)
        : (period.in(PERIODS) ?? (isPartial ? "day" : "none")),
      regains: (isPartial && translate(job, regains.text)) || "",
    },
    used: usedOf(uses, count),
  };
}

/** `pool` is left as the export names it, until every item has its key. */
export function limitOf(job: Job, source: Source, activity?: Activity): Limited {
  const { limit } = blankUsable();
  const recharge = source.data.at("recharge.value").whole();
  if (recharge)
    return {
      limit: { ...limit, max: "1", per: rechargeOn(recharge) },
      used: source.data.at("recharge.charged").yes ? 0 : 1,
    };
  const own = (activity && countedUses(job, source, activity.uses)) ?? countedUses(job, source, source.data.at("uses"));
  const isLegendary = activity?.activation.at("type").value === "legendary";
  const amount = isLegendary ? activity.activation.at("value", "cost") : activity?.spends?.amount;
  const cost = clamp(Math.round((amount && figureAt(job, amount)) ?? 1), 1, MAX_AMOUNT);
  if (own) return { ...own, limit: { ...own.limit, cost: isLegendary ? 1 : cost } };
  const pool = isLegendary ? "resources.legact" : (activity?.spends?.target ?? "");
  return { limit: pool ? { ...limit, pool, cost } : limit, used: 0 };
}
