import type { Cost } from "../core/economy";
import type { Creature } from "../creature";
import { type AnyItem, isGear } from "../items";
import type { Ruleset } from "../ruleset";
import { roomOf, usesSlots } from "./arrangement";

const bears = ({ system }: Creature, key: string, id: string) =>
  system.conditions.some((entry) => entry.key === key && entry.item === id);

/** What it takes to get an item into one's hand in a fight. */
export function drawCosts(creature: Creature, item: AnyItem, { tuning }: Ruleset): Cost[] {
  if (!isGear(item) || item.system.equipped || bears(creature, "atHand", item._id)) return [];
  const place = usesSlots(creature, tuning) && roomOf(creature, tuning).placements.get(item._id)?.place;
  if (place === "other") return bears(creature, "rummaged", item._id) ? ["action"] : ["action", "action"];
  return [place === "stowed" ? "action" : "interaction"];
}
