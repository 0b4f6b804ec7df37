import { priorities } from "../advancement/scores";
import type { Catalog, Listed } from "../catalog";
import { plainArmor } from "../core/worn-armor";
import type { Creature } from "../creature";
import { ABILITIES } from "../vocabulary";

/** The highest goes where the class needs it most. */
export function assignScores(scores: readonly number[], of: Listed<"class">): number[] {
  const falling = scores.toSorted((a, b) => b - a);
  return ABILITIES.map((ability) => falling[priorities(of).indexOf(ability)] ?? 10);
}

export function suggestWeapons(of: Listed<"class">, cr: number): string[] {
  const [best] = priorities(of);
  if (cr < 1 / 2) return ["dagger", "sling"];
  if (best === "str") return ["longsword", "recurve-longbow"];
  return best === "dex" ? ["shortsword", "recurve-shortbow"] : ["quarterstaff", "dagger"];
}

const OUTFITS = [
  [],
  ["leather-tunic"],
  ["gambeson", "boiled-leather", "padded-coif"],
  ["aketon", "chain-shirt", "padded-coif"],
  ["aketon", "buff-coat", "chain-shirt", "chain-coif"],
  ["aketon", "coat-of-plates", "breastplate", "chain-coif"],
  ["gambeson", "brigandine", "chainmail", "chain-coif"],
  ["aketon", "brigandine", "splint-mail", "helm-and-bevor"],
  ["aketon", "brigandine", "full-plate", "helm-and-bevor", "gardbraces-and-faulds"],
];

/** Of the outfits that its class is trained in and that it is strong enough for, the lightest that comes nearest to an AC. */
export function suggestArmor(catalog: Catalog, wearer: Creature, ac: number, hasFreeArm: boolean): Listed<"armor">[] {
  const { traits, abilities } = wearer.system;
  const suits = ({ system }: Listed<"armor">) =>
    traits.armorProf.includes(system.slot === "shield" ? "shield" : system.frame) &&
    system.strength <= abilities.str.value;
  const outfits = OUTFITS.flatMap((keys) => (hasFreeArm && keys.length > 0 ? [keys, [...keys, "shield"]] : [keys]))
    .map((keys) => keys.flatMap((key) => catalog.find("armor", key) ?? []))
    .filter((pieces) => pieces.every(suits));
  for (const piece of outfits.flat()) piece.system.equipped = true;
  const miss = (items: Listed<"armor">[]) => Math.abs(plainArmor.figures({ ...wearer, items }).ac.total - ac);
  return outfits.sort((a, b) => miss(a) - miss(b))[0] ?? [];
}
