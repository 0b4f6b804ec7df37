import * as v from "valibot";
import { itemKey } from "../catalog";
import { contextOf, rollTest } from "../core/check";
import { why } from "../core/moves";
import { type Creature, isDead, isUnconscious } from "../creature";
import { situationSchema } from "../dice/d20";
import { defineAction, flag, reference, wholeNumber, words } from "../engine/action";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import { blankBasics } from "../item-basics";
import { type ItemOf, itemsOfType, type SubskillData } from "../items";
import { masteryFigures, subskills } from "../modules/subskills";
import { requireRule } from "../require-rule";
import type { RuleModule, Ruleset } from "../ruleset";
import { type Phrase, Refusal, t } from "../text";
import { MASTERIES, type Mastery, SKILLS, type Skill } from "../vocabulary";

export const subskillTraining: RuleModule = { id: "subskill-training", default: true, requires: [subskills.id] };
export const trainingForExperience: RuleModule = {
  id: "training-for-experience",
  default: true,
  requires: [subskillTraining.id],
};

export const MAX_TRAINING_DAYS = 60;
export const XP_A_ROLL = 100;

const POINTS = [
  [30, 8],
  [25, 5],
  [20, 3],
  [15, 2],
  [10, 1],
] as const;

const pointsFor = (total: number): number => POINTS.find(([least]) => total >= least)?.[1] ?? 0;

type Standing = Pick<SubskillData, "mastery" | "learning">;

const rankOf = ({ mastery, learning }: Standing) => (learning ? -1 : MASTERIES.indexOf(mastery));

/** The level that a subskill is working toward and its cost. A Master has none. */
export function nextLevel(subskill: Standing, { masteries }: Ruleset) {
  const mastery = MASTERIES[rankOf(subskill) + 1];
  return mastery && { mastery, needed: masteryFigures(masteries, mastery).points };
}

export function teacherEdges(subskill: Standing, teacher?: Mastery): Edge[] {
  const knowsMore = teacher && MASTERIES.indexOf(teacher) > rankOf(subskill);
  return knowsMore ? [{ label: t("study.teacher", { mastery: t(`mastery.${teacher}`) }), sign: 1 }] : [];
}

export function subskillName({ name, system }: { name: string; system: { specialty: string } }): string {
  return system.specialty ? `${name} (${system.specialty})` : name;
}

/** Why the creature cannot train in this skill now, if it cannot. */
export function trainingBar(creature: Creature, skill: Skill): Phrase | undefined {
  if (isDead(creature)) return why("unable", { status: t("status.dead") });
  if (isUnconscious(creature)) return why("unable", { status: t("status.unconscious") });
  if (creature.inCombat) return why("inCombat");
  return creature.system.skills[skill].value > 0 ? undefined : why("needsSkill", { skill: t(`skill.${skill}`) });
}

const lessons = {
  actor: reference,
  /** Days of downtime, or with `forExperience` long rests. */
  days: v.optional(wholeNumber(1, MAX_TRAINING_DAYS), 1),
  teacher: v.optional(v.picklist(MASTERIES)),
  forExperience: flag,
  situation: situationSchema,
};
export type Lessons = v.InferOutput<v.ObjectSchema<typeof lessons, undefined>>;

function requireAble(play: Play, creature: Creature, item: ItemOf<"subskill">, { days, forExperience }: Lessons): void {
  requireRule(play.rules, subskillTraining);
  if (forExperience) requireRule(play.rules, trainingForExperience);
  const [held, cost] = [creature.system.details.xp.value, forExperience ? days * XP_A_ROLL : 0];
  const bar =
    trainingBar(creature, item.system.skill) ??
    (nextLevel(item.system, play.rules) ? undefined : why("mastered")) ??
    (cost > held ? why("needsExperience", { cost, held }) : undefined);
  if (bar) throw new Refusal("cannotTrain", { name: creature.name, subskill: subskillName(item), why: bar });
}

/** Points beyond a level count toward the next, and the days left once it is mastered are not spent. */
function study(play: Play, creature: Creature, item: ItemOf<"subskill">, order: Lessons): void {
  const { days, teacher, forExperience, situation } = order;
  const context = contextOf(creature, { kind: "skill", skill: item.system.skill });
  const subskill = subskillName(item);
  const reached: Mastery[] = [];
  const totals: number[] = [];
  let [standing, held, earned]: [Standing, number, number] = [item.system, item.system.training, 0];
  let next = nextLevel(standing, play.rules);

  while (next && totals.length < days) {
    const day = totals.length + 1;
    const roll = rollTest(play, context, {
      situation,
      key: `day${day}`,
      label: t(forExperience ? "study.rest" : "study.day", { day, skill: t(`skill.${item.system.skill}`) }),
      edges: teacherEdges(standing, teacher),
      press: day === 1,
      retry: days === 1,
    });
    play.log?.explain(creature, roll.sum());
    totals.push(roll.total);
    const points = roll.fails ? 0 : pointsFor(roll.total);
    [held, earned] = [held + points, earned + points];
    while (next && held >= next.needed) {
      held -= next.needed;
      reached.push(next.mastery);
      standing = { mastery: next.mastery, learning: false };
      next = nextLevel(standing, play.rules);
    }
  }

  const cost = forExperience ? totals.length * XP_A_ROLL : 0;
  play.add(creature, "xp", -cost, "training");
  play.addToItem(creature, item._id, "training", (next ? held : 0) - item.system.training, "training");
  if (reached.length > 0) play.patchItem(creature, item._id, standing, "training");

  for (const mastery of reached)
    play.log?.say(creature, t("study.reached", { subskill, mastery: t(`mastery.${mastery}`) }), "good");
  const gain = t(earned === 1 ? "study.point" : "study.points", { points: earned });
  if (totals.length === 1) play.log?.say(creature, gain, undefined, { total: totals[0] });
  else
    play.log?.say(creature, t("study.overDays", { gain, count: totals.length }), undefined, {
      detail: totals.join(", "),
    });
  if (next)
    play.log?.say(
      creature,
      t("study.progress", { held, needed: next.needed, mastery: t(`mastery.${next.mastery}`) }),
      "aside",
    );
  if (cost > 0) play.log?.say(creature, t("study.paid", { cost }), "aside");
}

export const trainSubskill = defineAction({
  kind: "trainSubskill",
  askedBy: "owner",
  schema: v.object({ ...lessons, item: reference }),
  title({ actor, item }, stage) {
    const found = stage.find(actor)?.items.find(({ _id }) => _id === item);
    return t("study.title", { subskill: found?.type === "subskill" ? subskillName(found) : "" });
  },
  run(play, order) {
    const creature = play.creature(order.actor);
    const item = itemsOfType(creature, "subskill").find(({ _id }) => _id === order.item);
    if (!item) throw new Refusal("missingEntry");
    requireAble(play, creature, item, order);
    play.use({ id: item._id });
    study(play, creature, item, order);
  },
});

const longText = (max: number) => v.pipe(v.string(), v.maxLength(max));

/** The rules have no compendium to read, so the subskill comes whole. */
export const learnSubskill = defineAction({
  kind: "learnSubskill",
  askedBy: "owner",
  schema: v.object({
    ...lessons,
    subskill: v.object({
      name: reference,
      img: v.optional(longText(2000)),
      system: v.object({
        key: v.optional(words, ""),
        description: v.optional(longText(20_000), ""),
        skill: v.picklist(SKILLS),
        specialty: v.optional(words, ""),
      }),
    }),
  }),
  title: ({ subskill }) => t("study.title", { subskill: subskillName(subskill) }),
  run(play, order) {
    const creature = play.creature(order.actor);
    const item: ItemOf<"subskill"> = {
      ...order.subskill,
      _id: play.stage.newId(),
      type: "subskill",
      system: { ...blankBasics(), ...order.subskill.system, mastery: "trained", learning: true, training: 0 },
    };
    requireAble(play, creature, item, order);
    const identity = (one: ItemOf<"subskill">) => `${itemKey(one)} ${one.system.specialty.toLowerCase()}`;
    if (itemsOfType(creature, "subskill").some((own) => identity(own) === identity(item)))
      throw new Refusal("subskillHeld", { name: creature.name, subskill: subskillName(item) });
    play.insert(creature, "items", item, "training");
    study(play, creature, item, order);
  },
});
