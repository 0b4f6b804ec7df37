import { SOFT_LIMIT } from "../../core/exhaustion";
import type { Creature } from "../../creature";
import { rollD20 } from "../../dice/d20";
import { MAX_EXHAUSTION } from "../../engine/changes";
import type { Play, Procedure, Stage } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { weightOf } from "../../inventory/load";
import { type ItemOf, itemsOfType } from "../../items";
import { type Part, type Text, t } from "../../text";
import type { Size } from "../../vocabulary";
import { livingMembers } from "../company";
import { drawFrom, lotsOf, useUpLots } from "./larder";

export type Mount = ItemOf<"mount">;

const PULLS_TIMES = 5;
const LEGS_IN_HARNESS = 2;
const DAYS_UNFED = 2;
/** The levels of exhaustion that halve its speed, and that leave it too weak to bear anything. */
const [SLOWED, SPENT] = [2, 5];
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

const vehiclesOf = (stage: Stage, party: Creature): Mount[] =>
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
function carriersOf(stage: Stage, party: Creature): Carrier[] {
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
    const room = carriers.reduce((total, carrier) => total + roomOn(carrier), 0);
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
  /** Miles an hour and the most miles in a leg, of the slowest. Both are 0 with nothing to ride. */
  speed: number;
  maxMiles: number;
  /** The legs that it can go without a rest. */
  maxLegs: number;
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
    speed: least("speed"),
    maxMiles: least("miles"),
    maxLegs: wagon || going.some(({ system }) => system.barded) ? LEGS_IN_HARNESS : Infinity,
    wagon,
    broken,
  };
}

interface MountTest {
  test: Text;
  dc: number;
  key: string;
  parts: Part[];
  edges: Edge[];
}

function passes(play: Play, party: Creature, mount: Mount, { test: named, dc, key, parts, edges }: MountTest): boolean {
  const test = t("mount.test", { name: mountName(party, mount), test: named });
  const label = t("roll.against", { test, dc });
  const { total, sum } = rollD20(play, { key: `${key}${mount._id}`, actor: party.id, label, parts, edges });
  const success = total >= dc;
  play.log?.say(null, t(success ? "test.success" : "test.failure", { test, dc }), success ? "good" : "bad", {
    total,
    sum: sum(),
  });
  return success;
}

const weariness = ({ system: { exhaustion: level } }: Mount, from: number): Edge[] =>
  level >= from ? [{ label: t("edge.exhaustion", { level }), sign: -1 }] : [];

function tire(play: Play, party: Creature, mount: Mount): void {
  const level = mount.system.exhaustion + 1;
  play.patchItem(party, mount._id, { exhaustion: level }, "hardship");
  play.log?.say(
    null,
    t(level < MAX_EXHAUSTION ? "mount.tires" : "mount.dies", { name: mountName(party, mount), level }),
    "bad",
  );
}

/** One hour of a forced march: each animal saves, or gains a level of exhaustion. Returns how many failed. */
export function strainMounts(play: Play, party: Creature, dc: number, key: string, more: Part[] = []): number {
  const teams = carriersOf(play.stage, party).map(({ team }) => team?._id);
  const failed = animalsOf(play.stage, party).filter((mount) => {
    const isBurdened = mount.system.barded || teams.includes(mount._id);
    const burden: Edge[] = isBurdened ? [{ label: t("mount.burdened"), sign: -1 }] : [];
    const parts = [{ label: t("ability.con"), value: mount.system.stamina }, ...more];
    const edges = [...burden, ...weariness(mount, SOFT_LIMIT)];
    return !passes(play, party, mount, { test: t("mount.forcedMarch"), dc, key, parts, edges });
  });
  for (const mount of failed) tire(play, party, mount);
  return failed.length;
}

function setWheel(play: Play, party: Creature, vehicles: Mount[], broken: boolean): void {
  const vehicle = vehicles.find(({ system }) => system.broken !== broken);
  if (!vehicle) return;
  play.patchItem(party, vehicle._id, { broken }, broken ? "broke" : "repaired");
  play.log?.say(
    null,
    t(broken ? "mount.breaks" : "mount.mended", { name: mountName(party, vehicle) }),
    broken ? "bad" : "good",
  );
}

export function breakWheel(play: Play, party: Creature): void {
  const drawn = carriersOf(play.stage, party).flatMap(({ mount, team }) => (team ? mount : []));
  setWheel(play, party, drawn, true);
}

export function mendWheel(play: Play, party: Creature): void {
  setWheel(play, party, vehiclesOf(play.stage, party), false);
}

function findsFeed(play: Play, party: Creature, mount: Mount, dc: number): boolean {
  const { diet, survival } = mount.system;
  const lots = lotsOf(play.stage, party, (system) => system.kind === "feed" && system.diet === diet);
  const isFed = drawFrom(lots, 1) > 0;
  useUpLots(play, lots, "eaten");
  const parts = [{ label: t("skill.sur"), value: survival }];
  const edges = weariness(mount, SLOWED);
  return isFed || passes(play, party, mount, { test: t("mount.forages"), dc, key: "forage", parts, edges });
}

/** The animals' night: each eats its feed or looks for its own, and is the better or the worse for it. */
export const feedMounts: Procedure<{ party: string; dc: number }> = {
  kind: "feedMounts",
  run(play, { party: id, dc }) {
    const party = play.creature(id);
    for (const mount of animalsOf(play.stage, party)) {
      const { _id, system } = mount;
      if (findsFeed(play, party, mount, dc)) {
        play.patchItem(party, _id, { unfed: 0, exhaustion: Math.max(0, system.exhaustion - 1) }, "rest");
        continue;
      }
      const days = system.unfed + 1;
      play.patchItem(party, _id, { unfed: days }, "hardship");
      play.log?.say(null, t("mount.goesHungry", { name: mountName(party, mount), days }), "warning");
      if (days > DAYS_UNFED) tire(play, party, mount);
    }
  },
};
