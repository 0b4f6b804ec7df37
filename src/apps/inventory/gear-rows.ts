import { activeRules } from "../../active-rules";
import type { Creature } from "../../rules/creature";
import { bulkOf, isBelonging, isBodyArmor, isContainer, massOf, sizeOf } from "../../rules/inventory/bulk";
import { type Hold, type Placement, poundsHeldBy, type Room, stowSlotsOf } from "../../rules/inventory/room";
import { isPack } from "../../rules/inventory/unpack";
import { type GearItem, isGear, isUsable } from "../../rules/items";
import { toHundredths } from "../../rules/numbers";
import { usesOf } from "../../rules/powers/limit";
import { craftNotes } from "../../rules/world/crafts/notes";
import { dotted, say, word } from "../../words";
import { describeArmor, describeProperties, type Pictures } from "../sheets/gear-context";

/** The sheet is drawn again at every change to its creature, so a hoard is listed whole only when asked for. */
const ROWS_SHOWN = 100;

function notesOf(creature: Creature, item: GearItem): string {
  const crafted = craftNotes({ rules: activeRules(), now: game.time.worldTime }, creature, item);
  const ruled = creature.reading?.items[item._id]?.note;
  const notes =
    item.type === "armor"
      ? [word(`slot.${item.system.slot}`), describeArmor(item.system)]
      : [
          item.type === "weapon" && item.system.damage.formula,
          item.type === "kit" && word("sheet.usesLeft", { uses: item.system.uses, maxUses: item.system.maxUses }),
          ...describeProperties(item.system.properties),
        ];
  return dotted([...crafted.map(say), ...notes, ruled && say(ruled)]);
}

/** The one switch that an item has, if it has any use for one. */
function toggleOf(item: GearItem) {
  const toggle = (label: string) => ({ field: "equipped", label: word(label), on: item.system.equipped });
  if (item.type === "kit") return undefined;
  if (item.type !== "equipment") return toggle(`sheet.use.${item.type}`);
  const { kind, light, boons, equipped, container, setDown } = item.system;
  if (kind === "container")
    return container ? undefined : { field: "setDown", label: word("carry.toggle.setDown"), on: setDown };
  if (kind === "clothing") return toggle("sheet.use.armor");
  if (light.bright + light.dim > 0) return toggle("carry.toggle.lit");
  return equipped || boons.length > 0 || kind === "wondrous" || kind === "focus"
    ? toggle("carry.toggle.equipped")
    : undefined;
}

function bulkWorking(item: GearItem): string {
  const bulk = bulkOf(item);
  if (bulk === null) return word("carry.noBulk");
  return word("carry.bulk", {
    size: word(`carry.size.${sizeOf(item)}`),
    mass: word(`carry.mass.${massOf(item)}`),
    bulk,
  });
}

function rowOf(creature: Creature, room: Room, item: GearItem, pictures: Pictures) {
  const { _id: id, name, system } = item;
  const { place, slots = 0, pounds = 0, problem }: Partial<Placement> = room.placements.get(id) ?? {};
  const isUsed = isUsable(item) && item.system.power.activation !== "none";
  const uses = isUsed ? usesOf(creature, item) : undefined;
  const isSlotted = room.slotted && (place === "prepared" || place === "stowed");
  const isPacked = place === "stowed" || place === "other";
  return {
    id,
    name,
    img: pictures(id),
    notes: notesOf(creature, item),
    problem: problem && say(problem),
    // What follows a hit needs no button.
    use: isUsed && item.system.power.activation !== "hit" && (item.type === "weapon" ? "useWeaponPower" : "useItem"),
    uses,
    isSpent: system.quantity === 0 || (uses && uses.left < uses.cost),
    isPack: isPack(item),
    attunes: system.attunement !== "none",
    isAttuned: system.attunement === "attuned",
    toggle: toggleOf(item),
    digsOut: creature.inCombat && room.slotted && isPacked && !isBodyArmor(item) && !isContainer(item),
    moves: place !== undefined,
    slots: isSlotted && slots,
    pounds: toHundredths(pounds),
    why: [
      room.slotted && place && bulkWorking(item),
      isSlotted && word("carry.slots", { slots }),
      word("carry.realWeight", { pounds: toHundredths(system.weight * system.quantity) }),
    ]
      .filter(Boolean)
      .join("\n"),
    quantity: system.quantity,
  };
}

function fillOf(room: Room, { item, slots, pounds }: Hold): string {
  const [max, used] = [poundsHeldBy(item), toHundredths(pounds)];
  return dotted([
    room.slotted && stowSlotsOf(item) > 0 && word("carry.holdSlots", { used: slots, max: stowSlotsOf(item) }),
    max < Infinity ? word("carry.holdPounds", { used, max }) : word("carry.pounds", { pounds: used }),
  ]);
}

/** One panel for each place and each container. A list with a `place` takes what is dropped on it. */
export function gearPanels(creature: Creature, room: Room, pictures: Pictures, showsAll: boolean) {
  const rows = new Map<string, GearItem[]>();
  for (const item of creature.items.filter(isGear)) {
    const { place, container = "" }: Partial<Placement> = room.placements.get(item._id) ?? {};
    const loose = !container && !room.slotted && place === "other" ? "prepared" : place;
    if (isContainer(item)) continue;
    const key = isBelonging(item) ? `${loose} ${container}` : "natural ";
    if (!rows.get(key)?.push(item)) rows.set(key, [item]);
  }
  const drawn = (item: GearItem) => rowOf(creature, room, item, pictures);
  const list = (place: string, container = "") => {
    const all = rows.get(`${place} ${container}`) ?? [];
    const isCut = !showsAll && all.length > ROWS_SHOWN;
    const more = isCut && word("carry.showAll", { count: all.length });
    return { place, rows: (isCut ? all.slice(0, ROWS_SHOWN) : all).map(drawn), more };
  };
  const named = (key: string) => ({
    title: word(`carry.place.${key}`),
    hint: room.slotted && key !== "natural" && word(`carry.placeHint.${key}`),
  });
  const panel = (place: string, key = place) => ({ ...named(key), container: "", lists: [list(place)] });
  const unlessEmpty = (place: string) => (rows.has(`${place} `) ? [panel(place)] : []);

  const holds = creature.items.flatMap(({ _id: id }) => {
    const hold = room.holds.get(id);
    if (!hold) return [];
    const outer = room.holds.get(room.placements.get(id)?.container ?? "")?.item.name;
    const notes = dotted([fillOf(room, hold), outer && word("carry.inside", { container: outer })]);
    const overfilled = room.overfilled(id);
    const row = drawn(hold.item);
    const head = [{ ...row, notes, problem: overfilled ? say(overfilled) : row.problem }];
    const stows = room.slotted && stowSlotsOf(hold.item) > 0;
    const inside = [
      ...(stows ? [{ ...list("stowed", id), ...named("stowed") }] : []),
      { ...list("other", id), ...(room.slotted && named("deep")) },
    ];
    return [{ container: id, isSetDown: hold.item.system.setDown, lists: [{ rows: head }, ...inside] }];
  });
  return [
    panel("prepared", room.slotted ? "prepared" : "carried"),
    ...unlessEmpty("worn"),
    ...holds,
    ...(room.slotted ? [panel("other")] : []),
    ...unlessEmpty("natural"),
  ];
}
