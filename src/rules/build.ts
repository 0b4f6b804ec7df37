import { classesOf, classHitPoints, hitDiceOf } from "./advancement/classes";
import { layFields, setAside } from "./advancement/set-aside";
import { boonsOf, partOf, wordsIn } from "./boons/held";
import type { BoonKey } from "./boons/vocabulary";
import type { Creature } from "./creature";
import { lacksItsRule } from "./item-basics";
import { addUp } from "./numbers";
import { type Reading, readItem } from "./reading";
import type { Ruleset } from "./ruleset";
import { type Explained, explained, t } from "./text";
import { ABILITIES, isOneOf, keyed } from "./vocabulary";

const highest = (creature: Creature, key: BoonKey) =>
  Math.max(0, ...boonsOf(creature, key).map((boon) => partOf(creature, boon).value));

function raiseScores(creature: Creature, key: "score" | "scoreBonus"): void {
  for (const { value } of boonsOf(creature, key)) {
    const [ability, figure] = wordsIn(value);
    if (!isOneOf(ABILITIES, ability) || !Number.isInteger(Number(figure))) continue;
    const score = creature.system.abilities[ability];
    score.value = Math.max(
      1,
      key === "score" ? Math.max(score.value, Number(figure)) : Math.min(30, score.value + Number(figure)),
    );
  }
}

/** `typed` is the stored maximum, which counts only for one with no class. */
export function maximumHitPoints(creature: Creature, typed: number): Explained {
  const own =
    creature.reading?.hitPoints ??
    (classesOf(creature).length > 0 ? classHitPoints(creature) : [{ label: t("part.base"), value: typed }]);
  const lasting = boonsOf(creature, "hitPoints").flatMap((boon) => (boon.item ? partOf(creature, boon) : []));
  const passing = creature.system.conditions.flatMap(({ origin }) =>
    origin ? { label: origin.name, value: origin.hitPoints } : [],
  );
  return explained([...own, ...lasting, ...passing]);
}

/** The stored maximum of a creature that is built, without what its items and conditions add. */
export function typedHitPoints(creature: Creature): number {
  const { max, lost } = creature.system.attributes.hp;
  return max + lost - maximumHitPoints(creature, 0).total;
}

/** Turns stored data into what the rules read, by adding what classes, features and worn magic give. Not to be repeated. */
export function applyBuild(creature: Creature): void {
  const { attributes, abilities, details } = creature.system;
  if (classesOf(creature).length > 0) {
    const dice = hitDiceOf(creature);
    details.level = dice.length;
    attributes.hd.faces = Math.max(...dice);
  }
  raiseScores(creature, "scoreBonus");
  raiseScores(creature, "score");
  for (const ability of boonsOf(creature, "saveProficiency").flatMap(({ value }) => wordsIn(value)))
    if (isOneOf(ABILITIES, ability)) abilities[ability].proficient = 1;
  attributes.attacks = Math.max(attributes.attacks, highest(creature, "attacks"));
  attributes.senses.darkvision = Math.max(attributes.senses.darkvision, highest(creature, "darkvision"));
  attributes.hp.max = Math.max(0, maximumHitPoints(creature, attributes.hp.max).total - attributes.hp.lost);
}

/** The scores are replaced, not changed, as a forecast's copies share them. */
function shiftScores({ system, reading }: Creature, sign: 1 | -1): void {
  const { abilities } = system;
  const scores = reading?.scores;
  if (scores)
    system.abilities = keyed(ABILITIES, (key) => ({
      ...abilities[key],
      value: abilities[key].value + sign * (scores[key] ?? 0),
    }));
}

/** What `applyBuild` took from boons, taken again from the boons as they are read. */
function followBoons(creature: Creature, reading: Reading, fields: Record<string, number>): void {
  const read = { ...creature, items: [...creature.items], reading };
  const { attributes, abilities } = creature.system;
  for (const [key, path, built, least] of [
    ["attacks", "attributes.attacks", attributes.attacks, 1],
    ["darkvision", "attributes.senses.darkvision", attributes.senses.darkvision, 0],
  ] as const) {
    const figure = Math.max(built > highest(creature, key) ? built : least, highest(read, key));
    if (figure !== built) fields[path] = figure;
  }
  for (const ability of ABILITIES) {
    const naming = (who: Creature, key: BoonKey) =>
      boonsOf(who, key)
        .map(({ value }) => wordsIn(value))
        .filter((words) => words.includes(ability));
    const figures = (who: Creature, key: BoonKey) => naming(who, key).map(([, figure]) => Number(figure) || 0);
    const bonus = (who: Creature) => addUp(figures(who, "scoreBonus"));
    const path = `abilities.${ability}.value`;
    const score = (fields[path] ?? abilities[ability].value) + bonus(read) - bonus(creature);
    if (score !== abilities[ability].value) fields[path] = Math.max(1, score, ...figures(read, "score"));
    if (naming(creature, "saveProficiency").length > 0 && naming(read, "saveProficiency").length === 0)
      fields[`abilities.${ability}.proficient`] ??= 0;
  }
}

/** Has a built creature read as these rules read it, in place of however it was read before. Safe to repeat. */
export function readUnder(creature: Creature, rules: Ruleset): void {
  const { career } = rules.tuning;
  const lapsed = creature.system.advancement.gifts.filter(({ rule }) => rule && !rules.active.has(rule));
  const shelved = creature.items.filter((item) => lacksItsRule(item, rules.active));
  const isPlain = rules.on.read.length + lapsed.length + shelved.length === 0 && !career;
  if (!creature.reading && isPlain) return;
  const { hp } = creature.system.attributes;
  const setReading = (reading: Reading | undefined) =>
    Object.assign(creature, { reading, items: [...creature.items], figures: undefined });
  hp.max -= creature.reading?.shift ?? 0;
  shiftScores(creature, -1);
  layFields(creature, creature.reading?.covered);
  setReading(undefined);
  if (isPlain) return;
  const typed = typedHitPoints(creature);
  const plain = maximumHitPoints(creature, typed).total;
  const reading: Reading = { items: {}, shift: 0 };
  if (lapsed.length > 0) setAside(creature, lapsed, ["feature", "spell"], t("illegal.ruleIsOff"), reading);
  for (const { _id } of shelved) readItem(reading, _id, { idle: t("illegal.needsItsRule") });
  career?.read(creature, reading);
  if (reading.fields) {
    followBoons(creature, reading, reading.fields);
    reading.covered = layFields(creature, reading.fields);
    setReading(reading);
  }
  for (const hook of rules.on.read) hook(creature, reading);
  setReading(reading);
  shiftScores(creature, 1);
  reading.shift = Math.max(Math.max(1, maximumHitPoints(creature, typed).total) - plain, -hp.max);
  hp.max += reading.shift;
}
