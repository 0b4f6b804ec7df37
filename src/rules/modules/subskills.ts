import type { Masteries, RuleModule } from "../ruleset";
import { Refusal, t } from "../text";

/** The rulebook's table is missing, so these figures are ours. */
export const DEFAULT_MASTERIES: Masteries = {
  trained: { bonus: 2, reroll: 1 },
  expert: { bonus: 3, reroll: 2 },
  master: { bonus: 4, reroll: 3 },
};

export const subskills: RuleModule = {
  id: "subskills",
  default: true,
  on: {
    rollModifiers({ creature, skill, subskill }, into, { masteries }) {
      if (!subskill) return;
      const item = creature.items.find(({ _id }) => _id === subskill);
      if (item?.type !== "subskill") throw new Refusal("missingSubskill", { name: creature.name, subskill });
      if (item.system.skill !== skill) {
        throw new Refusal("wrongSkill", { subskill: item.name, skill: t(`skill.${item.system.skill}`) });
      }
      const { bonus, reroll } = masteries[item.system.mastery];
      into.parts.push({
        label: t("part.subskill", { name: item.name, mastery: t(`mastery.${item.system.mastery}`) }),
        value: bonus,
      });
      into.reroll = Math.max(into.reroll, reroll);
    },
  },
};
