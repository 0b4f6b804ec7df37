import type { Stacked } from "../dice/d20";
import type { Formula } from "../dice/formula";
import { averageOfFormula } from "../dice/formula";
import { totalOf } from "../numbers";
import { hits } from "./strike";

/** Beyond this many faces in all, a bonus counts as its average, which is close by then. */
const EXACT_UP_TO = 200;

function spread({ dice, flat }: Formula): Map<number, number> {
  if (totalOf(dice, ({ count, faces }) => count * faces) > EXACT_UP_TO) {
    return new Map([[Math.round(averageOfFormula({ dice, flat })), 1]]);
  }
  let odds = new Map([[flat, 1]]);
  for (const { faces, sign } of dice.flatMap((term) => Array<typeof term>(term.count).fill(term))) {
    const next = new Map<number, number>();
    for (const [total, chance] of odds) {
      for (let face = 1; face <= faces; face++)
        next.set(total + sign * face, (next.get(total + sign * face) ?? 0) + chance / faces);
    }
    odds = next;
  }
  return odds;
}

/** The chance, from 0 to 1, that an attack roll hits. */
export function chanceToHit(modifier: number, bonus: Formula, { sign, extra }: Stacked, ac: number): number {
  const bonuses = [...spread(bonus)];
  let chance = 0;
  for (let natural = 1; natural <= 20; natural++) {
    const odds = sign === 0 ? 1 / 20 : (2 * (sign > 0 ? natural : 21 - natural) - 1) / 400;
    for (const [added, share] of bonuses)
      if (hits(natural, natural + modifier + extra + added, ac)) chance += odds * share;
  }
  return chance;
}
