import { activeRules } from "../../active-rules";
import { type Creature, condition } from "../../rules/creature";
import { attunedItems, MAX_ATTUNED } from "../../rules/inventory/attunement";
import { bodyFactor, capacityOf, LOADS, plainCapacity } from "../../rules/inventory/capacity";
import { BODY_SHAPES } from "../../rules/inventory/data";
import { loadOf, weightOf } from "../../rules/inventory/load";
import { type Room, stowSlotsOf } from "../../rules/inventory/room";
import { totalOf } from "../../rules/numbers";
import { say, shown, timeUntil, word } from "../../words";
import { percentFull } from "../meter";

export function loadContext(creature: Creature, room: Room) {
  const { tuning } = activeRules();
  const weight = weightOf(creature, tuning, room);
  const { level, label } = loadOf(creature, tuning);
  const capacity = tuning.gearIsLoad ? capacityOf(creature) : undefined;
  const max = capacity?.maximum ?? plainCapacity(creature);
  const strength = creature.system.abilities.str.value;
  const limits = capacity
    ? word("load.limits", { ...capacity, strength, factor: bodyFactor(creature) })
    : word("load.plainWhy", { max, strength });
  const [heaved, tires] = [condition(creature, "heaving"), condition(creature, "laden")?.endsAt];
  const isNpc = creature.kind === "npc";
  const notes = [
    heaved && word("load.heaves", { pounds: heaved.count }),
    level !== "light" && word(`load.effect.${level}`),
    tires && word("load.tires", { time: timeUntil(tires) }),
    isNpc && word("load.counted"),
  ];
  return {
    text: word("load.of", { pounds: weight.total, max }),
    why: `${shown(weight).why}\n\n${limits}`,
    pounds: weight.total,
    max,
    filled: percentFull(weight.total, max),
    marks: capacity && LOADS.slice(0, -1).map((key) => percentFull(capacity[key], max)),
    level: level === "light" && !isNpc && weight.total > max ? "crushing" : level,
    label: (level !== "light" || (capacity && !isNpc)) && say(label),
    notes: notes.filter(Boolean).join(" "),
    shapes:
      capacity &&
      BODY_SHAPES.map((value) => ({
        value,
        label: word(`carry.shape.${value}`),
        selected: value === creature.system.bodyShape,
      })),
  };
}

function meter(label: string, used: number, max: number, why: string) {
  return {
    label: word(label),
    used,
    max,
    why,
    over: used > max,
    filled: percentFull(used, max),
    step: 100 / (max || 1),
  };
}

export function meters(creature: Creature, room: Room) {
  const strength = creature.system.abilities.str.value;
  const { used, limit, clothing } = room;
  const working = (place: string, rule: string) => {
    const filling = [...room.placements.values()].filter((each) => each.place === place && each.slots > 0);
    return [rule, ...filling.map(({ item, slots }) => `${item.name} ${slots}`)].join("\n");
  };
  const pockets = { strength, slots: clothing.slots, clothing: clothing.name || word("carry.noClothing") };
  const stowSlots = totalOf([...room.holds.values()], ({ item }) => stowSlotsOf(item));
  const slots = [
    meter(
      "carry.place.prepared",
      used.prepared,
      limit.prepared,
      working("prepared", word("carry.preparedWhy", pockets)),
    ),
    meter(
      "carry.place.stowed",
      used.stowed,
      Math.min(limit.stowed, stowSlots),
      working("stowed", word("carry.stowedWhy", { strength })),
    ),
  ];
  const attuned = attunedItems(creature).map(({ name }) => name);
  const attunes = creature.items.some(({ system }) => "attunement" in system && system.attunement !== "none");
  const why = [word("carry.attunementWhy", { max: MAX_ATTUNED }), ...attuned].join("\n");
  return [
    ...(room.slotted ? slots : []),
    ...(attunes ? [meter("carry.attune", attuned.length, MAX_ATTUNED, why)] : []),
  ];
}
