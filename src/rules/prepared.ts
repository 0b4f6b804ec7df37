import { readUnder } from "./build";
import { presentAc } from "./core/armor-class";
import { speedOf } from "./core/speed";
import { abilityModifier, type Creature, proficiencyBonus } from "./creature";
import { deriveFigures, initiativeBonus, saveBonus, skillBonus } from "./figures";
import { bleedingPerTurn } from "./modules/bleeding";
import { slotsOf } from "./powers/slots";
import type { Ruleset } from "./ruleset";
import { ABILITIES, keyed, SKILLS } from "./vocabulary";

/** Has the creature read under these rules, and gives all that a prepared actor publishes. */
export function prepareUnder(creature: Creature, rules: Ruleset) {
  readUnder(creature, rules);
  const figures = deriveFigures(creature, rules);
  return {
    figures,
    slots: slotsOf(creature),
    bleeding: rules.active.has("bleeding") ? bleedingPerTurn(creature, rules.tuning.bleedRate(creature)) : 0,
    abilities: keyed(ABILITIES, (key) => ({
      mod: abilityModifier(creature, key),
      save: saveBonus(creature, key).total,
    })),
    skills: keyed(SKILLS, (key) => ({ total: skillBonus(creature, key).total })),
    prof: proficiencyBonus(creature),
    ac: presentAc(creature, figures.defense, rules).total,
    speed: speedOf(creature, rules).total,
    initiative: initiativeBonus(creature, rules).total,
  };
}
