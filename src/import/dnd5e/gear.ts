import { keyOf, type Listed } from "../../rules/catalog";
import { inGold } from "../../rules/inventory/coins";
import { blankEquipmentData, CURRENCIES, type EquipmentData } from "../../rules/inventory/data";
import { blankGear, type Gear, RARITIES } from "../../rules/item-basics";
import { type AmmunitionKind, COINS, type Material } from "../../rules/vocabulary";
import { lookUp } from "../field";
import { note } from "../report";
import { figure } from "./formulas";
import type { Job, Made, Source } from "./job";
import { keepUses } from "./known";
import { usedOf } from "./limit";
import { firstKnown, namesOf } from "./match";
import { usableOf } from "./powers";
import { pounds } from "./units";

const KINDS: Record<string, EquipmentData["kind"]> = {
  tool: "tool",
  backpack: "container",
  container: "container",
  clothing: "clothing",
  food: "ration",
  potion: "potion",
  scroll: "scroll",
  wand: "wondrous",
  rod: "wondrous",
  ring: "wondrous",
  wondrous: "wondrous",
  gem: "treasure",
  art: "treasure",
  treasure: "treasure",
};

const AMMUNITION: Record<string, string> = {
  arrow: "arrow",
  bolt: "quarrel",
  "crossbow-bolt": "quarrel",
  crossbowbolt: "quarrel",
  "sling-bullet": "sling-pellet",
  slingbullet: "sling-pellet",
  "bullets-sling": "sling-pellet",
  needle: "blowgun-needle",
  blowgunneedle: "blowgun-needle",
  firearmbullet: "bullet",
};

/** Ours by dnd5e's name, where they differ by more than spelling. */
const RENAMED: Record<string, string> = {
  "herbalism-kit": "herbalists-kit",
  "ink-bottle": "ink",
  "stick-of-incense": "incense",
  "block-of-incense": "incense",
  "oil-flask": "oil",
  rope: "hempen-rope",
  sack: "small-sack",
  "playing-cards-set": "playing-card-set",
};

export const subtypeOf = ({ data }: Source): string =>
  data.at("type.value", "weaponType", "armor.type", "consumableType").text;

export const propertiesOf = ({ data }: Source): string[] => data.at("properties").words.toSorted();

/** From a field, or else from a name such as "Shield +1". */
export function magicBonusOf(job: Job, source: Source, path: string): number {
  const bonus = figure(job, source.data.at(path).text) || Number(/\+([1-3])\b/.exec(source.name)?.[1] ?? 0);
  return Math.min(10, Math.max(0, bonus));
}

export function materialOf(source: Source): { material?: Material } {
  if (propertiesOf(source).includes("sil") || /silvered/i.test(source.name)) return { material: "silvered" };
  if (propertiesOf(source).includes("ada") || /adamantine/i.test(source.name)) return { material: "adamantine" };
  return /mithral/i.test(source.name) ? { material: "mithral" } : {};
}

function priceOf({ data }: Source, usual: Gear["price"]): Gear["price"] {
  const value = data.at("price").inner.number(0, 1_000_000);
  const coin = data.at("price.denomination");
  return value
    ? { value: value * (coin.in({ pp: 10, ep: 0.5 }) ?? 1), denomination: coin.oneOf(COINS) ?? "gp" }
    : usual;
}

/** What all gear has. `usual` fills the gaps. */
export function carried(source: Source, usual: Omit<Gear, "key" | "description" | "formatVersion"> = blankGear()) {
  const { data } = source;
  const rarity = RARITIES.find((each) => each.toLowerCase() === data.at("rarity").text.toLowerCase().replace(" ", ""));
  const isMagic = propertiesOf(source).includes("mgc");
  const need = data.at("attunement").text;
  const isAttuned = data.at("attuned").yes || need === "2";
  const equipped = data.at("equipped").yes;
  const price = priceOf(source, usual.price);
  const container = data.at("container").text;
  return {
    equipped,
    quantity: data.at("quantity").whole() ?? 1,
    weight: pounds(data.at("weight")) || usual.weight,
    price,
    // Salvage and repair go by the price of the plain item, and not by what magic adds.
    plainValue: usual.plainValue || (inGold(price) > inGold(usual.price) ? inGold(usual.price) : 0),
    // Early versions call all plain gear common.
    rarity: rarity && rarity !== "common" ? rarity : isMagic && usual.rarity === "mundane" ? "common" : usual.rarity,
    attunement: isAttuned ? "attuned" : need === "1" || need === "required" ? "required" : "none",
    container,
    place: container || (!equipped && source.type === "loot") ? "stowed" : usual.place,
  } satisfies Partial<Gear>;
}

function ammunitionOf(job: Job, source: Source): Made | undefined {
  const names = [...namesOf(source), keyOf(source.data.at("type.subtype").text)];
  const words = [
    ...names,
    ...keyOf(source.name)
      .split("-")
      .map((word) => word.replace(/s$/, "")),
  ];
  const known = firstKnown(
    job,
    "ammunition",
    words.map((name) => lookUp(AMMUNITION, name) ?? name),
  );
  const item = known ?? shotByItsWeapon(job, source);
  if (!item) return undefined;
  if (magicBonusOf(job, source, "magicalBonus")) job.report.add("text", source.name, note("magicAmmunition"));
  Object.assign(item.system, carried(source, item.system));
  return { items: [item], like: item.name };
}

/** Ammunition in another language is known by the weapon that spends it, or by the only kind that the weapons take. */
function shotByItsWeapon({ sources, creature, catalog }: Job, { id }: Source): Listed<"ammunition"> | undefined {
  const shooters = creature.items.flatMap((item) =>
    item.type === "weapon" && item.system.ammunition !== "none" ? item : [],
  );
  const linked = shooters.filter(
    ({ _id }) => sources.find((each) => each.id === _id)?.data.at("consume.target").text === id,
  );
  const kinds = new Set<AmmunitionKind | "none">(
    (linked.length ? linked : shooters).map(({ system }) => system.ammunition),
  );
  const listed = kinds.size === 1 ? catalog.all("ammunition").find(({ system }) => kinds.has(system.kind)) : undefined;
  return structuredClone(listed);
}

/** A container's coins are its owner's. */
function emptyPurse({ creature }: Job, source: Source): void {
  for (const coin of CURRENCIES) {
    const count = source.data.at(`currency.${coin}`).inner.whole(0, 1e12) ?? 0;
    creature.system.currency[coin] += count;
    if (count > 0) source.notes.push(note("coins", { count, coin }));
  }
}

export function gearOf(job: Job, source: Source): Made {
  const subtype = subtypeOf(source);
  const ammunition = subtype === "ammo" && ammunitionOf(job, source);
  if (ammunition) return ammunition;
  emptyPurse(job, source);
  const names = namesOf(source).map((name) => lookUp(RENAMED, name) ?? name);
  const known = firstKnown(job, ["kit", "equipment"], names);
  if (known) {
    Object.assign(known.system, carried(source, known.system));
    if (known.type === "kit") {
      known.system.maxUses = Math.min(
        1000,
        Math.max(1, figure(job, source.data.at("uses.max").text) || known.system.maxUses),
      );
      known.system.uses = Math.max(
        0,
        known.system.maxUses -
          (source.data.at("uses.max").yes ? usedOf(source.data.at("uses"), known.system.maxUses) : 0),
      );
      return { items: [known], like: known.name };
    }
    // Ours is lit for as long as it is equipped.
    if (known.system.kind === "light") known.system.equipped = false;
    if (known.system.limit.max) keepUses(job, source, known);
    const isIdle = known.system.power.activation === "none" && known.system.rarity !== "mundane";
    const { usable, more } = isIdle ? usableOf(job, source) : { usable: {}, more: [] };
    return { items: [{ ...known, system: { ...known.system, ...usable } }, ...more], like: known.name };
  }
  const { usable, more } = usableOf(job, source);
  const { data } = source;
  const consumable =
    source.type === "consumable" &&
    !/wand|rod|trinket/.test(subtype) &&
    usable.limit.per === "none" &&
    Number(usable.limit.max) <= 1;
  const gear = carried(source);
  const system: EquipmentData = {
    ...blankEquipmentData(),
    ...gear,
    ...usable,
    kind:
      source.root.at("type").in(KINDS) ??
      data.at("type.value", "armor.type", "consumableType").in(KINDS) ??
      (gear.rarity === "mundane" ? "gear" : "wondrous"),
    consumable,
    capacity: {
      slots: 0,
      weight: data.at("capacity.type").value === "items" ? 0 : pounds(data.at("capacity.weight", "capacity.value")),
    },
  };
  // Its one use is the thing itself.
  if (consumable) Object.assign(system, { limit: blankEquipmentData().limit, used: 0 });
  return { items: [{ _id: "", name: "", type: "equipment", system }, ...more] };
}
