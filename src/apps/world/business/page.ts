import { isCreature } from "../../../referee/actors";
import { start } from "../../../referee/requests";
import { DAY, WEEK } from "../../../rules/core/clock";
import { itemsOfType } from "../../../rules/items";
import { type Business, requireBusiness } from "../../../rules/world/business/books";
import { dismissHireling, hirelingCheck, keepHireling } from "../../../rules/world/business/hiring";
import { settleBooks } from "../../../rules/world/business/managing";
import { hirelings, runningABusiness } from "../../../rules/world/business/rules";
import type { PageClick, PartyPage, PartyView } from "../page";
import { orderFrom } from "./ask";
import { askBuilding, askBuying, askClosing, askFounding, askFunding, askPermit, askStaff } from "./business-dialogs";
import { askHiring } from "./hire-dialog";
import { businessRow, hirelingRow } from "./rows";

/** The businesses whose ledgers this user has open. */
const unfolded = new Set<string>();

const about = (ask: (view: PartyView, business: Business) => unknown) => (click: PageClick) =>
  ask(click, requireBusiness(click.party, click.item?.id ?? ""));

const orderOf = (click: PageClick) => orderFrom(click, click.item?.id ?? "");

function isBehind({ stage: { now }, party }: PartyView): boolean {
  const isDue = ({ system }: Business) =>
    (system.state === "open" && system.settledAt + WEEK <= now) || (system.workdays > 0 && system.builtAt + DAY <= now);
  return (
    itemsOfType(party, "business").some(isDue) ||
    itemsOfType(party, "hireling").some(({ system }) => system.paidUntil < now)
  );
}

export const page: PartyPage = {
  context(view) {
    const { active } = view.stage.rules;
    const businesses = itemsOfType(view.party, "business").map((business) => ({
      ...businessRow(view, business),
      isUnfolded: unfolded.has(business._id),
    }));
    return {
      mayAct: Boolean(view.acting) || view.actor.isOwner,
      maySettle: game.user.isGM && isBehind(view),
      businesses: active.has(runningABusiness.id) && { rows: businesses },
      hirelings: active.has(hirelings.id) && {
        rows: itemsOfType(view.party, "hireling").map((hireling) => hirelingRow(view, hireling)),
      },
    };
  },
  clicks: {
    found: askFounding,
    buy: askBuying,
    permit: about(askPermit),
    build: about(askBuilding),
    upgrade: about(askBuilding),
    deposit: about((view, business) => askFunding(view, business, 1)),
    withdraw: about((view, business) => askFunding(view, business, -1)),
    staff: about(askStaff),
    close: about(askClosing),
    settle: ({ party }) => start(settleBooks, { party: party.id }),
    skip: ({ party }) => start(settleBooks, { party: party.id, skips: true }),
    ledger({ actor, item }) {
      if (item?.id && !unfolded.delete(item.id)) unfolded.add(item.id);
      actor.render();
    },
    open: ({ item }) => item?.sheet?.render(true),
    hire: (view) => askHiring(view),
    keep: (click) => start(keepHireling, { ...orderOf(click), keptOn: click.data.key === "true" }),
    dismiss: (click) => start(dismissHireling, orderOf(click)),
    check: (click) => start(hirelingCheck, orderOf(click)),
  },
  drop: (view, dropped) =>
    isCreature(dropped) && dropped.type === "npc" && view.stage.rules.active.has(hirelings.id)
      ? askHiring(view, dropped)
      : undefined,
};
