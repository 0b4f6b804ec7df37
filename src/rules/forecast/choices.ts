import type { ChoiceAsk } from "../engine/record";
import type { Text } from "../text";

const says = (hint: Text | undefined, ending: string) => typeof hint === "object" && hint.key.endsWith(ending);

/** The reactions that are worth taking against any hit, the best first. */
const BLUNTING = ["uncannyDodge", "deflection", "deflect"];

/** A reaction that turns the blow, or else one that lessens it; the lowest smite; and otherwise what full automation picks. */
export function choose({ key, options, fallback = "" }: ChoiceAsk): string {
  if (key === "smite" || key.startsWith("protect")) return options[0]?.id ?? fallback;
  if (key !== "reaction") return fallback;
  const turning = options.find(({ hint }) => says(hint, "wouldMiss"));
  return turning?.id ?? BLUNTING.find((id) => options.some((option) => option.id === id)) ?? fallback;
}
