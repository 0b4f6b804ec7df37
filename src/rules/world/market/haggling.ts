import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { Refusal, t } from "../../text";
import { rollAmount, rollCheck, type Trial } from "../trial";

/** The book's Intelligence (appraisal) is a plain Intelligence check. */
const WAYS: Trial["ways"] = [{ skill: "per" }, { skill: "dec" }, { ability: "int" }];

/** Returns the percent that it wins. The bargain is struck whatever comes of it, so nobody haggles twice. */
export function haggle(play: Play, haggler: Creature, dc: number | undefined): number {
  if (dc === undefined || haggler.system.members) throw new Refusal("marketNoHaggling");
  const label = t("market.haggling");
  if (rollCheck(play, haggler, label, WAYS, { dc, key: "haggle" }).margin < 0) return 0;
  const percent = rollAmount(play, haggler, "1d20", label, "percent");
  play.log?.say(haggler, t("market.haggled", { percent }), "good");
  return percent;
}
