import { clamp, totalOf } from "../../rules/numbers";

/** AC, speed, hit points and slots, which must come out as they did in dnd5e once our items have had their say. */

import { boonsOf, partOf } from "../../rules/boons/held";
import type { Boon } from "../../rules/boons/vocabulary";
import { applyBuild } from "../../rules/build";
import { abilityModifier, type Creature } from "../../rules/creature";
import { MAX_AMOUNT } from "../../rules/engine/action";
import { itemsOfType } from "../../rules/items";
import { slotsOf } from "../../rules/powers/slots";
import { sumOf, t } from "../../rules/text";
import { type Field, lookUp } from "../field";
import { note, topic } from "../report";
import { UNARMORED } from "./effects";
import { figure, figureAt } from "./formulas";
import { subtypeOf } from "./gear";
import { boon, boonsOn, type Job, newFeature } from "./job";
import { feet } from "./units";

/** The creature as the rules will read it. */
function prepared({ creature }: Job): Creature {
  const copy = { ...creature, system: structuredClone(creature.system), items: [...creature.items] };
  applyBuild(copy);
  return copy;
}

const ours = (creature: Creature, key: Boon["key"]) =>
  sumOf(boonsOf(creature, key).map((each) => partOf(creature, each)));

const theirs = (job: Job, key: Boon["key"]) =>
  totalOf(job.boonsInForce, (each) => (each.key === key ? (figure(job, each.value) ?? 0) : 0));

/** What dnd5e would show, but for effects that add to it. */
function exportedAc(job: Job, calc: string, stated: (key: string) => string): number | undefined {
  const creature = prepared(job);
  const worn = job.sources.filter(({ type, data }) => type === "equipment" && data.at("equipped").yes);
  const suit = worn.find((source) => /^(light|medium|heavy|natural)$/.test(subtypeOf(source)));
  const shield = worn.find((source) => subtypeOf(source) === "shield");
  const worth = (data?: Field) =>
    (data?.at("armor.value").whole(0, 100) ?? 0) + (figure(job, data?.at("armor.magicalBonus").text ?? "") ?? 0);
  const limit =
    suit && subtypeOf(suit) === "medium" && !suit.data.at("armor.dex").isSet ? 2 : suit?.data.at("armor.dex").whole();
  const dexterity = abilityModifier(creature, "dex");
  const dex = suit && subtypeOf(suit) === "heavy" ? 0 : Math.min(dexterity, limit ?? dexterity);
  const armor = worth(suit?.data) || 10;
  const own = { "attributes.ac.armor": armor, "attributes.ac.base": armor, "attributes.ac.dex": dex };
  const unarmored = lookUp(UNARMORED, calc);
  // Tools that write exports may give only the total.
  const flat = stated("flat") || stated("value");
  const formulas = { flat, natural: flat, custom: stated("formula") };
  const formula = unarmored ? `${unarmored.value} + ${dexterity}` : (lookUp(formulas, calc) ?? `${armor} + ${dex}`);
  const base = figure({ ...job, creature }, formula, own);
  return base === undefined || calc === "flat" ? base : base + worth(shield?.data);
}

export function setArmorClass(job: Job): void {
  const { creature, data, report } = job;
  const { ac } = creature.system.attributes;
  const stated = (key: string) =>
    job.changes.findLast((each) => each.key === `attributes.ac.${key}`)?.value ?? data.at(`attributes.ac.${key}`).text;
  // Before 1.4 the sheet held only the number.
  const typed = stated("calc")
    ? undefined
    : data.at("attributes.ac.flat", "attributes.ac.value", "attributes.ac").inner.whole(0, 100);
  const calc = stated("calc") || "default";
  const total = typed ?? exportedAc(job, calc, stated);
  const held = creature.items.flatMap(boonsOn);
  const hasBase = held.some(({ key }) => key === "baseAc");
  const isExplained = hasBase || itemsOfType(creature, "armor").some(({ system }) => system.equipped);
  const isNaturalItem = job.sources.some(
    (source) => source.type === "equipment" && subtypeOf(source) === "natural" && source.data.at("equipped").yes,
  );
  const isTyped = typed !== undefined && !isExplained && typed !== 10 + abilityModifier(creature, "dex");
  const isFixed = creature.kind === "npc" || /^(flat|natural|custom)$/.test(calc) || isNaturalItem || isTyped;
  ac.natural = calc === "natural" || isNaturalItem;
  if (total === undefined) report.add("check", topic("ac"), note("noAc"));
  else if (isFixed) {
    const standing = prepared(job);
    const added = sumOf(
      boonsOf(standing, "ac")
        .filter(({ when }) => !when)
        .map((each) => partOf(standing, each)),
    );
    const counted = calc === "flat" || typed !== undefined ? 0 : theirs(job, "ac");
    ac.flat = clamp(total + counted - added, 0, 100);
    report.add("converted", topic("ac"), note("fixedAc", { value: total + counted }));
  } else {
    const unarmored = lookUp(UNARMORED, calc);
    if (unarmored && !hasBase)
      creature.items.push(newFeature(job, t("import.topic.unarmored"), { boons: [unarmored] }));
    report.add(
      "converted",
      topic("ac"),
      note("layeredAc", { value: total + (typed === undefined ? theirs(job, "ac") : 0) }),
    );
  }
}

export function setSpeed(job: Job): void {
  const { creature, data, sources } = job;
  const race = sources.find(({ type }) => type === "race")?.data;
  const speedOf = (mode: string) => {
    const movement = [data.at("attributes.movement"), race?.at("movement")].find((each) => each?.at(mode).isSet);
    const stated = movement && figureAt(job, movement.at(mode));
    return movement && stated !== undefined ? feet(stated, movement.at("units"), 1000) : undefined;
  };
  const usual = itemsOfType(creature, "race")[0]?.system.speed ?? 30;
  const written = /^\d{1,3}/.exec(data.at("attributes.speed.value").text)?.[0];
  const other = Math.max(...["fly", "swim", "burrow", "climb"].map((mode) => speedOf(mode) ?? 0));
  const walk = speedOf("walk") ?? Number(written ?? (other > 0 && creature.kind === "npc" ? 0 : usual));
  // A feature's speed that no effect gave may have been typed into the sheet.
  const typedIn = clamp(ours(prepared(job), "speed") - theirs(job, "speed"), 0, Math.max(0, walk - usual));
  // We keep one speed, so what cannot walk goes by its best other.
  creature.system.attributes.movement.walk = walk - typedIn || other;
  if (walk === 0 && other > 0) job.report.add("converted", topic("movement"), note("otherSpeed"));
}

export function setHitPoints(job: Job): void {
  const { creature, data, report } = job;
  const { hp } = creature.system.attributes;
  const classes = itemsOfType(creature, "class");
  const before = prepared(job);
  const { level } = before.system.details;
  const perLevel = figureAt(job, data.at("attributes.hp.bonuses.level")) ?? 0;
  const bonuses =
    perLevel * level + (figureAt(job, data.at("attributes.hp.bonuses.overall")) ?? 0) + theirs(job, "hitPoints");
  const dice = classes
    .flatMap(({ system }) => system.hitPoints)
    .reduce((sum, roll) => sum + Math.max(1, roll + abilityModifier(before, "con")), 0);
  const stated = data.at("attributes.hp.max").whole() || undefined;
  const current = data.at("attributes.hp.value").whole(-MAX_AMOUNT);
  const max = clamp(
    stated ?? (classes.length > 0 ? dice + bonuses : Math.max(0, current ?? 0) || hp.max),
    1,
    MAX_AMOUNT,
  );
  const isUnknown = !stated && classes.length === 0;
  if (isUnknown) report.add("check", topic("hp"), note("noHitPoints", { value: max }));

  hp.max = classes.length > 0 ? max : clamp(max - ours(before, "hitPoints"), 1, MAX_AMOUNT);
  const gap = max - prepared(job).system.attributes.hp.max;
  if (gap !== 0) {
    const value = gap === perLevel * level ? `${perLevel} * @level` : gap;
    const description = job.say(note("hitPointsKept", { value: max }));
    creature.items.push(newFeature(job, topic("importedHp"), { description, boons: [boon("hitPoints", value)] }));
    report.add("converted", topic("importedHp"), description);
  }
  hp.value = isUnknown ? max : clamp(current ?? max, 0, max);
  hp.temp = data.at("attributes.hp.temp").whole() ?? 0;
  if (hp.value === 0) report.add("check", topic("hp"), note("down"));
  else if ((current ?? 0) > max) report.add("check", topic("hp"), note("overMaximum", { value: current ?? 0, max }));
}

export function setSlots({ creature, data }: Job): void {
  for (const { key, max } of slotsOf(creature)) {
    const left = data.at(`spells.${key}.value`).whole(0, 100);
    const typed = creature.kind === "npc" && left && left > max ? left : null;
    const override = data.at(`spells.${key}.override`).whole(0, 100) ?? typed;
    creature.system.spells[key] = { override, spent: Math.max(0, (override ?? max) - (left ?? 100)) };
  }
}
