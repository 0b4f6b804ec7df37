import { blankUsable, type Limit } from "../../../rules/powers/data";
import { type Text, t } from "../../../rules/text";
import { note } from "./job";

export const limitOf = (more: Partial<Limit>): Limit => ({ ...blankUsable().limit, ...more });

/** What the brackets after a name allow: "Recharge 5-6", "3/Day", "Recharges after a Short or Long Rest". */
export function limitIn(name: string): Limit | undefined {
  const words = /\(.*/.exec(name.toLowerCase())?.[0] ?? "";
  const [, roll] = /recharges? (?:on a )?([4-6])/.exec(words) ?? [];
  if (roll) return limitOf({ max: "1", per: `recharge${roll as "4" | "5" | "6"}` });
  const [, max = "1", period] =
    /(?:([1-9]\d?) ?(?:\/|per) ?|recharges? .*?|once per )(day|short|long|rest)/.exec(words) ?? [];
  return period ? limitOf({ max, per: period === "day" || period === "long" ? period : "short" }) : undefined;
}

export function limitNotes({ max, per }: Limit): Text[] {
  return max ? [note("uses", { count: max, per: t(`craft.recovery.${per}`) })] : [];
}
