import { start } from "../../../referee/requests";
import { DAY, WEEK_DAYS } from "../../../rules/core/clock";
import { itemsOfType } from "../../../rules/items";
import { addUp, totalOf } from "../../../rules/numbers";
import { daysText } from "../../../rules/world/activity";
import { wagesUntil } from "../../../rules/world/business/payroll";
import { hirelings } from "../../../rules/world/business/rules";
import { livingMembers } from "../../../rules/world/company";
import { SHORTFALLS, type Shortfall } from "../../../rules/world/downtime/living";
import { openHouseholds, withoutHousehold } from "../../../rules/world/downtime/opening";
import { dayAt, MAX_DOWNTIME_DAYS, passDowntime } from "../../../rules/world/downtime/pass-time";
import { communityOf, dueWithin, hasUpkeep } from "../../../rules/world/downtime/upkeep";
import { heldBy } from "../../../rules/world/money";
import { PRICE_PERCENT, settlementOf } from "../../../rules/world/settlement";
import { undertake } from "../../../rules/world/undertake";
import { word } from "../../../words";
import { options, readNumber, withChosen } from "../../form";
import { sayCopper } from "../../money";
import { type Control, labelOf } from "../../sheets/editing";
import type { PartyPage, PartyView } from "../page";
import { householdItem, requireOwn, updateHousehold } from "./households";
import { askPlan } from "./plan-dialog";
import { memberRow } from "./rows";

const UNITS = { days: 1, weeks: WEEK_DAYS };

/** What this user has set beside the button. It lasts until the page is loaded again. */
const order = { count: 1, unit: "weeks" as keyof typeof UNITS, shortfall: "refuse" as Shortfall };
const daysOrdered = () => order.count * UNITS[order.unit];
const mostOf = (unit: keyof typeof UNITS) => Math.floor(MAX_DOWNTIME_DAYS / UNITS[unit]);

function wagesWithin({ stage, party }: PartyView, days: number): number {
  const hired = stage.rules.active.has(hirelings.id) ? itemsOfType(party, "hireling") : [];
  return totalOf(hired, ({ system }) => (system.keptOn ? wagesUntil(system, stage.now + days * DAY).owed : 0));
}

function context(view: PartyView) {
  const { stage, party } = view;
  const days = daysOrdered();
  const members = livingMembers(stage, party).filter(({ hidden }) => game.user.isGM || !hidden);
  const dues = members.map((member) => dueWithin(stage.rules, party, member, days));
  const wages = wagesWithin(view, days);
  const community = communityOf(party);
  const town = settlementOf(party)?.name;
  const terms = { town: town ?? "", lifestyle: word(`lifestyle.${community}`), times: PRICE_PERCENT[community] / 100 };
  return {
    rows: members.map((member, index) => memberRow(view, member, dues[index] ?? 0)),
    hasUpkeep: members.some((member) => hasUpkeep(member, stage.rules)),
    community: word(town ? "upkeep.community" : "upkeep.noCommunity", terms),
    dueHeading: word("upkeep.dueIn", { days: daysText(days) }),
    total: sayCopper(addUp(dues)),
    wages:
      wages > 0 && word(wages > heldBy(party) ? "downtime.wagesShort" : "downtime.wagesDue", { sum: sayCopper(wages) }),
    lacksWages: wages > heldBy(party),
    count: order.count,
    units: withChosen(options(Object.keys(UNITS), "downtimeUnit"), order.unit),
    shortfalls: withChosen(options(SHORTFALLS, "shortfall"), order.shortfall),
    pass: word("downtime.pass", { days: daysText(days) }),
    today: dayAt(stage.now),
  };
}

/** A setting of this user's resolves to nothing, so that the sheet is drawn again. */
async function save(control: Control): Promise<unknown> {
  const { name, value, dataset } = control;
  if (dataset.member) return updateHousehold(requireOwn(dataset.member), { [dataset.field ?? ""]: value });
  if (name === "count") order.count = readNumber(value, labelOf(control), { min: 1, max: mostOf(order.unit) });
  else Object.assign(order, { [name]: value });
  order.count = Math.min(order.count, mostOf(order.unit));
  return undefined;
}

export const page: PartyPage = {
  context,
  saveField: (_view, control) => (control.closest(".gg-party-downtime") ? save(control) : undefined),
  clicks: {
    plan(click) {
      const actor = requireOwn(click.data.member);
      const member = click.stage.find(actor.uuid);
      return member && askPlan(click, actor, member);
    },
    repay: ({ data }) => start(undertake, { actor: data.member ?? "", activity: "repayLivingDebt" }),
    household: async ({ data }) => (await householdItem(requireOwn(data.member))).sheet?.render(true),
    async pass({ stage, party, data }) {
      const asked = { party: party.id, days: daysOrdered(), shortfall: order.shortfall, from: Number(data.today) };
      if (withoutHousehold(stage, party).length > 0) await start(openHouseholds, { party: party.id });
      return start(passDowntime, asked);
    },
  },
};
