import * as v from "valibot";
import type { Creature } from "../../creature";
import { defineAction, reference, words } from "../../engine/action";
import { itemsOfType } from "../../items";
import { Refusal, t } from "../../text";
import { arriveAt } from "../arrival";
import { requireParty } from "../company";
import { settlementOf } from "../settlement";
import type { Town } from "./town";

function requireSettlement(party: Creature, id: string): Town {
  const town = itemsOfType(party, "settlement").find(({ _id }) => _id === id);
  if (!town) throw new Refusal("marketNoSettlement");
  return town;
}

/** With no settlement, into the wilds. It takes no time: a journey does that. */
export const moveParty = defineAction({
  kind: "moveParty",
  askedBy: "gm",
  icon: "settlement",
  schema: v.object({ actor: reference, settlement: v.optional(words, "") }),
  title: () => t("step.moveParty"),
  run(play, { actor, settlement }) {
    const party = requireParty(play.stage, actor);
    const town = settlement ? requireSettlement(party, settlement) : undefined;
    if (settlementOf(party) === town) throw new Refusal("marketAlreadyThere");
    arriveAt(play, party, settlement);
    play.log?.say(party, town ? t("market.arrives", { town: town.name }) : t("market.leaves"));
  },
});

export const removeSettlement = defineAction({
  kind: "removeSettlement",
  askedBy: "gm",
  icon: "settlement",
  schema: v.object({ actor: reference, settlement: reference }),
  title: () => t("step.removeSettlement"),
  run(play, { actor, settlement }) {
    const party = requireParty(play.stage, actor);
    const town = requireSettlement(party, settlement);
    if (town.system.here) throw new Refusal("marketStillThere", { name: town.name });
    if (town.system.orders.length > 0) throw new Refusal("marketOrdersOpen", { name: town.name });
    const business = itemsOfType(party, "business").find(({ system }) => system.settlement === settlement);
    if (business) throw new Refusal("marketBusinessThere", { name: town.name, business: business.name });
    play.remove(party, "items", town, "edited");
    play.log?.say(party, t("market.removed", { town: town.name }));
  },
});
