import { withBoonDamage } from "../boons/attacks";
import { activeBoons, says, standingParts } from "../boons/circumstances";
import type { Creature } from "../creature";
import { bonusPart } from "../figures";
import type { UsableItem } from "../items";
import { explained } from "../text";
import { isDamage, type Working } from "./working";

/** For showing only: a working with what its attack will gain as it is rolled, whoever the target is. */
export function withAttackBoons(creature: Creature, item: UsableItem, working: Working): Working {
  const { attack } = item.system.power;
  if (attack === "none") return working;
  const { figures, terms, shots } = working;
  let damage = terms.filter(isDamage);
  const facts = ["attack", "spell", "proficient", attack, figures.ability, ...working.facts, damage[0]?.type ?? ""];
  for (const boon of activeBoons(creature, "damage", facts)) {
    const isForOneShot = shots > 1 && (says(boon, "once") || says(boon, "next"));
    if (!isForOneShot && !says(boon, "sometimes")) damage = withBoonDamage(damage, creature, boon);
  }
  const toHit = explained([
    ...figures.toHit.parts,
    bonusPart(creature.system.bonuses.attack),
    ...standingParts(creature, facts),
  ]);
  return { ...working, figures: { ...figures, toHit }, terms: [...damage, ...terms.filter((term) => !isDamage(term))] };
}
