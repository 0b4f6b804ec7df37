import type { Band } from "../table";
import type { Biome } from "./forage-tables";

export interface Catch extends Band {
  /** Its name is under "prey". */
  prey: string;
  /** How many there are. Left out, one. */
  number?: string;
  /** Pounds from each. Left out, a quarter. */
  meat?: string;
}

export interface Quarry extends Catch {
  track: number;
  /** Left out, it has to be fought. */
  kill?: number;
}

export const GAME: Record<Biome, readonly [Quarry, ...Quarry[]]> = {
  plains: [
    { from: 1, prey: "rabbit", number: "1d2", track: 12, kill: 14, meat: "1d2" },
    { from: 4, prey: "deer", number: "1d4", track: 12, kill: 13, meat: "20+1d8" },
    { from: 6, prey: "elk", number: "1d2", track: 12, kill: 10, meat: "30+1d10" },
    { from: 8, prey: "wolf", number: "1d4", track: 15, kill: 13, meat: "1d12" },
    { from: 10, prey: "fox", number: "1d4", track: 15, kill: 13, meat: "1d8" },
    { from: 12, prey: "squirrel", number: "1d4", track: 10, kill: 13, meat: "1d2" },
    { from: 14, prey: "bird", number: "1d20", track: 10, kill: 8, meat: "1d2" },
    { from: 16, prey: "eagle", track: 12, kill: 12, meat: "1d12" },
    { from: 18, prey: "giantLizard", track: 12, meat: "1d12" },
    { from: 19, prey: "wildCat", track: 15, meat: "20+1d20" },
    { from: 20, prey: "lion", track: 15, meat: "30+1d10" },
  ],
  hills: [
    { from: 1, prey: "rabbit", number: "1d2", track: 12, kill: 14, meat: "1d2" },
    { from: 4, prey: "goat", number: "1d4", track: 11, kill: 13, meat: "10+1d8" },
    { from: 6, prey: "wildCat", number: "1d2", track: 14, kill: 10, meat: "10+1d8" },
    { from: 8, prey: "wolf", number: "1d4", track: 15, kill: 13, meat: "1d12" },
    { from: 10, prey: "fox", number: "1d4", track: 15, kill: 13, meat: "1d8" },
    { from: 12, prey: "bird", number: "1d20", track: 10, kill: 8, meat: "1d2" },
    { from: 14, prey: "vulture", number: "1d5", track: 12, kill: 10, meat: "1d12" },
    { from: 16, prey: "blackBear", track: 11, kill: 11, meat: "40+1d10" },
    { from: 18, prey: "boar", track: 9, meat: "30+1d8" },
    { from: 19, prey: "brownBear", track: 12, meat: "80+2d10" },
    { from: 20, prey: "caveBear", track: 13, meat: "100+2d10" },
  ],
  swamp: [
    { from: 1, prey: "frog", number: "1d6", track: 10, kill: 11, meat: "1d2" },
    { from: 4, prey: "lizard", number: "1d6", track: 8, kill: 10, meat: "1d4" },
    { from: 6, prey: "turtle", number: "1d4", track: 8, kill: 12, meat: "1d6" },
    { from: 8, prey: "bird", number: "1d20", track: 10, kill: 8, meat: "1d2" },
    { from: 10, prey: "poisonousSnake", number: "1d4", track: 10, kill: 13, meat: "1d2" },
    { from: 12, prey: "constrictorSnake", number: "1d2", track: 10, kill: 12, meat: "1+1d4" },
    { from: 14, prey: "crocodile", track: 10, kill: 12, meat: "20+1d8" },
    { from: 16, prey: "snail", number: "1d4", track: 8, kill: 10, meat: "1d2" },
    { from: 18, prey: "giantPoisonousSnake", track: 10, meat: "5+1d12" },
    { from: 19, prey: "giantLizard", track: 12, meat: "1d12" },
    { from: 20, prey: "giantCrocodile", track: 10, meat: "30+1d10" },
  ],
  forest: [
    { from: 1, prey: "squirrel", number: "1d4", track: 10, kill: 13, meat: "1d2" },
    { from: 4, prey: "rabbit", number: "1d2", track: 12, kill: 14, meat: "1d2" },
    { from: 7, prey: "wolf", number: "1d4", track: 15, kill: 13, meat: "1d12" },
    { from: 10, prey: "fox", number: "1d2", track: 12, kill: 13, meat: "1+1d6" },
    { from: 12, prey: "raccoon", number: "1d2", track: 10, kill: 10, meat: "1+1d6" },
    { from: 14, prey: "wildCat", number: "1d2", track: 14, kill: 10, meat: "10+1d8" },
    { from: 16, prey: "bird", number: "1d20", track: 10, kill: 8, meat: "1d2" },
    { from: 18, prey: "boar", track: 9, meat: "30+1d8" },
    { from: 19, prey: "brownBear", track: 12, meat: "80+2d10" },
    { from: 20, prey: "owlbear", track: 13, meat: "90+2d6" },
  ],
  tundra: [
    { from: 1, prey: "arcticHare", number: "1d2", track: 12, kill: 14, meat: "1d2" },
    { from: 4, prey: "muskOx", number: "1d8", track: 10, kill: 12, meat: "40+1d20" },
    { from: 6, prey: "wolf", number: "1d4", track: 15, kill: 13, meat: "1d12" },
    { from: 8, prey: "arcticFox", number: "1d2", track: 12, kill: 13, meat: "1+1d6" },
    { from: 10, prey: "goat", number: "1d4", track: 11, kill: 13, meat: "10+1d8" },
    { from: 12, prey: "caribou", number: "1d2", track: 12, kill: 10, meat: "30+1d10" },
    { from: 14, prey: "penguin", number: "1d6", track: 8, kill: 12, meat: "2+1d6" },
    { from: 16, prey: "bird", number: "1d20", track: 10, kill: 8, meat: "1d2" },
    { from: 18, prey: "saberToothedTiger", track: 15, meat: "40+1d10" },
    { from: 19, prey: "polarBear", track: 12, meat: "90+2d20" },
    { from: 20, prey: "yeti", track: 14, meat: "90+1d20" },
  ],
  jungle: [
    { from: 1, prey: "bird", number: "1d20", track: 10, kill: 8, meat: "1d2" },
    { from: 4, prey: "poisonousSnake", number: "1d4", track: 10, kill: 13, meat: "1d2" },
    { from: 6, prey: "constrictorSnake", number: "1d2", track: 10, kill: 12, meat: "1+1d4" },
    { from: 8, prey: "lizard", number: "1d6", track: 8, kill: 10, meat: "1d4" },
    { from: 10, prey: "crocodile", track: 10, kill: 12, meat: "20+1d8" },
    { from: 12, prey: "frog", number: "1d6", track: 10, kill: 11, meat: "1d2" },
    { from: 14, prey: "panther", number: "1d4", track: 12, kill: 15, meat: "15+1d10" },
    { from: 16, prey: "ape", number: "1+1d6", track: 11, kill: 15, meat: "10+1d6" },
    { from: 18, prey: "giantLizard", track: 12, meat: "1d12" },
    { from: 19, prey: "saberToothedTiger", track: 15, meat: "40+1d10" },
    { from: 20, prey: "giantApe", track: 11, meat: "50+1d10" },
  ],
};

export const FRESHWATER: readonly [Catch, ...Catch[]] = [
  { from: 1, prey: "bass", meat: "2d4" },
  { from: 2, prey: "perch", meat: "1d6" },
  { from: 3, prey: "catfish", meat: "2d6" },
  { from: 4, prey: "walleye", meat: "2d6" },
  { from: 5, prey: "crappie", meat: "1d4" },
  { from: 6, prey: "bluegill", meat: "1d2" },
  { from: 7, prey: "rudd", meat: "1d4" },
  { from: 8, prey: "bream", meat: "2d4" },
  { from: 9, prey: "chub", meat: "2d4" },
  { from: 10, prey: "pike", meat: "3d6" },
  { from: 11, prey: "snook", meat: "2d6" },
  { from: 12, prey: "salmon", meat: "2d6" },
  { from: 13, prey: "grayling", meat: "2d4" },
  { from: 14, prey: "trout", meat: "2d4" },
  { from: 15, prey: "flounder", meat: "2d6" },
  { from: 16, prey: "grouper", meat: "2d6" },
  { from: 17, prey: "tarpon", meat: "20+2d10" },
  { from: 18, prey: "sole", meat: "2d4" },
  { from: 19, prey: "tuna", meat: "10+2d8" },
  { from: 20, prey: "swordfish", meat: "30+3d10" },
];

export const SALTWATER: readonly [Catch, ...Catch[]] = [
  { from: 1, prey: "crab", number: "1d8", meat: "1d4" },
  { from: 2, prey: "crayfish", number: "1d12", meat: "1d2" },
  { from: 3, prey: "lobster", number: "1d12", meat: "1d2" },
  { from: 4, prey: "prawn", number: "2d20" },
  { from: 5, prey: "mollusc", number: "1d12" },
  { from: 6, prey: "cockle", number: "1d12" },
  { from: 7, prey: "cuttlefish", number: "1d2", meat: "1d2" },
  { from: 8, prey: "mussel", number: "1d12" },
  { from: 9, prey: "octopus", number: "1d2", meat: "1d4" },
  { from: 10, prey: "oyster", number: "1d6" },
  { from: 11, prey: "scallop", number: "1d12" },
  { from: 12, prey: "squid", number: "1d4", meat: "1d4" },
];
