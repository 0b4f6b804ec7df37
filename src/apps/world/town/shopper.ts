import { snapshotStage } from "../../../referee/snapshot";
import type { Stage } from "../../../rules/engine/play";
import type { Text } from "../../../rules/text";
import { payerOf, type Visit, visitOf } from "../../../rules/world/market/town";
import { describeCopper, heldBy } from "../../../rules/world/money";
import { settlementOf } from "../../../rules/world/settlement";
import { word } from "../../../words";
import { type Entries, type Field, field } from "../../form";
import type { PartyView } from "../page";

/** Who trades, and where they saw the party. */
export interface Shopper {
  actor: string;
  party: string;
  settlement?: string;
}

/** A GM may trade for a party that has no members. */
export function shopperIn({ actor, party, acting }: Pick<PartyView, "actor" | "party" | "acting">): Shopper {
  return { actor: acting || (actor.isOwner ? party.id : ""), party: party.id, settlement: settlementOf(party)?._id };
}

export function visitNow(shopper: Shopper): Visit & { stage: Stage } {
  const stage = snapshotStage();
  return { ...visitOf(stage, shopper), stage };
}

const purseLabel = (name: Text, copper: number) => word("market.purseOf", { name, held: describeCopper(copper) });

/** It starts on the member's own purse, unless only the common one will do. */
export function purseField({ member, party }: Visit, price: number): Field {
  const options = [
    ...(member === party ? [] : [{ value: "own", label: purseLabel(member.name, heldBy(member)) }]),
    { value: "common", label: purseLabel(word("party.purse"), heldBy(party)) },
  ];
  const purse = heldBy(member) < price && heldBy(party) >= price ? "common" : "own";
  return field("select", "purse", "paidFrom", purse, { options, wide: true });
}

export function readPurse(shopper: Shopper, entries: Entries) {
  const purse = entries.text("purse") === "own" ? ("own" as const) : ("common" as const);
  return { purse, held: heldBy(payerOf(visitNow(shopper), { purse })) };
}
