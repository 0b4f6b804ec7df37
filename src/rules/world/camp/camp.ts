import { dropMarks } from "../../core/conditions";
import type { Procedure } from "../../engine/play";
import { livingMembers, requireParty } from "../company";
import { spendEvening } from "./evening";
import { type Search, searchForSite } from "./search";
import { breakCamp, noteFact } from "./site";

export const findSite: Procedure<Search> = {
  kind: "findSite",
  run: (play, search) => searchForSite(play, { ...search, hours: 0 }),
};

/**
 * The search for a site and the evening's activities. It neither moves the clock nor rests anybody: it leaves marks that
 * the next rest takes up. A step beside it that `gathers` can then read `hasCooked` and `hoursSearched` from site.ts.
 */
export const pitchCamp: Procedure<Search> = {
  kind: "pitchCamp",
  run(play, search) {
    const party = requireParty(play.stage, search.party);
    breakCamp(play, party);
    for (const member of livingMembers(play.stage, party))
      dropMarks(play, member, "roughCamp", "heartyMeal", "unstudied");
    noteFact(play, party, "pitched");
    play.next(findSite, search);
    play.next(spendEvening, { party: party.id, land: search.land });
  },
};
