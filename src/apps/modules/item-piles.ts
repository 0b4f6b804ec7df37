import { ICONS, iconPath } from "../../icons";
import { ITEM_MODELS } from "../../models/item-models";
import { itemView } from "../../referee/actors";
import { inGold } from "../../rules/inventory/coins";
import { blankCarrying, CURRENCIES } from "../../rules/inventory/data";
import { isStackable } from "../../rules/inventory/stacks";
import { type AnyItem, GEAR_TYPES, isGear } from "../../rules/items";
import { isOneOf } from "../../rules/vocabulary";
import { word } from "../../words";

/** Item Piles applies the settings again only when this rises. */
const VERSION = "1.0.0";

/** What changes hands is put away, and no longer attuned. Item Piles also tries this on an empty object. */
function handedOver(item: AnyItem): AnyItem {
  if (!isGear(item)) return item;
  const { place, container } = blankCarrying();
  const attunement = item.system.attunement === "attuned" ? "required" : item.system.attunement;
  const system = { place, container, attunement, equipped: false, ...("dropped" in item.system && { dropped: false }) };
  const flags = isStackable(item) ? {} : { "item-piles": { item: { canStack: "no" } } };
  return foundry.utils.mergeObject(item, { system, flags }, { inplace: false }) as AnyItem;
}

function costOf(given: Item.Implementation | AnyItem): number {
  const item = given instanceof Item ? itemView(given as Item.Implementation) : (given as AnyItem);
  return isGear(item) ? inGold(item.system.price) : 0;
}

const LIKENESS = ["key", "magicBonus", "masterwork", "material", "degradation", "permanent", "secret.name", "drunk"];

export function integrate(): void {
  const { itempiles } = game as unknown as { itempiles: { API: { addSystemIntegration(data: object): void } } };
  const intangible = Object.keys(ITEM_MODELS).filter((type) => !isOneOf(GEAR_TYPES, type));
  itempiles.API.addSystemIntegration({
    VERSION,
    ACTOR_CLASS_TYPE: "npc",
    ITEM_CLASS_LOOT_TYPE: "equipment",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price.value",
    ITEM_FILTERS: [
      { path: "type", filters: intangible.join(",") },
      { path: "system.category", filters: "natural,spell" },
    ],
    ITEM_SIMILARITIES: ["name", "type", ...LIKENESS.map((path) => `system.${path}`)],
    UNSTACKABLE_ITEM_TYPES: ["armor", "kit"],
    ITEM_TRANSFORMER: handedOver,
    ITEM_COST_TRANSFORMER: costOf,
    CURRENCIES: CURRENCIES.map((denomination) => ({
      type: "attribute",
      name: `GG.counter.${denomination}`,
      img: iconPath(ICONS.coins),
      abbreviation: `{#} ${word(`purse.short.${denomination}`)}`,
      data: { path: `system.currency.${denomination}` },
      primary: denomination === "gp",
      exchangeRate: inGold({ value: 1, denomination }),
    })),
  });
}
