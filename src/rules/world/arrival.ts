import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import { itemsOfType } from "../items";

/** Puts the party in one of the settlements that it knows, or with no id in the wilds. */
export function arriveAt(play: Play, party: Creature, settlement = ""): void {
  for (const { _id } of itemsOfType(party, "settlement"))
    play.patchItem(party, _id, { here: _id === settlement }, "travelled");
}
