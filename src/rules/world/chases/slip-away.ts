import * as v from "valibot";
import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import { defineAction, reference } from "../../engine/action";
import { passivePerception } from "../../stealth/perception";
import { type Phrase, t } from "../../text";
import { rollCheck } from "../trial";
import {
  type Bout,
  exitOf,
  foesOf,
  isFirstSide,
  leave,
  outcomeOf,
  refuseIf,
  requireBout,
  roundOf,
  sayWhatIsNext,
} from "./bout";
import { setTally, tally } from "./tally";

export const ESCAPE_ODDS = ["even", "good", "poor"] as const;

export function escapeRefusal(bout: Bout, quarry: Creature): Phrase | undefined {
  if (!isFirstSide(quarry) || exitOf(quarry) || outcomeOf(bout)) return why("noQuarry");
  return tally(quarry, "hidIn") === roundOf(bout) ? why("triedToSlip") : undefined;
}

/** Only the GM can say that the quarry is out of sight. Its owner rolls. */
export const slipAway = defineAction({
  kind: "slipAway",
  askedBy: "gm",
  icon: "hiding",
  schema: v.object({ actor: reference, odds: v.optional(v.picklist(ESCAPE_ODDS), "even") }),
  title: () => t("step.slipAway"),
  run(play, { actor: id, odds }) {
    const { actor, bout } = requireBout(play, id, ["chasing"]);
    refuseIf(actor, "step.slipAway", escapeRefusal(bout, actor));
    setTally(play, actor, "hidIn", roundOf(bout));
    const edges =
      odds === "even" ? [] : [{ label: t(`chase.odds.${odds}`), sign: odds === "good" ? (1 as const) : (-1 as const) }];
    const { total } = rollCheck(play, actor, t("step.slipAway"), [{ skill: "ste" }], { edges });
    const seer = foesOf(bout, actor).find((pursuer) => passivePerception(pursuer, play.rules).total >= total);
    if (seer) play.log?.say(seer, t("chase.spots", { name: actor.name }), "warning");
    else leave(play, actor, "escaped");
    sayWhatIsNext(play, bout);
  },
});
