import { seededOracle } from "../dice/seeded";
import type { Oracle } from "../engine/play";
import type { ChoiceAsk } from "../engine/record";
import { keyEndsIn } from "../text";

/** The reactions that are worth taking against any hit, the best first. */
const BLUNTING = ["uncannyDodge", "deflection", "deflect"];

/** A reaction that turns the blow, or else one that lessens it; the lowest smite; and otherwise what full automation picks. */
function choose({ key, options, fallback = "" }: ChoiceAsk): string {
  if (key === "smite" || key.startsWith("protect")) return options[0]?.id ?? fallback;
  if (key !== "reaction") return fallback;
  const turning =
    options.find(({ hint }) => keyEndsIn(hint, "wouldMiss")) ?? options.find(({ hint }) => keyEndsIn(hint, "mayMiss"));
  return turning?.id ?? BLUNTING.find((id) => options.some((option) => option.id === id)) ?? fallback;
}

/** Nearby seeds start the generator on like sequences, so they are scattered first. */
function scatter(seed: number, block: number): number {
  let mixed = Math.imul(seed, 0x9e3779b1) + block;
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) mixed = Math.imul(mixed ^ (mixed >>> 15), factor);
  return mixed ^ (mixed >>> 16);
}

export function diceFor(seed: number, block: number): Oracle {
  return { ...seededOracle(scatter(seed, block)), choose };
}
