import { rigidestFrame, wornArmor } from "../core/worn-armor";
import { type Creature, isBloodied, proficiencyBonus } from "../creature";
import type { Part } from "../text";
import type { Ability, Skill } from "../vocabulary";
import { boonsOf, formulaOf, type HeldBoon, partOf, wordsIn } from "./held";
import type { Boon, BoonKey } from "./vocabulary";

/** Words of a boon's `when` that say how often it acts, and not whether. */
const PACE = ["once", "next", "sometimes"];

export const says = ({ when }: Boon, word: string): boolean => wordsIn(when).includes(word);

export const isPaced = (boon: Boon): boolean => PACE.some((word) => says(boon, word));

/** A boon that does not name "attacked" is never for an attack on its bearer, and one that does is for nothing else. */
export function holdsIn(boon: Boon, facts: readonly string[]): boolean {
  if (facts.includes("attacked") && !boon.when.includes("attacked")) return false;
  return wordsIn(boon.when).every(
    (word) =>
      PACE.includes(word) ||
      word.split("/").some((one) => (one.startsWith("!") ? !facts.includes(one.slice(1)) : facts.includes(one))),
  );
}

/** A cloak or a tunic that adds nothing to AC is not armor, unless it is of mail or plate. */
export function wornFacts(creature: Creature): string[] {
  const { shield, ...layers } = wornArmor(creature);
  const pieces = Object.values(layers);
  const frame = rigidestFrame(pieces);
  const isArmored = frame === "hauberk" || frame === "cuirass" || pieces.some(({ system }) => system.ac > 0);
  return [
    ...(isArmored ? ["armored"] : []),
    ...(frame === "cuirass" ? ["heavyArmor"] : []),
    ...(shield ? ["shield"] : []),
  ];
}

export function bearerFacts(creature: Creature): string[] {
  return [...wornFacts(creature), ...(isBloodied(creature) ? ["bloodied"] : [])];
}

/** The boons of one kind that hold, given the bearer's state and any further facts. */
export function activeBoons(creature: Creature, key: BoonKey, facts: readonly string[] = []): readonly HeldBoon[] {
  const held = boonsOf(creature, key);
  if (held.length === 0) return held;
  const all = [...facts, ...bearerFacts(creature)];
  return held.filter((boon) => holdsIn(boon, all));
}

/** The first active boon that lists this word, such as a damage type. */
export function boonListing(
  creature: Creature,
  key: BoonKey,
  word: string,
  facts?: readonly string[],
): HeldBoon | undefined {
  return activeBoons(creature, key, facts).find(({ value }) => wordsIn(value).includes(word));
}

export function testFacts({ system }: Creature, kind: string, ability: Ability, skill?: Skill): string[] {
  const training = kind === "save" ? system.abilities[ability].proficient : skill ? system.skills[skill].value : 0;
  return [kind, ability, ...(skill ? [skill] : []), ...(training > 0 ? ["proficient"] : [])];
}

/** A flat bonus that needs no target and no occasion is part of a creature's figures, and shows on its sheet. */
export function standingBonuses(creature: Creature, facts: readonly string[]): HeldBoon[] {
  return activeBoons(creature, "bonus", facts).filter(
    (boon) => !isPaced(boon) && formulaOf(creature, boon).dice.length === 0,
  );
}

export function standingParts(creature: Creature, facts: readonly string[]): Part[] {
  const parts = standingBonuses(creature, facts).map((boon) => partOf(creature, boon));
  const halves =
    facts[0] === "check" && !facts.includes("proficient") ? activeBoons(creature, "halfProficiency", facts) : [];
  const half = halves.find(({ value }) => value === "up") ?? halves[0];
  const round = half?.value === "up" ? Math.ceil : Math.floor;
  return half ? [...parts, { label: half.name, value: round(proficiencyBonus(creature) / 2) }] : parts;
}
