import type { Creature, CreatureData } from "../../../rules/creature";
import { skillBonus } from "../../../rules/figures";
import { explained } from "../../../rules/text";
import { SKILL_ABILITIES, SKILLS } from "../../../rules/vocabulary";
import { activeRules } from "../../../settings";
import { shown, signed, word } from "../../../words";
import type { SheetTab } from "../tab";

function skillRows(creature: Creature, source: CreatureData) {
  const { active, masteries } = activeRules();
  const subskills = active.has("subskills") ? creature.items.filter((item) => item.type === "subskill") : [];
  const rows = SKILLS.map((key) => {
    const bonus = skillBonus(creature, key);
    const own = subskills
      .filter(({ system }) => system.skill === key)
      .map(({ _id, name, system }) => {
        const mastery = word(`mastery.${system.mastery}`);
        const { bonus: value, reroll } = masteries[system.mastery];
        const total = shown(explained([...bonus.parts, { label: mastery, value }]), signed);
        const why = `${total.why}\n${word("sheet.rerolls", { reroll })}`;
        return { id: _id, name: system.specialty ? `${name} (${system.specialty})` : name, mastery, ...total, why };
      });
    const rank = source.skills[key].value;
    const labels = {
      label: word(`skill.${key}`),
      ability: word(`abilityShort.${SKILL_ABILITIES[key]}`),
      training: word(`training.${rank}`),
    };
    return { key, rank, ...labels, ...shown(bonus, signed), subskills: own };
  });
  return rows.sort((a, b) => a.label.localeCompare(b.label));
}

export const skillsTab: SheetTab = {
  id: "skills",
  context: (actor, creature) => ({
    rows: skillRows(creature, actor.system._source),
    hasSubskills: activeRules().active.has("subskills"),
  }),
  clicks: {},
};
