import { itemById } from "../items";
import type { Masteries, RuleModule } from "../ruleset";
import { Refusal, t } from "../text";
import type { Mastery } from "../vocabulary";

/** The rulebook's table is missing, so these figures are ours. */
export const DEFAULT_MASTERIES = {
  trained: { bonus: 2, reroll: 1, points: 15 },
  expert: { bonus: 3, reroll: 2, points: 30 },
  master: { bonus: 4, reroll: 3, points: 60 },
};

/** `points` is the training that the level takes from the one below. A table's stored figures may be without it. */
export function masteryFigures(masteries: Masteries, mastery: Mastery) {
  return { ...DEFAULT_MASTERIES[mastery], ...masteries[mastery] };
}

export const subskills: RuleModule = {
  id: "subskills",
  default: true,
  on: {
    rollModifiers({ creature, skill, subskill }, into, { masteries }) {
      if (!subskill) return;
      const item = itemById(creature, subskill);
      if (item?.type !== "subskill") throw new Refusal("missingSubskill", { name: creature.name, subskill });
      if (item.system.skill !== skill) {
        throw new Refusal("wrongSkill", { subskill: item.name, skill: t(`skill.${item.system.skill}`) });
      }
      if (item.system.learning) return;
      const { bonus, reroll } = masteries[item.system.mastery];
      into.parts.push({
        label: t("part.subskill", { name: item.name, mastery: t(`mastery.${item.system.mastery}`) }),
        value: bonus,
      });
      into.reroll = Math.max(into.reroll, reroll);
    },
  },
};
