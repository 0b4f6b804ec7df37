import * as v from "valibot";
import { defineAction, reference, wholeNumber } from "../../engine/action";
import { Refusal, t } from "../../text";
import { actingFor } from "../company";
import { MAX_HOURS, PACES } from "./data";
import { marchingUnder, nextMarch } from "./going";
import { notePick, offersOn } from "./picks";
import { record } from "./route";
import { journeyNow } from "./turns";

/** Standing orders, which any member may give. Neither these nor a pick make a card. */
export const setMarch = defineAction({
  kind: "setMarch",
  askedBy: "owner",
  icon: "journey",
  schema: v.object({
    actor: reference,
    party: reference,
    pace: v.optional(v.picklist(PACES)),
    hours: v.optional(wholeNumber(1, MAX_HOURS)),
    mends: v.optional(v.boolean()),
  }),
  title: () => t("journey.orders"),
  run(play, order) {
    const { party, state } = journeyNow(play.stage, actingFor(play.stage, order).party.id);
    const { pace = state.pace, hours = state.hours, mends = state.mends } = order;
    if (order.pace && !marchingUnder(play.rules).paces.includes(pace))
      throw new Refusal("noSuchChoice", { label: t("field.travelPace") });
    record(play, party, { pace, hours, mends });
  },
});

export const pickTravelActivity = defineAction({
  kind: "pickTravelActivity",
  askedBy: "owner",
  icon: "journey",
  schema: v.object({ actor: reference, party: reference, pick: reference }),
  title: () => t("journey.pick"),
  run(play, order) {
    const { member } = actingFor(play.stage, order);
    const { party, state, segment } = journeyNow(play.stage, order.party);
    if (!offersOn(nextMarch(play.stage, party, state, segment)).some(({ id }) => id === order.pick))
      throw new Refusal("noSuchChoice", { label: t("journey.pick") });
    notePick(play, member, order.pick);
  },
});
