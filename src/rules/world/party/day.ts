import * as v from "valibot";
import { dropMarks } from "../../core/conditions";
import type { Creature } from "../../creature";
import { defineAction, flag, reference } from "../../engine/action";
import type { Play } from "../../engine/play";
import { addUp } from "../../numbers";
import { Refusal, t } from "../../text";
import { firstFind } from "../camp/forage-tables";
import { livingMembers, requireParty } from "../company";
import { breedsSickness, isParching, type Land } from "../journey/land";
import { type Fed, type Suppers, suppersOf } from "../overnight";
import { settlementOf } from "../settlement";
import { fedEarlier, hasEndedDay, noteDayEnded } from "./day-ended";
import { isDirty, isFood, isFresh, isSpoiled, isWater, lotsOf, type Sort, serve, useUpLots } from "./larder";
import { feedMounts } from "./mount-hardship";
import { animalsOf } from "./mounts";
import { eatersOf, needsOf } from "./needs";
import { facePerils, hunger } from "./perils";
import { isContagious } from "./sickness";
import { spoilByChance, spoilByDate } from "./spoilage";
import { fillWaterskins } from "./supplies";

/** One ration's worth, on the Hunt & Forage table, in a land of plenty or an average one. */
const USUAL_FORAGE_DC = 10;
const PINTS_A_NIGHT = 2;

export interface DayTerms {
  /** Hot weather or a desert. */
  hot?: boolean;
  /** Arctic or winter weather, a jungle or a swamp. */
  hazardous?: boolean;
  /** Everybody has had a cooked meal, whose rations are used up already. */
  cooked?: boolean;
  /** For animals that have no feed. */
  forageDc?: number;
}

export function dayTermsIn(land: Land, cooked: boolean): DayTerms {
  return { hot: isParching(land), hazardous: breedsSickness(land), cooked, forageDc: firstFind(land.abundance) };
}

/** Ends a day on the road. Returns, by the id of each living member, what it had for the night's rest. */
export function liveOffStores(play: Play, party: Creature, terms: DayTerms = {}): Record<string, Fed> {
  const { hot = false, hazardous = false, cooked = false, forageDc = USUAL_FORAGE_DC } = terms;
  const { stage } = play;
  const { foodSpoils, starves, dehydrates, drinksAnything, sickens } = play.rules.tuning;
  const members = livingMembers(stage, party);
  const hasWells = settlementOf(party) !== undefined;
  const mouths = eatersOf(stage, party).map((member) => {
    const { food, water } = needsOf(stage, member, hot);
    return { member, need: water, food: cooked ? 0 : food, water: hasWells ? 0 : water };
  });
  /** Takes what it serves off each one's want. */
  const handOut = (sort: Sort, want: "food" | "water"): number[] => {
    const stores = lotsOf(stage, party, sort);
    const packs = mouths.map((mouth) => ({ need: mouth[want], own: lotsOf(stage, mouth.member, sort) }));
    const served = serve(stores, packs);
    useUpLots(play, [...stores, ...packs.flatMap(({ own }) => own)], "eaten");
    for (const [index, mouth] of mouths.entries()) mouth[want] -= served[index] ?? 0;
    return served;
  };

  if (foodSpoils === "byDate") for (const owner of [party, ...members]) spoilByDate(play, owner);

  if (hasWells) fillWaterskins(play, party);
  const rations = addUp(handOut(isFood, "food"));
  const spoiled = foodSpoils === "byChance" ? handOut(isSpoiled, "food") : [];
  const pints = addUp(handOut(isWater, "water"));
  // A pound of fresh food that nobody needed to eat is as good as a pint.
  const sucked = drinksAnything ? addUp(handOut(isFresh, "water")) : 0;
  const dirty = drinksAnything ? handOut(isDirty, "water") : [];
  const used = { rations: rations + addUp(spoiled) + sucked, pints: pints + addUp(dirty) };
  if (mouths.length > 0)
    play.log?.say(null, t(cooked && used.rations === 0 ? "perils.drunk" : "perils.used", used), "aside");
  if (foodSpoils === "byChance") for (const owner of [party, ...members]) spoilByChance(play, owner);

  const risks = [...(hazardous ? ["hazardous"] : []), ...(members.some(isContagious) ? ["contagion"] : [])];
  const fed = Object.fromEntries(members.map(({ id }) => [id, { food: true, water: true }]));
  for (const [index, { member, need, food, water }] of mouths.entries()) {
    const fare = { need, dirty: dirty[index] ?? 0, ateSpoiled: Boolean(spoiled[index]), risks };
    const clean = need - water - fare.dirty;
    dropMarks(play, member, "starving", "parched");
    if (starves) hunger(play, member, food === 0);
    if (dehydrates && clean < need) {
      play.addCondition(member, "parched", "dehydration", { untilRest: true });
      play.log?.say(member, t("perils.shortOfWater", { clean, need }), "warning");
    }
    fed[member.id] = { food: food === 0, water: clean >= (dehydrates ? need : PINTS_A_NIGHT) };
    if (sickens || fare.ateSpoiled || (dehydrates && clean < need))
      play.next(facePerils, { actor: member.id, clean, ...fare }, index);
  }
  if (animalsOf(stage, party).length > 0) play.next(feedMounts, { party: party.id, dc: forageDc });
  noteDayEnded(play, party, fed);
  return fed;
}

/** The evening of a camp or a journey, which does not count a day that has been ended already. */
export function haveSupper(play: Play, party: Creature, terms: DayTerms): Suppers {
  if (!hasEndedDay(play.stage, party)) return suppersOf(liveOffStores(play, party, terms));
  play.log?.say(null, t("perils.countedAlready"), "aside");
  return suppersOf(fedEarlier(play, party, terms.cooked ?? false));
}

/** For a day away from the Journey tab, such as one in a dungeon. The clock and the night's rest are left to the GM. */
export const spendDay = defineAction({
  kind: "spendDay",
  askedBy: "gm",
  icon: "supplies",
  schema: v.object({ party: reference, hot: flag, hazardous: flag }),
  title: () => t("step.spendDay"),
  run(play, { party: id, ...terms }) {
    const party = requireParty(play.stage, id);
    if (livingMembers(play.stage, party).length === 0) throw new Refusal("emptyParty", { name: party.name });
    if (hasEndedDay(play.stage, party)) throw new Refusal("ateToday", { name: party.name });
    liveOffStores(play, party, terms);
  },
});
