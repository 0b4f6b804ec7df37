import { activeRules } from "../../active-rules";
import { loadCatalog } from "../../foundry/catalog";
import { type CreatureActor, itemView, viewOf } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { itemKey } from "../../rules/catalog";
import { contextOf } from "../../rules/core/check";
import type { Creature } from "../../rules/creature";
import { gatherModifiers } from "../../rules/dice/d20";
import type { SubskillData } from "../../rules/items";
import {
  type Lessons,
  learnSubskill,
  MAX_TRAINING_DAYS,
  nextLevel,
  subskillName,
  teacherEdges,
  trainingForExperience,
  trainSubskill,
  XP_A_ROLL,
} from "../../rules/persona/training";
import { Refusal, t } from "../../rules/text";
import { MASTERIES } from "../../rules/vocabulary";
import { word } from "../../words";
import { askAndStart } from "../dialogs/ask-and-start";
import { Prompt, type Section } from "../dialogs/prompt";
import { describeRoll, type RollOptions, readSituation, situationFrom } from "../dialogs/situation";
import { byLabel, type Entries, field, options, readNumber } from "../form";

function lessonSection(): Section {
  const teachers = [{ value: "", label: word("study.noTeacher") }, ...options(MASTERIES, "mastery")];
  return {
    fields: [
      field("number", "days", "trainingDays", 1),
      field("select", "teacher", "teacher", "", { options: teachers }),
      field("text", "bonus", "bonus", "", { placeholder: "1d4 + 1" }),
      ...(activeRules().active.has(trainingForExperience.id)
        ? [field("check", "forExperience", "forExperience", false)]
        : []),
    ],
  };
}

function readLessons({ id }: Creature, entries: Entries): Lessons {
  return {
    actor: id,
    days: readNumber(entries.text("days"), word("field.trainingDays"), { min: 1, max: MAX_TRAINING_DAYS }),
    teacher: entries.oneOf("teacher", MASTERIES),
    forExperience: entries.has("forExperience"),
    situation: readSituation(entries),
  };
}

function describeLessons(creature: Creature, subskill: SubskillData, lessons: Lessons): string[] {
  const modifiers = gatherModifiers(contextOf(creature, { kind: "skill", skill: subskill.skill }), activeRules());
  const edges = [...modifiers.edges, ...teacherEdges(subskill, lessons.teacher)];
  const next = nextLevel(subskill, activeRules());
  const price = { cost: lessons.days * XP_A_ROLL, held: creature.system.details.xp.value };
  return [
    ...describeRoll(creature, { ...modifiers, edges }, lessons.situation),
    ...(next
      ? [
          word("study.progress", {
            held: subskill.training,
            needed: next.needed,
            mastery: t(`mastery.${next.mastery}`),
          }),
        ]
      : []),
    ...(lessons.forExperience ? [word("study.costs", price)] : []),
  ];
}

export async function askTraining(actor: CreatureActor, owned: Item.Implementation, given: RollOptions) {
  const [creature, item] = [viewOf(actor), itemView(owned)];
  if (item.type !== "subskill") throw new Refusal("missingEntry");
  const oneDay = { actor: actor.uuid, item: item._id, situation: situationFrom(given) };
  await rehearse(trainSubskill, oneDay);
  const order = given.skipDialog
    ? oneDay
    : await Prompt.ask({
        title: `${actor.name}: ${word("study.title", { subskill: subskillName(item) })}`,
        submit: word("study.train"),
        sections: [lessonSection()],
        preview: (entries) => describeLessons(creature, item.system, readLessons(creature, entries)),
        async read(entries) {
          const order = { ...readLessons(creature, entries), item: item._id };
          await rehearse(trainSubskill, order);
          return order;
        },
      });
  return order && start(trainSubskill, order);
}

/** Offers every subskill in the world or a compendium whose skill the creature is proficient in. */
export async function askNewSubskill(actor: CreatureActor) {
  const creature = viewOf(actor);
  const offered = (await loadCatalog(["subskill"]))
    .all("subskill")
    .filter(({ system }) => creature.system.skills[system.skill].value > 0)
    .map((item) => ({
      item,
      value: itemKey(item),
      label: word("roll.withSubskill", { skill: t(`skill.${item.system.skill}`), subskill: item.name }),
    }))
    .sort(byLabel);
  const [first] = offered;
  if (!first) throw new Refusal("nothingToLearn", { name: actor.name });
  const chosen = (entries: Entries) => {
    const { name, img, system } = (offered.find(({ value }) => value === entries.text("subskill")) ?? first).item;
    const specialty = entries.text("specialty") || system.specialty;
    return { name, img, system: { ...system, specialty, learning: true, training: 0 } };
  };

  return askAndStart(learnSubskill, {
    title: `${actor.name}: ${word("study.learn")}`,
    submit: word("study.begin"),
    sections: [
      {
        fields: [
          field("select", "subskill", "subskillToLearn", first.value, {
            options: offered.map(({ value, label }) => ({ value, label })),
            autofocus: true,
          }),
          field("text", "specialty", "specialty", ""),
        ],
      },
      lessonSection(),
    ],
    preview(entries) {
      const { system } = chosen(entries);
      return [system.description, ...describeLessons(creature, system, readLessons(creature, entries))].filter(Boolean);
    },
    read: (entries) => ({ ...readLessons(creature, entries), subskill: chosen(entries) }),
  });
}
