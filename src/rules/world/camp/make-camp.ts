import * as v from "valibot";
import { HOUR } from "../../core/clock";
import { why } from "../../core/moves";
import { termsOf } from "../../core/rest";
import { defineAction, flag, reference, references, wholeNumber } from "../../engine/action";
import type { Procedure } from "../../engine/play";
import { requireRule } from "../../require-rule";
import { Refusal, t } from "../../text";
import { settleAccounts } from "../accounts";
import { awaitPeace, livingMembers, requireParty } from "../company";
import { MAX_HOURS, SAFE_HOURS } from "../journey/data";
import { ABUNDANCES, blankLand, SEASONS, TERRAINS, WATERS, WEATHERS } from "../journey/land";
import { nightKind, type Suppers, sleepOvernight } from "../overnight";
import { dayTermsIn, haveSupper } from "../party/day";
import { beginNewDay } from "../party/day-ended";
import { pitchCamp } from "./camp";
import { makingCamp } from "./rules";
import { breakCamp, type Camp, factsOf, hasCooked, hoursSearched } from "./site";

const usual = blankLand();
const landSchema = v.object({
  terrain: v.optional(v.picklist(TERRAINS), usual.terrain),
  season: v.optional(v.picklist(SEASONS), usual.season),
  weather: v.optional(v.picklist(WEATHERS), usual.weather),
  abundance: v.optional(v.picklist(ABUNDANCES), usual.abundance),
  water: v.optional(v.picklist(WATERS), usual.water),
  recentRain: flag,
});

/** The night waits for the GM, who may first play out whatever comes in it. */
export const sleepInCamp: Procedure<{ party: string; fed: Suppers }> = {
  kind: "sleepInCamp",
  gathers: true,
  run(play, { party: id, fed }) {
    const options = [{ id: "sleep", label: t("camp.sleep"), hint: t("camp.hint.sleep") }];
    play.choose({ key: "night", actor: null, label: t("camp.nightFalls"), options, fallback: "sleep" });
    const party = play.creature(id);
    awaitPeace(play.stage, party);
    const { seconds, passes } = termsOf(play.rules, nightKind(play.rules));
    const searched = hoursSearched(party) * HOUR;
    const start = play.stage.now + searched;
    const members = livingMembers(play.stage, party);
    play.advanceClock(searched + seconds, "rest");
    play.log?.say(null, passes);
    breakCamp(play, party);
    beginNewDay(play, party);
    settleAccounts(play, party, start + seconds);
    sleepOvernight(play, members, { start, fed });
  },
};

export const eatInCamp: Procedure<Camp> = {
  kind: "eatInCamp",
  gathers: true,
  run(play, { party: id, land }) {
    const party = play.creature(id);
    const fed = haveSupper(play, party, dayTermsIn(land, hasCooked(party)));
    play.next(sleepInCamp, { party: id, fed });
  },
};

/** A camp with no journey. `now` is the time that the GM saw, so that a second press makes no second camp. */
export const makeCamp = defineAction({
  kind: "makeCamp",
  askedBy: "gm",
  icon: "rest",
  schema: v.object({
    party: reference,
    now: v.optional(v.number()),
    land: v.optional(landSchema, {}),
    scouts: v.optional(references, []),
    watchers: v.optional(references, []),
    isDark: flag,
    marched: v.optional(wholeNumber(0, MAX_HOURS), SAFE_HOURS),
  }),
  title: () => t("camp.title"),
  run(play, { now = play.stage.now, ...search }) {
    requireRule(play.rules, makingCamp);
    const party = requireParty(play.stage, search.party);
    const members = livingMembers(play.stage, party);
    if (members.length === 0) throw new Refusal("noResters");
    if (now !== play.stage.now || factsOf(party, "pitched").some(({ since }) => since === now))
      throw new Refusal("campedAlready");
    const fighter = members.find(({ inCombat }) => inCombat);
    if (fighter) throw new Refusal("illegal", { name: fighter.name, what: t("camp.title"), why: why("inCombat") });
    play.next(pitchCamp, search);
    play.next(eatInCamp, { party: party.id, land: search.land });
  },
});
