import { DAY, WEEK_DAYS } from "../../core/clock";
import { why } from "../../core/moves";
import type { Play } from "../../engine/play";
import { RARITIES } from "../../item-basics";
import { itemsOfType } from "../../items";
import { t } from "../../text";
import { type Activity, type Doing, WORKWEEK } from "../activity";
import { describeCopper, GP, pay, priceOf } from "../money";
import { settlementOf } from "../settlement";
import { rowFor } from "../table";
import { type Approach, rollCheck, type Trial, undergo } from "../trial";
import type { Lead } from "./data";
import { DAYS_IN_STOCK, leadsIn, type Visit, visitOf } from "./town";

const SEARCH_STEP = 100 * GP;
const MOST_BONUS = 10;
const BRIBES = 25 * GP;
const MAX_LEADS = 20;

const visitIn = ({ stage, actor, party }: Doing) => visitOf(stage, { actor: actor.id, party: party?.id ?? "" });
const marketOf = ({ party }: Doing) => settlementOf(party)?.system;
const inTown = (doing: Doing) => (marketOf(doing) ? undefined : why("noMarket"));

function addLead(play: Play, { party, town }: Visit, kind: Lead["kind"], terms: number, days: number): void {
  const lead = { id: play.stage.newId(), kind, terms, until: play.stage.now + days * DAY };
  play.patchItem(party, town._id, { leads: [...leadsIn(play.stage, town), lead].slice(-MAX_LEADS) }, "askedAround");
}

/** The draft's table is lost, so these rows are ours. */
const SELLERS: Trial<{ say?: string; rarity?: (typeof RARITIES)[number] }> = {
  id: "findSeller",
  ways: [{ skill: "per" }],
  table: [
    { from: 0, say: "market.noSeller" },
    { from: 6, rarity: "common" },
    { from: 11, rarity: "uncommon" },
    { from: 21, rarity: "rare" },
    { from: 31, rarity: "veryRare" },
    { from: 41, rarity: "legendary" },
  ],
};

function searchOf({ stage, choices }: Doing) {
  const [weeks, outlays] = [Number(choices.searchWeeks), Number(choices.searchOutlays)];
  const cost = priceOf(stage.rules, outlays * SEARCH_STEP, "magic");
  return { cost, days: weeks * WORKWEEK, bonus: Math.min(MOST_BONUS, weeks - 1 + outlays) };
}

const findSeller: Activity = {
  id: "findSeller",
  rule: "buy-magic",
  inputs: [
    { name: "searchWeeks", kind: "number", min: 1, max: MOST_BONUS, initial: 1 },
    { name: "searchOutlays", kind: "number", min: 1, max: MOST_BONUS, initial: 1 },
  ],
  days: (doing) => searchOf(doing).days,
  forbids: inTown,
  preview(doing) {
    const { cost, bonus } = searchOf(doing);
    return [t("market.searchTerms", { price: describeCopper(cost), bonus })];
  },
  run(play, doing) {
    const visit = visitIn(doing);
    const { cost, days, bonus } = searchOf(doing);
    pay(play, [visit.member, visit.party], cost, "spent");
    const { rarity } = undergo(play, visit.member, SELLERS, {
      parts: [{ label: t("market.timeAndMoney"), value: bonus }],
    }).row;
    if (!rarity) return;
    addLead(play, visit, "seller", RARITIES.indexOf(rarity), days + DAYS_IN_STOCK);
    play.log?.say(visit.member, t("market.sellerFound", { rarity: t(`craft.rarity.${rarity}`) }), "good");
  },
};

const alliesOf = ({ actor }: Doing) =>
  itemsOfType(actor, "contact").filter(({ system }) => ["friendly", "veryFriendly"].includes(system.relationship));
const bribesOf = ({ stage }: Doing) => priceOf(stage.rules, BRIBES, "living");

const findDealer: Activity = {
  id: "findDealer",
  rule: "illegal-goods",
  inputs: [
    {
      name: "underworldContact",
      kind: "choice",
      applies: (doing) => alliesOf(doing).length > 0,
      options: (doing) => [
        { id: "none", label: t("market.noContact") },
        ...alliesOf(doing).map(({ _id, name }) => ({ id: _id, label: name })),
      ],
    },
  ],
  days: () => 1,
  forbids: (doing) => inTown(doing) ?? (marketOf(doing)?.dealer === "none" ? undefined : why("dealerKnown")),
  preview: (doing) => [
    t("market.dealerTerms", { price: describeCopper(bribesOf(doing)), dc: marketOf(doing)?.protection ?? 0 }),
  ],
  run(play, doing) {
    const { member, party, town } = visitIn(doing);
    const ally = alliesOf(doing).find(({ _id }) => _id === doing.choices.underworldContact);
    if (!ally) pay(play, [member, party], bribesOf(doing), "spent");
    const terms = { dc: town.system.protection, key: "dealer" };
    if (!ally && rollCheck(play, member, t("activity.findDealer.name"), [{ skill: "inv" }], terms).margin < 0)
      return play.log?.say(member, t("market.noDealer"), "bad");
    play.patchItem(party, town._id, { dealer: "found" }, "askedAround");
    play.log?.say(member, t(ally ? "market.dealerThrough" : "market.dealerFound", { name: ally?.name ?? "" }), "good");
  },
};

const DEALINGS = [{ skill: "inv" }, { skill: "per" }, { skill: "slt" }] as const satisfies Approach[];
/** The price in percent, by successes. The draft's results are lost, so these are ours. */
const DEALS = [
  { from: 1, percent: 200 },
  { from: 2, percent: 150 },
  { from: 3, percent: 100 },
] as const;

const meetDealer: Activity = {
  id: "meetDealer",
  rule: "illegal-goods",
  inputs: [
    {
      name: "easierCheck",
      kind: "choice",
      applies: (doing) => marketOf(doing)?.dealer === "known",
      options: () => DEALINGS.map(({ skill }) => ({ id: skill, label: t(`skill.${skill}`) })),
    },
  ],
  days: () => 1,
  forbids: (doing) => inTown(doing) ?? (marketOf(doing)?.dealer === "none" ? why("noDealer") : undefined),
  preview: (doing) => [t("market.dealingTerms", { dc: marketOf(doing)?.protection ?? 0 })],
  run(play, doing) {
    const visit = visitIn(doing);
    const { member, party, town } = visit;
    const successes = DEALINGS.filter((way, index) => {
      const edges = way.skill === doing.choices.easierCheck ? [{ label: t("market.regular"), sign: 1 } as const] : [];
      const terms = { dc: town.system.protection, key: way.skill, press: index === 0, edges };
      return rollCheck(play, member, t("activity.meetDealer.name"), [way], terms).margin >= 0;
    }).length;
    if (successes === 0) {
      const leads = town.system.leads.filter(({ kind }) => kind !== "dealer");
      play.patchItem(party, town._id, { dealer: "none", leads }, "askedAround");
      return play.log?.say(member, t("market.dealerLost"), "bad");
    }
    const { percent } = rowFor(DEALS, successes);
    addLead(play, visit, "dealer", percent, 1 + WEEK_DAYS);
    play.log?.say(member, t("market.dealStruck", { percent }), "good");
  },
};

export const MARKET_ACTIVITIES: readonly Activity[] = [findSeller, findDealer, meetDealer];
