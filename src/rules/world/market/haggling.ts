import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { Refusal, t } from "../../text";
import { rollAmount, rollCheck, type Trial } from "../trial";

/** The book's Intelligence (appraisal) is a plain Intelligence check. */
const WAYS: Trial["ways"] = [{ skill: "per" }, { skill: "dec" }, { ability: "int" }];

export interface Haggling {
  haggleDc?: number;
  /** Each of the three ways is rolled, and each success counts. */
  hagglesThrice?: boolean;
}

/** Returns the percent that it wins. The bargain is struck whatever comes of it, so nobody haggles twice. */
export function haggle(play: Play, haggler: Creature, { haggleDc: dc, hagglesThrice }: Haggling): number {
  if (dc === undefined || haggler.system.members) throw new Refusal("marketNoHaggling");
  const label = t("market.haggling");
  const attempts = hagglesThrice ? WAYS.map((way): Trial["ways"] => [way]) : [WAYS];
  const successes = attempts.filter(
    (ways, index) =>
      rollCheck(play, haggler, label, ways, { dc, key: `haggle${index}`, press: index === 0 }).margin >= 0,
  ).length;
  if (successes === 0) return 0;
  const percent = rollAmount(play, haggler, `${successes}d20`, label, "percent");
  play.log?.say(haggler, t("market.haggled", { percent }), "good");
  return percent;
}
