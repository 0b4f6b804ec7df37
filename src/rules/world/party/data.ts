import { blankBasics, type Gear, type ItemBasics } from "../../item-basics";

export const DIETS = ["herbivore", "omnivore", "carnivore"] as const;
export type Diet = (typeof DIETS)[number];
export const MOUNT_KINDS = ["animal", "vehicle"] as const;

export const PINTS_A_SKIN = 4;

/** What equipment keeps where it is food, water or feed. */
export interface Provision {
  /** Food that keeps for one day only. */
  fresh: boolean;
  /** Dirty water, or spoiled food. */
  tainted: boolean;
  /** World time. Null until its first night on the road. */
  spoilsAt: number | null;
  /** The pints that are gone from a stack of waterskins. */
  drunk: number;
  /** Whose feed it is. */
  diet: Diet;
}

export function blankProvision(): Provision {
  return { fresh: false, tainted: false, spoilsAt: null, drunk: 0, diet: "herbivore" };
}

/** One animal or one vehicle. */
export interface MountData extends ItemBasics, Pick<Gear, "price" | "weight"> {
  kind: (typeof MOUNT_KINDS)[number];
  /** Miles an hour, and the most miles in a leg. */
  speed: number;
  miles: number;
  /** Pounds, and riders. */
  capacity: number;
  seats: number;
  diet: Diet;
  /** Its bonuses to Constitution saves and to Survival. */
  stamina: number;
  survival: number;
  barded: boolean;
  exhaustion: number;
  /** Days in a row without feed. */
  unfed: number;
  /** It has lost a wheel. */
  broken: boolean;
}

export function blankMountData(): MountData {
  return {
    ...blankBasics(),
    price: { value: 0, denomination: "gp" },
    weight: 0,
    kind: "animal",
    speed: 4,
    miles: 12,
    capacity: 0,
    seats: 1,
    diet: "herbivore",
    stamina: 0,
    survival: 0,
    barded: false,
    exhaustion: 0,
    unfed: 0,
    broken: false,
  };
}

/** What the road asks of a party. */
export interface PerilsTuning {
  mountsTravel: boolean;
  foodSpoils: "never" | "byDate" | "byChance";
  /** A creature's size decides what it eats and drinks. */
  needsBySize: boolean;
  starves: boolean;
  dehydrates: boolean;
  drinksAnything: boolean;
  sickens: boolean;
}

export const NO_PERILS: PerilsTuning = {
  mountsTravel: false,
  foodSpoils: "never",
  needsBySize: false,
  starves: false,
  dehydrates: false,
  drinksAnything: false,
  sickens: false,
};
