import { DAY } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { describeLot } from "../../inventory/transfer";
import { itemsOfType } from "../../items";
import { t } from "../../text";
import { isFood } from "./larder";
import { daysItKeeps } from "./supplies";

const PERCENT_A_DAY = { fresh: 33, dried: 10 };

const foodOf = (owner: Creature) =>
  itemsOfType(owner, "equipment").filter(({ system }) => isFood(system) && system.quantity > 0);

/** Throws out what is past its day, and starts the count for what is new to the road. */
export function spoilByDate(play: Play, owner: Creature): void {
  const { now } = play.stage;
  for (const item of foodOf(owner)) {
    const { spoilsAt, quantity } = item.system;
    if (spoilsAt === null)
      play.patchItem(owner, item._id, { spoilsAt: now + daysItKeeps(item.system) * DAY }, "spoiled");
    else if (spoilsAt <= now) {
      play.remove(owner, "items", item, "spoiled");
      play.log?.say(owner, t("perils.thrownOut", { what: describeLot(item.name, quantity) }), "warning");
    }
  }
}

/** One roll for each stack. What spoils is kept, for those who have nothing else. */
export function spoilByChance(play: Play, owner: Creature): void {
  for (const { _id, name, system } of foodOf(owner)) {
    const label = t("perils.spoilage", { name });
    const roll = play.rollTotal({ key: `spoil${owner.id}${_id}`, actor: null, label, count: 1, faces: 100 });
    if (roll > PERCENT_A_DAY[system.fresh ? "fresh" : "dried"]) continue;
    play.patchItem(owner, _id, { tainted: true }, "spoiled");
    play.log?.say(owner, t("perils.spoils", { what: describeLot(name, system.quantity) }), "warning", { total: roll });
  }
}
