import { standingParts, testFacts } from "./boons/circumstances";
import { abilityModifier, type Creature, proficiencyBonus } from "./creature";
import type { DefenseFigures, Ruleset } from "./ruleset";
import { type Explained, explained, type Part, t } from "./text";
import { type Ability, SKILL_ABILITIES, type Skill } from "./vocabulary";

export interface Figures {
  defense: DefenseFigures;
  wounds: { threshold: Explained; max: Explained } | null;
}

/** The one derivation of a creature's figures, for sheets, play and simulation alike. Pure. */
export function deriveFigures(creature: Creature, rules: Ruleset): Figures {
  return { defense: rules.defense.figures(creature), wounds: rules.vitality.figures(creature) };
}

export function abilityPart(creature: Creature, ability: Ability): Part {
  return { label: t(`ability.${ability}`), value: abilityModifier(creature, ability) };
}

export function proficiencyPart(creature: Creature, multiple = 1): Part {
  return {
    label: t(multiple > 1 ? "part.expertise" : "part.proficiency"),
    value: proficiencyBonus(creature) * multiple,
  };
}

export function bonusPart(value: number): Part {
  return { label: t("part.bonus"), value };
}

export function saveBonus(creature: Creature, ability: Ability): Explained {
  const { abilities, bonuses } = creature.system;
  const training = proficiencyPart(creature, abilities[ability].proficient);
  return explained([
    abilityPart(creature, ability),
    training,
    bonusPart(bonuses.save),
    ...standingParts(creature, testFacts(creature, "save", ability)),
  ]);
}

export function checkBonus(
  creature: Creature,
  ability: Ability,
  skill?: Skill,
  facts: readonly string[] = [],
): Explained {
  const { skills, bonuses } = creature.system;
  const training = proficiencyPart(creature, skill ? skills[skill].value : 0);
  return explained([
    abilityPart(creature, ability),
    training,
    bonusPart(bonuses.check),
    ...standingParts(creature, [...testFacts(creature, "check", ability, skill), ...facts]),
  ]);
}

export function skillBonus(creature: Creature, skill: Skill): Explained {
  return checkBonus(creature, SKILL_ABILITIES[skill], skill);
}

export function initiativeBonus(creature: Creature, rules: Ruleset): Explained {
  const own = { label: t("part.initiative"), value: creature.system.attributes.init.bonus };
  return explained([
    ...checkBonus(creature, "dex", undefined, ["initiative"]).parts,
    own,
    ...rules.on.initiative.flatMap((hook) => hook(creature)),
  ]);
}
