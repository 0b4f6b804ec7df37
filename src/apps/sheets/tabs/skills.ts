import { activeRules } from "../../../active-rules";
import type { CreatureActor } from "../../../referee/actors";
import { contextOf, type FreeTest, ownParts } from "../../../rules/core/check";
import type { Creature, CreatureData } from "../../../rules/creature";
import { gatherModifiers } from "../../../rules/dice/d20";
import { type ItemOf, itemsOfType } from "../../../rules/items";
import { toolChecks, toolRank, usualAbility } from "../../../rules/persona/tool-training";
import { nextLevel, subskillName, subskillTraining, trainingBar } from "../../../rules/persona/training";
import { type Explained, explained, t } from "../../../rules/text";
import { SKILL_ABILITIES, SKILLS, TOOLS, type Tool } from "../../../rules/vocabulary";
import { shown, signed, word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { optionsFrom } from "../../dialogs/situation";
import { rollFreeTest } from "../../dialogs/test-dialog";
import { byLabel, field, options } from "../../form";
import { requireItem, type SheetTab } from "../tab";

const trainingDialog = () => import("../../persona/training-dialog");

/** As the roll would have it, with what the rules that are on add. */
function bonusOn(creature: Creature, test: FreeTest): Explained {
  return explained([...gatherModifiers(contextOf(creature, test), activeRules()).parts, ...ownParts(creature, test)]);
}

function progressOf(creature: Creature, item: ItemOf<"subskill">) {
  const { system } = item;
  const next = activeRules().active.has(subskillTraining.id) && nextLevel(system, activeRules());
  if (!next) return undefined;
  const [held, needed] = [system.training, next.needed];
  const bar = trainingBar(creature, system.skill);
  return {
    held,
    needed,
    text: word("study.progress", { held, needed, mastery: t(`mastery.${next.mastery}`) }),
    bar: bar && word("refusal.cannotTrain", { name: creature.name, subskill: subskillName(item), why: bar }),
  };
}

function subskillRow(creature: Creature, item: ItemOf<"subskill">, skill: Explained) {
  const { learning } = item.system;
  const mastery = word(learning ? "study.learning" : `mastery.${item.system.mastery}`);
  const { bonus, reroll } = activeRules().masteries[item.system.mastery];
  const { value, why } = shown(explained([...skill.parts, { label: mastery, value: learning ? 0 : bonus }]), signed);
  return {
    id: item._id,
    name: subskillName(item),
    mastery,
    learning,
    value,
    why: `${why}\n${learning ? word("study.noBonusYet") : word("sheet.rerolls", { reroll })}`,
    progress: progressOf(creature, item),
  };
}

function skillRows(creature: Creature, source: CreatureData) {
  const subskills = activeRules().active.has("subskills") ? itemsOfType(creature, "subskill") : [];
  const rows = SKILLS.map((key) => {
    const bonus = bonusOn(creature, { kind: "skill", skill: key });
    const own = subskills
      .filter(({ system }) => system.skill === key)
      .map((item) => subskillRow(creature, item, bonus));
    const rank = source.skills[key].value;
    const labels = {
      label: word(`skill.${key}`),
      ability: word(`abilityShort.${SKILL_ABILITIES[key]}`),
      training: word(`training.${rank}`),
    };
    return { key, rank, ...labels, ...shown(bonus, signed), subskills: own };
  });
  return rows.sort(byLabel);
}

function toolRows(creature: Creature) {
  const rows = TOOLS.filter((tool) => toolRank(creature, tool) > 0).map((tool) => {
    const [ability, rank] = [usualAbility(tool), toolRank(creature, tool)];
    const bonus = bonusOn(creature, { kind: "tool", tool });
    const labels = {
      label: word(`tool.${tool}`),
      ability: word(`abilityShort.${ability}`),
      training: word(`training.${rank}`),
    };
    return { key: tool, rank, ...labels, ...shown(bonus, signed) };
  });
  return rows.sort(byLabel);
}

function askTool(actor: CreatureActor): Promise<string | null> {
  const tools = options(TOOLS, "tool").sort(byLabel);
  return Prompt.ask({
    title: `${actor.name}: ${word("toolCheck.any")}`,
    submit: word("toolCheck.next"),
    sections: [
      { fields: [field("select", "tool", "toolToUse", "thieves", { options: tools, wide: true, autofocus: true })] },
    ],
    read: (entries) => entries.text("tool"),
  });
}

/** From proficiency to expertise and back. Either way the tool stays on the list. */
function switchExpertise(actor: CreatureActor, tool: Tool) {
  const { tools, toolExpertise: held } = actor.system._source.traits;
  const toolExpertise = held.includes(tool) ? held.filter((other) => other !== tool) : [...held, tool];
  return actor.update({ system: { traits: { tools: [...new Set([...tools, tool])], toolExpertise } } });
}

export const skillsTab: SheetTab = {
  id: "skills",
  context(actor, creature) {
    const { active } = activeRules();
    return {
      rows: skillRows(creature, actor.system._source),
      hasSubskills: active.has("subskills"),
      hasTraining: active.has(subskillTraining.id),
      hasTools: active.has(toolChecks.id),
      tools: toolRows(creature),
    };
  },
  clicks: {
    learnSubskill: async ({ actor }) => (await trainingDialog()).askNewSubskill(actor),
    trainSubskill: async (click) =>
      (await trainingDialog()).askTraining(click.actor, requireItem(click), optionsFrom(click.event)),
    switchToolExpertise: ({ actor, data }) => switchExpertise(actor, data.key as Tool),
    async rollTool({ actor, data, event }) {
      const tool = data.key ?? (await askTool(actor));
      return tool && rollFreeTest(actor, { kind: "tool", tool }, optionsFrom(event));
    },
  },
};
