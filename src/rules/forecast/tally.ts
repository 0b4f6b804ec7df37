import { diceFor } from "./choices";
import type { Encounter } from "./encounter";
import { MAX_ROUNDS, type Muster, muster, playFight, type Result } from "./fight";

/** Fights are played in blocks, each with dice of its own, so that the result is the same however they are shared out. */
const BLOCK = 10;
/** Shares of health are counted in whole parts, as a sum of fractions would depend on its order. */
const PARTS = 1000;
const Z_95 = 1.96;

/** Whole counts. */
export interface Tally {
  fights: number;
  win: number;
  totalLoss: number;
  anyDeath: number;
  anyInjury: number;
  /** Fights by their number of rounds. */
  lengths: number[];
  members: { death: number; injury: number; down: number; health: number }[];
}

export const blocksIn = ({ fights }: Pick<Encounter, "fights">): number => Math.ceil(fights / BLOCK);

export function emptyTally(members: number): Tally {
  return {
    fights: 0,
    win: 0,
    totalLoss: 0,
    anyDeath: 0,
    anyInjury: 0,
    lengths: Array(MAX_ROUNDS + 1).fill(0),
    members: Array.from({ length: members }, () => ({ death: 0, injury: 0, down: 0, health: 0 })),
  };
}

export function addTally(into: Tally, more: Tally): void {
  for (const key of ["fights", "win", "totalLoss", "anyDeath", "anyInjury"] as const) into[key] += more[key];
  into.lengths = into.lengths.map((count, rounds) => count + (more.lengths[rounds] ?? 0));
  for (const [index, member] of into.members.entries())
    for (const key of ["death", "injury", "down", "health"] as const) member[key] += more.members[index]?.[key] ?? 0;
}

function tallyOf({ outcome, rounds, fates }: Result): Tally {
  const lengths: number[] = [];
  lengths[rounds] = 1;
  return {
    fights: 1,
    win: Number(outcome === "win"),
    totalLoss: Number(outcome === "loss"),
    lengths,
    anyDeath: Number(fates.some(({ dies }) => dies)),
    anyInjury: Number(fates.some(({ injured }) => injured)),
    members: fates.map(({ dies, injured, falls, health }) => ({
      death: Number(dies),
      injury: Number(injured),
      down: Number(falls),
      health: Math.round(health * PARTS),
    })),
  };
}

export function playBlock(mustered: Muster, block: number, oracle = diceFor(mustered.encounter.seed, block)): Tally {
  const { fights, party } = mustered.encounter;
  const tally = emptyTally(party.length);
  for (let left = Math.min(BLOCK, fights - block * BLOCK); left > 0; left--)
    addTally(tally, tallyOf(playFight(mustered, oracle)));
  return tally;
}

/** The range that holds the true chance 19 times in 20. Wilson's, which stays honest near 0 and 1. */
export function intervalOf(chance: number, fights: number): [low: number, high: number] {
  const spread = Z_95 ** 2 / fights;
  const centre = (chance + spread / 2) / (1 + spread);
  const half = (Z_95 * Math.sqrt((chance * (1 - chance)) / fights + spread / (4 * fights))) / (1 + spread);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

export type Forecast = ReturnType<typeof forecastFrom>;

/** Chances are fractions. `margin` is the most that any of them is off, 19 times in 20. */
export function forecastFrom(tally: Tally, { party, seed }: Pick<Encounter, "party" | "seed">) {
  const { fights, lengths } = tally;
  const share = (count: number) => count / fights;
  const roundsBy = (part: number) => {
    let counted = 0;
    return lengths.findIndex((count) => {
      counted += count;
      return counted >= part * fights;
    });
  };
  return {
    fights,
    seed,
    win: share(tally.win),
    totalLoss: share(tally.totalLoss),
    draw: share(fights - tally.win - tally.totalLoss),
    anyDeath: share(tally.anyDeath),
    anyInjury: share(tally.anyInjury),
    margin: intervalOf(0.5, fights)[1] - 0.5,
    rounds: {
      mean: share(lengths.reduce((sum, count, rounds) => sum + count * rounds, 0)),
      median: roundsBy(0.5),
      low: roundsBy(0.1),
      high: roundsBy(0.9),
      shares: lengths.slice(0, lengths.findLastIndex(Boolean) + 1).map(share),
    },
    members: tally.members.map(({ death, injury, down, health }, index) => ({
      id: party[index]?.id ?? "",
      name: party[index]?.name ?? "",
      death: share(death),
      injury: share(injury),
      down: share(down),
      health: share(health) / PARTS,
    })),
  };
}

/** The whole forecast on this thread. */
export function forecastHere(encounter: Encounter): Forecast {
  const mustered = muster(encounter);
  const tally = emptyTally(encounter.party.length);
  for (let block = 0; block < blocksIn(encounter); block++) addTally(tally, playBlock(mustered, block));
  return forecastFrom(tally, encounter);
}
