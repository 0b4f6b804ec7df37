import { defineAction } from "../../engine/action";
import { Refusal, t } from "../../text";
import { isAble } from "../company";
import { travelAdvance } from "./advance";
import { paceName } from "./book";
import { travelActivity } from "./effort";
import { dcsOf, marchingUnder, needsGuide, nextMarch } from "./going";
import { clockFace, legStart } from "./hours";
import { landOf } from "./land";
import { offersOn, usualPicks } from "./picks";
import { placeName } from "./route";
import { beginTurn, turnSchema } from "./turns";

export const travelLeg = defineAction({
  kind: "travelLeg",
  askedBy: "gm",
  icon: "journey",
  schema: turnSchema,
  title: ({ day }) => t("journey.title.leg", { day }),
  run(play, turn) {
    const { stage } = play;
    const { party, state, segment } = beginTurn(play, turn, ["leg"]);
    const march = nextMarch(stage, party, state, segment);
    const why = marchingUnder(play.rules).forbids(march);
    if (why) throw new Refusal("cannotTravel", { why });

    const start = legStart(state, stage.now, segment.season);
    const pace = paceName(march.pace);
    const told = { time: clockFace(start), place: placeName(segment), pace };
    play.log?.say(null, t(march.ride.broken ? "journey.stranded" : "journey.setsOut", told), "aside");
    if (march.heldBy) play.log?.say(null, t("journey.heldTo", { pace, why: march.heldBy }), "warning");
    const dcs = dcsOf(march);
    if (needsGuide(march)) play.log?.explain(null, { label: t("journey.navigationDc"), ...dcs.navigation });
    if (march.ride.wagon) play.log?.explain(null, { label: t("journey.drivingDc"), ...dcs.driving });

    const offers = offersOn(march);
    const picks = usualPicks(march, offers);
    const shared = { ...turn, offers, land: landOf(segment), start, isFast: march.pace === "fast" };
    for (const [index, { id: actor }] of march.members.filter(isAble).entries())
      play.next(
        travelActivity,
        { ...shared, actor, usual: picks.get(actor) ?? "watch", hasToiled: state.toiled.includes(actor) },
        index,
      );
    play.next(travelAdvance, { ...turn, pace: state.pace, hours: state.hours, results: [] });
  },
});
