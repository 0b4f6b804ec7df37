import { byName } from "../by-name";
import { type Catalog, itemKey, type Listed } from "../catalog";
import { wielded } from "../core/hands";
import { FINESSE_STRENGTH, weaponAbility } from "../core/weapon";
import { wornArmor } from "../core/worn-armor";
import { abilityModifier, type Creature } from "../creature";
import { IN_COPPER } from "../inventory/coins";
import { CURRENCIES, type Denomination } from "../inventory/data";
import { findPlaces } from "../inventory/tidy";
import { unpack } from "../inventory/unpack";
import { findProperty, GEAR_TYPES, type GearItem, isGear } from "../items";
import { type Text, t } from "../text";
import { isOneOf } from "../vocabulary";
import { isInSilver, priceOf } from "../world/money";
import { poverty } from "./index";
import { type Interview, named, offer, type Source } from "./interview";
import { knowsArmor, knowsWeapon, weaponFits } from "./proficiency";

type Gear = Listed<GearItem["type"]>;

/** `what` is a coin, an item's key or name, or the words after "any". */
export interface Entry {
  count: number | undefined;
  what: string;
  isAny: boolean;
}

/** One thing that a character starts with: an item, or else coins. */
interface Ware {
  count: number;
  what: string;
  item?: Gear;
}

const LOWER_COINS: Partial<Record<Denomination, Denomination>> = { pp: "gp", gp: "sp", sp: "cp" };
/** Each is one item poorer than the last. */
const LIFESTYLES = ["modest", "poor", "squalid", "wretched"];
const INSTRUMENTS = ["lute", "flute", "drum", "bagpipes", "dulcimer", "horn", "lyre", "pan-flute", "shawm", "viol"];
const NIMBLE = ["rapier", "shortsword", "dagger"];
const USUAL = ["bastard-sword", "mace", "handaxe", "spear", "dagger", "warhammer", "flail"];

/** A line's alternatives, each a list of entries. */
export function parseLine(line: string): Entry[][] {
  return line.split("|").map((alternative) =>
    alternative.split("+").map((entry) => {
      const [, count, any, what = ""] = /^(?:(\d{1,5})\s+)?(any\s+)?(.*)$/is.exec(entry.trim()) ?? [];
      return { count: count ? Number(count) : undefined, what, isAny: Boolean(any) };
    }),
  );
}

export function plainWeapons(catalog: Catalog, words: string): Listed<"weapon">[] {
  return catalog
    .all("weapon")
    .filter(({ system }) => system.rarity === "mundane" && system.group !== "unarmed" && weaponFits(system, words))
    .sort((a, b) => a.system.group.localeCompare(b.system.group) || byName(a, b));
}

export function gearFor(catalog: Catalog, { what, isAny }: Entry): Gear[] {
  if (!isAny) return [catalog.find(GEAR_TYPES, what) ?? []].flat();
  if (what === "instrument") return INSTRUMENTS.flatMap((key) => catalog.find("equipment", key) ?? []);
  if (what !== "focus") return plainWeapons(catalog, what);
  return catalog.all("equipment").filter(({ system }) => system.kind === "focus" && system.rarity === "mundane");
}

function nameOf(count: number | undefined, name: Text): Text {
  return count && count > 1 ? t("builder.several", { count, name }) : name;
}

const sortOf = (what: string): Text =>
  what === "focus" || what === "instrument" ? what : t("builder.weaponOf", { what });

/** A melee weapon that would be swung with Strength by one whose Dexterity is better. */
function wastesDexterity(creature: Creature, { type, system }: Gear): boolean {
  const isNimble = abilityModifier(creature, "dex") > abilityModifier(creature, "str");
  return type === "weapon" && isNimble && weaponAbility(creature, system) === "str";
}

/** Finesse takes some Strength in this game, which nobody who knows fifth edition expects. */
function withFinesseWarning(creature: Creature, item: Gear, name: Text): Text {
  const isDenied = wastesDexterity(creature, item) && findProperty(item.system, "finesse");
  return isDenied ? t("builder.tooWeakForFinesse", { name, strength: FINESSE_STRENGTH }) : name;
}

function labelOf({ catalog, creature }: Interview, entries: Entry[]): Text {
  return entries
    .map(({ count, what, isAny }) => {
      if (isAny) return nameOf(count, t("builder.any", { what: sortOf(what) }));
      const item = catalog.find(GEAR_TYPES, what);
      return nameOf(count, item ? withFinesseWarning(creature, item, item.name) : what);
    })
    .reduce((first, second) => t("builder.both", { first, second }));
}

function withDice(item: Gear): Text {
  if (item.type !== "weapon" || !item.system.damage.formula) return item.name;
  const key = findProperty(item.system, "twoHanded") ? "builder.inBothHands" : "builder.inOneHand";
  return t(key, { name: item.name, dice: item.system.damage.formula });
}

function pickAny(talk: Interview, id: string, entry: Entry): Gear[] {
  const gear = gearFor(talk.catalog, entry);
  const isKnown = (item: Gear) => item.type !== "weapon" || knowsWeapon(talk.creature, item.system);
  const known = gear.filter(isKnown).map(itemKey);
  const options = gear.map((item) => ({
    ...offer(item, item.type === "weapon" ? t(`group.${item.system.group}`) : undefined),
    label: isKnown(item)
      ? withFinesseWarning(talk.creature, item, withDice(item))
      : t("builder.untrained", { name: withDice(item) }),
  }));
  const { str, dex } = talk.creature.system.abilities;
  const nimble = NIMBLE.filter((key) =>
    gear.some((item) => itemKey(item) === key && !wastesDexterity(talk.creature, item)),
  );
  const prefer = [
    ...[...(dex.value > str.value ? nimble : []), ...USUAL].filter((key) => known.includes(key)),
    ...known,
  ];
  const title = t("builder.which", { what: sortOf(entry.what) });
  return Array.from({ length: Math.min(entry.count ?? 1, 10) }, (_, index) =>
    talk.askItems<Gear>({ id: `${id}.${index}`, page: "equipment", title, options, prefer: prefer.slice(index) }),
  ).flat();
}

function chooseLine(talk: Interview, source: Source, line: string, index: number): Ware[] {
  const { catalog, creature } = talk;
  const id = `${itemKey(source)}.equipment.${index}`;
  const alternatives = parseLine(line);
  const options = alternatives.map((entries, place) => {
    const armor = entries.flatMap(({ what }) => catalog.find("armor", what) ?? []);
    const strange = armor.find(({ system }) => !knowsArmor(creature, system));
    const barred = strange && t("builder.untrained", { name: strange.name });
    const isHeavy = armor.some(({ system }) => system.strength > creature.system.abilities.str.value);
    const isClumsy = entries
      .flatMap((entry) => (entry.isAny ? [] : gearFor(catalog, entry)))
      .some((item) => wastesDexterity(creature, item));
    return { value: String(place), label: labelOf(talk, entries), barred, suits: !isHeavy && !isClumsy };
  });
  const prefer = options.flatMap(({ value, suits }) => (suits ? value : []));
  const [lead] = alternatives.flat().flatMap((entry) => gearFor(catalog, entry));
  const title = t(`builder.line.${lead?.type === "weapon" || lead?.type === "armor" ? lead.type : "gear"}`);
  const [place = 0] = options.length > 1 ? talk.ask({ id, page: "equipment", title, options, prefer }) : [];
  return (alternatives[Number(place)] ?? []).flatMap((entry, part): Ware[] => {
    const { count, what, isAny } = entry;
    if (isOneOf(CURRENCIES, what)) return [{ count: count ?? 1, what }];
    const gear = isAny ? pickAny(talk, `${id}.${place}.${part}`, entry) : gearFor(catalog, entry);
    if (gear.length === 0) talk.warnings.push(t("builder.missing", { source: source.name, key: what }));
    return gear.map((item) => ({ item, what: itemKey(item), count: isAny ? 1 : (count ?? item.system.quantity) }));
  });
}

function withoutLuxuries(talk: Interview, wares: Ware[]): Ware[] {
  const [lifestyle = ""] = talk.ask({
    id: "lifestyle",
    page: "equipment",
    title: t("builder.lifestyle.title"),
    options: named(LIFESTYLES, "builder.lifestyle"),
  });
  const idOf = (ware: Ware) => `${ware.what}.${wares.filter(({ what }) => what === ware.what).indexOf(ware)}`;
  const options = wares.flatMap((ware) =>
    ware.item ? { value: idOf(ware), label: nameOf(ware.count, ware.item.name) } : [],
  );
  const lacked = talk.ask({
    id: "lacked",
    page: "equipment",
    title: t("builder.lacked"),
    count: LIFESTYLES.indexOf(lifestyle),
    options,
    prefer: options.map(({ value }) => value).reverse(),
  });
  return wares.filter((ware) => !lacked.includes(idOf(ware)));
}

/** Clothes that give prepared slots, which they do only while worn. */
const hasPockets = ({ type, system }: Listed): boolean =>
  type === "equipment" && system.kind === "clothing" && system.capacity.slots > 0;

/** The first weapon is in hand, one set of clothes is on, and armor is worn where there is training and room for it. */
function startsEquipped(creature: Creature, item: Listed): boolean {
  const held = wielded(creature).filter(({ system }) => system.category !== "natural");
  if (item.type === "weapon") return held.length === 0;
  if (hasPockets(item))
    return !creature.items.some((other) => hasPockets(other) && isGear(other) && other.system.equipped);
  if (item.type !== "armor") return isGear(item) && item.system.equipped;
  const needsBoth = item.system.slot === "shield" && held.some(({ system }) => findProperty(system, "twoHanded"));
  return knowsArmor(creature, item.system) && !wornArmor(creature)[item.system.slot] && !needsBoth;
}

function startingCoins({ rules }: Interview, coin: Denomination, count: number): [string, number][] {
  if (!rules || !isInSilver(rules, "goods")) return [[coin, count]];
  const lower = LOWER_COINS[coin];
  return lower ? [[lower, count]] : [["cp", priceOf(rules, count * IN_COPPER[coin], "goods")]];
}

function hand(talk: Interview, wares: Ware[]): void {
  const held = talk.creature.items;
  const arrivals: Listed[] = [];
  for (const { item, count, what } of wares) {
    const twin = arrivals.find(
      (other) => other.type === "equipment" && itemKey(other) === what && !other.system.container,
    );
    if (!item)
      for (const [coin, coins] of startingCoins(talk, what as Denomination, count)) talk.add(`currency.${coin}`, coins);
    else if (twin && isGear(twin)) twin.system.quantity += count;
    else {
      item.system.quantity = count;
      for (const piece of unpack({ ...item, _id: talk.newId() }, talk.catalog, talk.newId)) {
        if (isGear(piece))
          piece.system.equipped = startsEquipped({ ...talk.creature, items: [...held, ...arrivals] }, piece);
        if (piece.type === "weapon") piece.system.proficient = knowsWeapon(talk.creature, piece.system);
        arrivals.push(piece);
      }
    }
  }
  for (const piece of findPlaces(held, arrivals, talk.creature.system.abilities.str.value)) talk.give(piece, piece._id);
}

/** Recorded under whoever was last credited, as a change of background does not take gear away. */
export function chooseEquipment(talk: Interview, sources: Source[]): void {
  if (talk.before.items.some(isGear)) {
    const options = named(["keep", "add"], "builder.kit");
    if (talk.ask({ id: "kit", page: "equipment", title: t("builder.kit.title"), options })[0] === "keep") return;
  }
  const all = sources.flatMap((source) =>
    source.system.equipment.flatMap((line, index) => chooseLine(talk, source, line, index)),
  );
  const wares = talk.active.has(poverty.id) ? withoutLuxuries(talk, all) : all;
  // Melee weapons first, so that one of them is in hand before a shield is taken up.
  const rank = ({ item }: Ware) => (item?.type === "weapon" ? Number(item.system.ranged) : 2);
  hand(
    talk,
    wares.toSorted((a, b) => rank(a) - rank(b)),
  );
}
