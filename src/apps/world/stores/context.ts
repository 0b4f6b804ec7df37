import type { Creature } from "../../../rules/creature";
import type { Stage } from "../../../rules/engine/play";
import { roomOf } from "../../../rules/inventory/arrangement";
import { isBelonging } from "../../../rules/inventory/bulk";
import { type GearItem, itemsOfType } from "../../../rules/items";
import { toHundredths, totalOf } from "../../../rules/numbers";
import { livingMembers } from "../../../rules/world/company";
import { isFood, isWater, leftIn, lotsOf, type Sort, servingsIn } from "../../../rules/world/party/larder";
import {
  animalsOf,
  type Carrier,
  isAlive,
  loadUp,
  type Mount,
  mountName,
  rideOf,
} from "../../../rules/world/party/mounts";
import { eatersOf, needsOf } from "../../../rules/world/party/needs";
import { daysOfSupplies, MOST_DAYS } from "../../../rules/world/party/supplies";
import { settlementOf } from "../../../rules/world/settlement";
import { dotted, timeUntil, word } from "../../../words";
import { purseContext } from "../../inventory/purse";
import { percentFull } from "../../meter";
import type { PartyView } from "../page";

/** A bar is full at so many days, and red at so few. */
const [AMPLE_DAYS, SHORT_DAYS] = [10, 1];

const namesOf = (named: readonly { name: string }[]) => named.map(({ name }) => name).join(", ");

function supplies(stage: Stage, party: Creature) {
  const days = daysOfSupplies(stage, party);
  const [eaters, animals] = [eatersOf(stage, party), animalsOf(stage, party)];
  const meter = (key: keyof typeof days, sort: Sort, need: number) => {
    const stored = leftIn(lotsOf(stage, party, sort));
    const packed = totalOf(eaters, (member) => leftIn(lotsOf(stage, member, sort)));
    return {
      label: word(`stores.${key}`),
      days: days[key],
      text: word(days[key] === 1 ? "stores.oneDay" : "stores.days", {
        days: days[key] < MOST_DAYS ? days[key] : `${MOST_DAYS}+`,
      }),
      filled: percentFull(days[key], AMPLE_DAYS),
      isShort: days[key] <= SHORT_DAYS,
      why: word(`stores.why.${key}`, { stored, packed, need }),
    };
  };
  const needed = (key: "food" | "water") => totalOf(eaters, (member) => needsOf(stage, member)[key]);
  return [
    ...(eaters.length > 0 ? [meter("food", isFood, needed("food")), meter("water", isWater, needed("water"))] : []),
    ...(animals.length > 0 ? [meter("feed", ({ kind }) => kind === "feed", animals.length)] : []),
  ];
}

function stateOf({ now, rules }: Stage, { type, system }: GearItem) {
  if (type !== "equipment") return {};
  if (system.kind === "waterskin") return { note: word("stores.pintsLeft", { pints: servingsIn(system) }) };
  if (system.kind !== "ration") return {};
  const spoilsAt = rules.tuning.foodSpoils === "byDate" ? system.spoilsAt : null;
  if (system.tainted || (spoilsAt !== null && spoilsAt <= now)) return { problem: word("field.spoiledFood") };
  return { note: spoilsAt !== null && word("stores.spoilsIn", { time: timeUntil(spoilsAt) }) };
}

function troublesOf(mount: Mount, isGoing: boolean): string[] {
  const { kind, broken, exhaustion: level, unfed: days } = mount.system;
  if (kind === "vehicle")
    return [...(broken ? [word("field.brokenWheel")] : []), ...(isGoing ? [] : [word("stores.undrawn")])];
  if (!isAlive(mount)) return [word("status.dead")];
  return [
    ...(level > 0 ? [word("edge.exhaustion", { level })] : []),
    ...(days > 0 ? [word("stores.unfed", { days })] : []),
  ];
}

function mountRow(party: Creature, mount: Mount, carriers: readonly Carrier[]) {
  const { _id: id, system } = mount;
  const own = carriers.find((carrier) => carrier.mount._id === id);
  const drawn = carriers.find(({ team }) => team?._id === id);
  const notes = [
    word("stores.pace", { speed: system.speed, miles: system.miles }),
    drawn && word("stores.draws", { name: mountName(party, drawn.mount) }),
    own?.riders.length && word("stores.bears", { names: namesOf(own.riders) }),
  ];
  return {
    id,
    name: mountName(party, mount),
    note: dotted(notes),
    problem: troublesOf(mount, own !== undefined).join(" · "),
    load: own && {
      pounds: Math.ceil(own.pounds),
      capacity: own.capacity,
      filled: percentFull(own.pounds, own.capacity),
    },
  };
}

function stable(stage: Stage, party: Creature) {
  const { carriers, afoot, unborne } = loadUp(stage, party);
  const { allRide, speed, maxMiles: miles } = rideOf(stage, party);
  const isGoing = carriers.length > 0;
  return {
    rows: itemsOfType(party, "mount").map((mount) => mountRow(party, mount, carriers)),
    summary: allRide
      ? word("stores.allRide", { speed, miles })
      : isGoing && afoot.length > 0 && word("stores.afoot", { names: namesOf(afoot) }),
    unborne: isGoing && unborne > 0 && word("stores.unborne", { pounds: Math.ceil(unborne) }),
  };
}

export function storesContext({ actor, stage, party, acting }: PartyView) {
  const pictured = <Row extends { id: string }>(row: Row) => ({ ...row, img: actor.items.get(row.id)?.img });
  const goods = party.items.filter(isBelonging).map((item) => {
    const { quantity, weight, container } = item.system;
    const inside = party.items.find(({ _id }) => _id === container);
    const note = inside && word("stores.inside", { name: inside.name });
    return {
      id: item._id,
      name: item.name,
      quantity,
      pounds: toHundredths(quantity * weight),
      note,
      ...stateOf(stage, item),
    };
  });
  const mounts = stage.rules.tuning.mountsTravel && stable(stage, party);
  const hasEmptySkins = [party, ...livingMembers(stage, party)].some((owner) =>
    itemsOfType(owner, "equipment").some(({ system }) => system.drunk > 0),
  );
  return {
    purse: purseContext(actor, roomOf(party, stage.rules.tuning)),
    supplies: supplies(stage, party),
    goods: goods.sort((a, b) => a.name.localeCompare(b.name)).map(pictured),
    pounds: toHundredths(totalOf(goods, ({ pounds }) => pounds)),
    mounts: mounts && { ...mounts, rows: mounts.rows.map(pictured) },
    fills: hasEmptySkins && (actor.isOwner || (acting !== "" && settlementOf(party) !== undefined)),
  };
}
