import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { changed } from "../../inventory/arrangement";
import { isBelonging } from "../../inventory/bulk";
import { bringIn, hasCharges } from "../../inventory/transfer";
import { type AnyItem, isGear } from "../../items";
import { actingFor } from "../company";
import type { Ware } from "./prices";
import type { Visit } from "./town";

/** Each animal and vehicle is an item of its own, and so is each piece that has a state of its own. */
export const isApart = (item: Ware) => !isGear(item) || ["armor", "kit"].includes(item.type) || hasCharges(item);

export function takerOf(play: Play, { member, party }: Visit, item: Ware, to = member.id): Creature {
  return isGear(item) ? actingFor(play.stage, { actor: to, party: party.id }).member : party;
}

export function deliver(play: Play, taker: Creature, item: Ware, quantity: number, powers: AnyItem[] = []): void {
  const [pieces, each] = isApart(item) ? [quantity, 1] : [1, quantity];
  for (let piece = 0; piece < pieces; piece++) {
    if (isBelonging(item)) bringIn(play, taker, changed(item, { quantity: each }), powers, "bought");
    else play.insert(taker, "items", { ...item, _id: play.stage.newId() }, "bought");
  }
}
