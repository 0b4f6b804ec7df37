import { byName } from "../by-name";
import { itemKey, keyOf, type Listed } from "../catalog";
import type { Creature } from "../creature";
import { type ItemOf, itemsOfType } from "../items";
import { Refusal, type Text, t } from "../text";
import { isOneOf } from "../vocabulary";
import { classesOf, fixedHitPoints } from "./classes";
import { chooseEquipment } from "./equipment";
import { experienceFor, HIGHEST_LEVEL, hasEarnedLevel, milestones } from "./experience";
import { chooseFlavour, isFlavour, takeFlavour } from "./flavours";
import { addedSpells, applyGrants, type Due, dueFrom, subclassLevel, subclassOf } from "./grants";
import { ingeniousProficiency } from "./index";
import { spendIngenuity } from "./ingenuity";
import { type Answers, Interview, offer, type Setting, type Source } from "./interview";
import { figured } from "./ledger";
import { chooseScores, lackedScore, priorities } from "./scores";
import { chooseSpells } from "./spells";
import { chooseSubskills } from "./subskills";
import { removeSource } from "./take-back";
import { followTraining, TRAINING_KINDS } from "./training";

type Class = ItemOf<"class">;
export type OriginType = "race" | "background" | "subclass";
type Origin = Listed<OriginType>;

export interface Plan extends Pick<Interview, "choices" | "refusals" | "warnings" | "mustRoll"> {
  /** The stored data as it would be. */
  after: Creature;
  /** The class that gains a level, or the origin that is taken. */
  subject: Source;
}

/** What the optional rules add to a level. */
const EXTRAS = { subskills: chooseSubskills, [ingeniousProficiency.id]: spendIngenuity };
const USUAL = ["human", "fighter"];

export function finish(talk: Interview, subject: Source): Plan {
  const { choices, refusals, warnings, mustRoll } = talk;
  followTraining(talk);
  return { choices, refusals, warnings, mustRoll, subject, after: talk.close() };
}

/** Multiclassing takes the scores of the new class, and of those already held. */
function barToJoining({ creature }: Interview, item: Class): Text | undefined {
  const held = classesOf(creature);
  if (held.length === 0 || held.some((other) => itemKey(other) === itemKey(item))) return undefined;
  for (const { name, system } of [item, ...held]) {
    const need = lackedScore(creature, system.multiclass);
    if (need) return t("builder.multiclassNeeds", { name, need });
  }
  return undefined;
}

/** What the creature holds stands in for the catalog's item of the same key. */
function heldAndListed<T extends "class" | OriginType>(talk: Interview, type: T): Listed[] {
  const held = itemsOfType(talk.creature, type) as Listed[];
  const listed = (talk.catalog.all(type) as Listed[]).filter((item) => !talk.held(type, itemKey(item)));
  return [...held, ...listed.sort(byName)];
}

function chooseClass(talk: Interview): Listed<"class"> {
  const options = (heldAndListed(talk, "class") as Listed<"class">[]).map((item) => ({
    ...offer(item),
    barred: talk.rules?.tuning.career?.bars(talk.creature, item) ?? barToJoining(talk, item),
  }));
  const { gifts } = talk.creature.system.advancement;
  const recent = gifts.flatMap(({ source }) => classesOf(talk.creature).filter(({ _id }) => _id === source)).reverse();
  const prefer = talk.isFirst ? USUAL : [...recent, ...classesOf(talk.creature)].map(itemKey);
  const question = { id: "class", page: "class", look: "cards", title: t("builder.page.class") } as const;
  const [item] = talk.askItems<Listed<"class">>({ ...question, options, prefer });
  if (!item) throw new Refusal(options.length > 0 ? "noClassOpen" : "noClasses", { name: talk.creature.name });
  return item;
}

function chooseHitPoints(talk: Interview, { system: { hitDie } }: Class): number {
  if (talk.isFirst) return hitDie;
  const id = `hitDie.${hitDie}`;
  const rolled = Number(talk.answers[id]?.[0]);
  const options = ["average", "roll"].map((value) => ({
    value,
    label: t(`builder.hitPoints.${value === "roll" && rolled ? "rolled" : value}`, {
      average: fixedHitPoints(hitDie),
      hitDie,
      rolled: rolled || 0,
    }),
    barred: rolled && value === "average" ? t("builder.hitPoints.stands") : undefined,
  }));
  const [way] = talk.ask({ id: `hitPoints.${hitDie}`, page: "class", title: t("counter.hp"), options });
  const [die = fixedHitPoints(hitDie)] = way === "roll" ? talk.roll(id, "class", [`1d${hitDie}`]) : [];
  return die;
}

function raiseClass(talk: Interview, chosen: Listed<"class">, level: number): Class {
  const held = talk.held("class", itemKey(chosen));
  const _id = held?._id ?? talk.newId();
  const die = chooseHitPoints(talk, chosen);
  talk.credit(_id, level);
  if (!held)
    return talk.give(
      { ...chosen, system: { ...chosen.system, levels: 1, hitPoints: [die], first: talk.isFirst } },
      _id,
    );

  const { levels, hitPoints, hitDie } = held.system;
  const isLead = classesOf(talk.creature)[0] === held;
  const earlier = Array.from(
    { length: levels },
    (_, index) => hitPoints[index] ?? (isLead && index === 0 ? hitDie : fixedHitPoints(hitDie)),
  );
  talk.set("levels", levels + 1, _id);
  talk.set("hitPoints", [...earlier, die], _id);
  return talk.held("class", itemKey(chosen)) ?? held;
}

/** Takes a race, a background or a subclass in place of `old`. */
function adopt(talk: Interview, item: Origin, level: number, old?: Source): Source {
  if (old) {
    talk.warnings.push(t("builder.replaces", { old: old.name, name: item.name }));
    talk.warnings.push(...removeSource(talk, old));
  }
  const _id = talk.newId();
  talk.credit(_id, level);
  if (item.type === "race") {
    talk.set("traits.size", item.system.size);
    talk.set("attributes.movement.walk", item.system.speed);
  }
  return talk.give(item, _id);
}

/** Returns nothing where the creature keeps the one that it has. */
function chooseOrigin(talk: Interview, type: "race" | "background"): Source[] {
  const [old] = itemsOfType(talk.creature, type);
  const [item] = talk.askItems<Origin>({
    id: type,
    page: type,
    look: "cards",
    title: t(`builder.page.${type}`),
    options: heldAndListed(talk, type)
      .filter((each) => !isFlavour(each))
      .map((each) => offer(each)),
    prefer: old ? [] : USUAL,
  });
  return !item || item._id === old?._id ? [] : [adopt(talk, item, 1, old)];
}

function subclassDues(talk: Interview, item: Class, level: number): Due[] {
  const { levels, grants } = item.system;
  const held = subclassOf(talk, item);
  if (held) return dueFrom(held, levels, levels, level, item);
  if (levels < subclassLevel(item)) return [];
  const { from = [], title = "" } = grants.find(({ kind }) => kind === "subclass") ?? {};
  const options = talk.catalog
    .all("subclass")
    .filter((each) => keyOf(each.system.class) === itemKey(item) || from.map(keyOf).includes(itemKey(each)))
    .map((each) => offer(each));
  const question = {
    id: "subclass",
    page: "class",
    look: "cards",
    title: title || t("builder.kind.subclass"),
  } as const;
  return talk.askItems<Listed<"subclass">>({ ...question, options, prefer: from }).flatMap((chosen) => {
    chosen.system.class = itemKey(item);
    return dueFrom(adopt(talk, chosen, level), 1, levels, level, item);
  });
}

/** One with a typed level keeps the right to climb back to it. */
function settleProgress(talk: Interview, level: number): void {
  const before = figured(talk.before);
  const { details, advancement, attributes } = before.system;
  const byMilestones = talk.active.has(milestones.id);
  if (!talk.isFirst) {
    if (byMilestones && advancement.milestones > 0) talk.add("advancement.milestones", -1);
    if (!hasEarnedLevel(before, talk.active))
      talk.warnings.push(
        t(`builder.unearned.${byMilestones ? "milestone" : "xp"}`, { xp: experienceFor(level), level }),
      );
  } else if (details.level > 1) {
    talk.warnings.push(t("builder.typedLevel", { level: details.level, hp: attributes.hp.max }));
    if (byMilestones) talk.add("advancement.milestones", Math.min(details.level, HIGHEST_LEVEL) - 1);
    else talk.add("details.xp.value", Math.max(0, experienceFor(details.level) - details.xp.value));
  } else if (attributes.hp.max !== 10) talk.warnings.push(t("builder.typedHitPoints", { hp: attributes.hp.max }));
}

function warnOfReplaced({ before, creature, warnings }: Interview, keepsScores: boolean): void {
  const { abilities, attributes, traits } = before.system;
  const scores = Object.values(abilities).map(({ value }) => value);
  if (keepsScores) warnings.push(t("builder.keptScores"));
  else if (scores.some((score) => score !== 10)) warnings.push(t("builder.typedScores", { scores: scores.join(", ") }));
  const { walk } = attributes.movement;
  if (walk !== 30 && walk !== creature.system.attributes.movement.walk)
    warnings.push(t("builder.typedSpeed", { walk }));
  if (traits.size !== "med" && traits.size !== creature.system.traits.size)
    warnings.push(t("builder.typedSize", { size: t(`size.${traits.size}`) }));
}

/** The next level of a creature, given as it is stored. For one with no class, that is the whole character. */
export function planLevel(stored: Creature, setting: Setting, answers: Answers = {}): Plan {
  const talk = new Interview(stored, setting, answers);
  const level = talk.isFirst ? 1 : figured(stored).system.details.level + 1;
  if (level > HIGHEST_LEVEL) throw new Refusal("highestLevel", { name: stored.name, level: HIGHEST_LEVEL });

  const chosen = chooseClass(talk);
  const item = raiseClass(talk, chosen, level);
  const order = priorities(item);
  const career = talk.rules?.tuning.career;
  if (career) career.pay(talk, figured(stored, talk.rules));
  else settleProgress(talk, level);
  const keepsScores = talk.isFirst && chooseScores(talk, order);
  const origins = talk.isFirst
    ? [...chooseOrigin(talk, "race"), ...chooseOrigin(talk, "background")]
    : [...itemsOfType(stored, "race"), ...itemsOfType(stored, "background")];
  const dues = [
    ...origins.flatMap((origin) => dueFrom(origin, level, level, level)),
    ...dueFrom(item, item.system.levels, item.system.levels, level, item),
    ...subclassDues(talk, item, level),
  ];
  applyGrants(
    talk,
    dues.filter(({ kind }) => kind !== "ability" || !keepsScores),
    order,
  );
  if (talk.isFirst) chooseFlavour(talk);

  talk.credit(item._id, level);
  for (const source of [item, subclassOf(talk, item)])
    if (source?.system.grants.length === 0) talk.warnings.push(t("builder.noGrants", { name: source.name }));
  for (const [id, extra] of Object.entries(EXTRAS)) if (talk.active.has(id)) extra(talk);
  chooseSpells(talk, item, addedSpells(talk, item));
  if (talk.isFirst) {
    chooseEquipment(talk, [item, ...origins]);
    warnOfReplaced(talk, keepsScores);
  }
  return finish(talk, item);
}

/** A race, a background or a subclass for one that has a class, with all that it would have given by now. */
export function planOrigin(stored: Creature, setting: Setting, item: Origin, answers: Answers = {}): Plan {
  const talk = new Interview(stored, setting, answers);
  if (isFlavour(item)) {
    takeFlavour(talk, item);
    return finish(talk, item);
  }
  const classes = classesOf(stored);
  const { level } = figured(stored).system.details;
  const owner = item.type === "subclass" ? talk.held("class", keyOf(item.system.class)) : undefined;
  if (item.type === "subclass" && !owner)
    throw new Refusal("wrongSubclass", { name: stored.name, subclass: item.name });
  if (owner && Number.isFinite(subclassLevel(owner)) && owner.system.levels < subclassLevel(owner))
    throw new Refusal("earlySubclass", { name: owner.name, level: subclassLevel(owner) });
  const old = owner ? subclassOf(talk, owner) : itemsOfType(stored, item.type)[0];
  if (old && itemKey(old) === itemKey(item)) throw new Refusal("alreadyHas", { name: stored.name, item: item.name });

  // Its gifts go with the levels at which they would have come, counted back from the present one.
  const reached = owner?.system.levels ?? level;
  const taken = stored.system.advancement.gifts.filter(({ source }) => source === owner?._id).map((gift) => gift.level);
  const levelOf = (own: number) =>
    [...new Set(taken)].sort((a, b) => a - b).at(own - reached - 1) ?? level - reached + own;
  const since = owner ? Math.min(reached, subclassLevel(owner)) : 1;
  const source = adopt(talk, item, levelOf(since), old);
  const dues = dueFrom(source, 1, reached, 0, owner).map((due) => ({
    ...due,
    at: levelOf(Math.max(since, due.level)),
  }));
  // Training that the old one shared with a class was recorded only once.
  const shared = (old ? classes : [])
    .flatMap((each) => dueFrom(each, 1, 1, 1, each))
    .filter(({ kind, choose, source }) => source === classes[0] && choose === 0 && isOneOf(TRAINING_KINDS, kind));
  applyGrants(talk, [...shared, ...dues], classes.flatMap(priorities));
  talk.credit(source._id, levelOf(since));
  return finish(talk, source);
}
