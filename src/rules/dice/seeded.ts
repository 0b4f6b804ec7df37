import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Oracle } from "../engine/play";

/** Dice that repeat for a seed. Every choice takes its fallback, or is passed over. */
export function seededOracle(seed: number): Oracle {
  const generator = xoroshiro128plus(seed);
  return {
    roll({ count, faces }) {
      const results: number[] = [];
      for (let die = 0; die < count; die++) results.push(uniformInt(generator, 1, faces));
      return results;
    },
    choose: (ask) => ask.fallback ?? "",
  };
}
