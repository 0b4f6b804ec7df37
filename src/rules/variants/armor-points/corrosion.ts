import { itemKey } from "../../catalog";
import type { Hit } from "../../core/damage";
import type { Piece } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { isMagic } from "../../items";
import { isMetal } from "../../powers/rust";
import { t } from "../../text";
import { type Location, locationName } from "./locations";
import { corrosionOf, piecesOn } from "./points";
import { rollLocation } from "./rolling";

const CORROSIVE = ["corrosive-form", "corrode-metal"];

function corrode(play: Play, creature: Creature, location: Location, eats: (piece: Piece) => boolean): void {
  const piece = piecesOn(creature, location)[0]?.piece;
  if (!piece || isMagic(piece) || !eats(piece)) return;
  const entry = corrosionOf(creature, piece, location);
  if (entry) play.patch(creature, "conditions", entry, { count: entry.count + 1 }, "damage");
  else play.addCondition(creature, "corroded", "damage", { item: piece._id, source: location, count: 1 });
  play.log?.say(creature, t("armorPoints.corroded", { piece: piece.name, location: locationName(location) }), "bad");
}

/** The pseudopod of a black pudding or a gray ooze. */
export function corrodeByHit(play: Play, creature: Creature, { attack, source }: Hit, location: Location): void {
  const items = (attack && play.stage.find(attack.actor)?.items) || [];
  const isPseudopod = items.some((item) => item.name === source && itemKey(item) === "pseudopod");
  if (isPseudopod && items.some((item) => CORROSIVE.includes(itemKey(item))))
    corrode(play, creature, location, () => true);
}

/** A rust monster's antennae. */
export function corrodeByTouch(play: Play, creature: Creature): boolean {
  corrode(play, creature, rollLocation(play, creature, null, "rust"), isMetal);
  return true;
}
