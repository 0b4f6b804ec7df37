import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { blankGear, type Gear } from "../../item-basics";
import { type GearItem, isGear } from "../../items";
import { blankUsable } from "../../powers/data";
import { t } from "../../text";

export const unidentifiedItems = ({ items }: Creature): GearItem[] =>
  items.filter(isGear).filter(({ system }) => system.secret);

export const trueRarity = ({ system }: GearItem): Gear["rarity"] => system.secret?.system.rarity ?? system.rarity;

/** The item as a plain one of its kind, with all that is magical put away in `secret`, where no sheet or card reads it. */
export function concealed(item: GearItem, name: string): GearItem {
  const { rarity, attunement, boons } = blankGear();
  const plain = {
    ...blankUsable(),
    description: "",
    price: { value: item.system.plainValue, denomination: "gp" },
    plainValue: 0,
    rarity,
    attunement,
    boons,
    magicBonus: 0,
    attackBonus: 0,
    damageBonus: 0,
    extraDamage: { formula: "", type: "fire" },
  };
  const own = Object.entries(item.system).filter(([field]) => field in plain);
  const blank = Object.entries(plain).filter(([field]) => field in item.system);
  const secret = { name: item.name, system: Object.fromEntries(own) };
  return { ...item, name, system: { ...item.system, ...Object.fromEntries(blank), secret } } as GearItem;
}

export function revealed(item: GearItem): GearItem {
  const { secret } = item.system;
  return {
    ...item,
    name: secret?.name ?? item.name,
    system: { ...item.system, ...secret?.system, secret: null },
  } as GearItem;
}

/** No change renames an item, so the known one takes the other's place, and what was in it. */
export function identify(play: Play, owner: Creature, item: GearItem): GearItem {
  const known = { ...revealed(item), _id: play.stage.newId() };
  play.insert(owner, "items", known, "identified");
  for (const { _id, system } of owner.items.filter(isGear))
    if (system.container === item._id) play.patchItem(owner, _id, { container: known._id }, "identified");
  play.remove(owner, "items", item, "identified");
  play.log?.say(owner, t("camp.identified", { item: item.name, name: known.name }), "good");
  return known;
}
