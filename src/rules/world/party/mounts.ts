import type { Creature } from "../../creature";
import { MAX_EXHAUSTION } from "../../engine/changes";
import type { Stage } from "../../engine/play";
import { weightOf } from "../../inventory/load";
import { type ItemOf, itemsOfType } from "../../items";
import { totalOf } from "../../numbers";
import type { Size } from "../../vocabulary";
import { livingMembers } from "../company";

export type Mount = ItemOf<"mount">;

const PULLS_TIMES = 5;
/** The level of exhaustion that halves its speed. */
export const SLOWED = 2;
/** The level that leaves it too weak to bear anything. */
const SPENT = 5;
const BODY_POUNDS: Record<Size, number> = { tiny: 8, sm: 40, med: 150, lg: 600, huge: 4000, grg: 32_000 };

const mountsOf = ({ rules }: Stage, party: Creature): Mount[] =>
  rules.tuning.mountsTravel ? itemsOfType(party, "mount") : [];

/** Namesakes are numbered, so that a card can say which of three horses is spent. */
export function mountName(party: Creature, { _id, name }: Mount): string {
  const namesakes = itemsOfType(party, "mount").filter((other) => other.name === name);
  return namesakes.length > 1 ? `${name} ${namesakes.findIndex((other) => other._id === _id) + 1}` : name;
}

export const isAlive = ({ system }: Mount): boolean => system.exhaustion < MAX_EXHAUSTION;

export const animalsOf = (stage: Stage, party: Creature): Mount[] =>
  mountsOf(stage, party).filter((mount) => mount.system.kind === "animal" && isAlive(mount));

export const vehiclesOf = (stage: Stage, party: Creature): Mount[] =>
  mountsOf(stage, party).filter(({ system }) => system.kind === "vehicle");

const pullOf = (animal: Mount, vehicle: Mount) => PULLS_TIMES * animal.system.capacity - vehicle.system.weight;

/** An animal under the saddle, or a vehicle with the animal that draws it. */
export interface Carrier {
  mount: Mount;
  team?: Mount;
  capacity: number;
  pounds: number;
  riders: Creature[];
}

/** Each vehicle, largest first, gets the slowest animal that can draw it fully laden, or else the strongest. */
export function carriersOf(stage: Stage, party: Creature): Carrier[] {
  const free = animalsOf(stage, party)
    .filter(({ system }) => system.exhaustion < SPENT)
    .sort((a, b) => a.system.speed - b.system.speed);
  const vehicles = vehiclesOf(stage, party).sort((a, b) => b.system.capacity - a.system.capacity);
  const drawn = vehicles.flatMap((mount) => {
    const haul = (animal: Mount) => Math.min(mount.system.capacity, pullOf(animal, mount));
    const [team] = free.filter((animal) => haul(animal) > 0).sort((a, b) => haul(b) - haul(a));
    if (!team) return [];
    free.splice(free.indexOf(team), 1);
    return { mount, team, capacity: haul(team) };
  });
  const ridden = free.map((mount) => ({ mount, capacity: mount.system.capacity }));
  return [...drawn, ...ridden].map((carrier) => ({ ...carrier, pounds: 0, riders: [] }));
}

const roomOn = ({ capacity, pounds }: Carrier) => capacity - pounds;

/** Seats the heaviest first, each where there is most room, and then stows the stores. Returns who and what is left over. */
export function loadUp(stage: Stage, party: Creature) {
  const { tuning } = stage.rules;
  const carriers = carriersOf(stage, party);
  const riders = livingMembers(stage, party)
    .map((rider) => ({ rider, pounds: BODY_POUNDS[rider.system.traits.size] + weightOf(rider, tuning).total }))
    .sort((a, b) => b.pounds - a.pounds);
  const afoot: Creature[] = [];
  const stores = weightOf(party, tuning).total;
  for (const { rider, pounds } of riders) {
    const [seat] = carriers
      .filter((carrier) => carrier.riders.length < carrier.mount.system.seats && roomOn(carrier) >= pounds)
      .sort((a, b) => roomOn(b) - roomOn(a));
    const room = totalOf(carriers, roomOn);
    // Nobody rides in the place of the stores.
    if (seat && room - pounds >= stores) {
      seat.riders.push(rider);
      seat.pounds += pounds;
    } else afoot.push(rider);
  }
  let unborne = stores;
  for (const carrier of carriers) {
    const stowed = Math.min(unborne, roomOn(carrier));
    carrier.pounds += stowed;
    unborne -= stowed;
  }
  return { carriers, afoot, stores, unborne };
}

export interface Ride {
  /** Every living member has a seat on something that can go. */
  allRide: boolean;
  /** The ids of those who have one. */
  riders: string[];
  /** Miles an hour and the most miles in a leg, of the slowest. Both are 0 with nothing to ride. */
  speed: number;
  maxMiles: number;
  wagon: boolean;
  broken: boolean;
}

export function rideOf(stage: Stage, party: Creature): Ride {
  const { carriers, afoot } = loadUp(stage, party);
  const going = carriers.flatMap(({ mount, team }) => (team ? [mount, team] : [mount]));
  const least = (field: "speed" | "miles") =>
    going.length > 0 ? Math.min(...going.map(({ system }) => system[field] / (system.exhaustion < SLOWED ? 1 : 2))) : 0;
  const wagon = carriers.some(({ team }) => team);
  const broken = going.some(({ system }) => system.broken);
  return {
    allRide: going.length > 0 && afoot.length === 0 && !broken,
    riders: broken ? [] : carriers.flatMap(({ riders }) => riders.map(({ id }) => id)),
    speed: least("speed"),
    maxMiles: least("miles"),
    wagon,
    broken,
  };
}

export const isAfoot = ({ riders }: Ride, { id }: Creature): boolean => !riders.includes(id);
