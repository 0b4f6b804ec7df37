/** Every entry that is not a weapon. */
import { keyOf } from "../../../rules/catalog";
import { itemsOfType } from "../../../rules/items";
import { clamp } from "../../../rules/numbers";
import { blankPower, type Limit, type Power } from "../../../rules/powers/data";
import { type Text, t } from "../../../rules/text";
import { addEffect } from "../../affliction";
import { boon } from "../../dnd5e/job";
import { attacksIn, saveIn } from "../../prose";
import { listed } from "../../report";
import type { Entry } from "../block";
import { amountOf, bareName, COUNT, DAMAGE, damageIn, formulaIn, ROLL, sentencesOf } from "../wording";
import { attackIn } from "./attack";
import { iconFor } from "./icons";
import { feature, type Job, type Made, note } from "./job";
import { limitIn, limitNotes, limitOf } from "./limit";
import { doesAnything, outcomeIn, outcomeNotes, SAVE, setVictims } from "./outcome";
import { reachIn, reachNotes } from "./reach";
import { spellsOf } from "./spells";
import { type Routine, routinesIn, strikeCount, strikesValue } from "./strikes";
import { boonsIn } from "./traits";
import { attackPower } from "./weapons";

export const LEGENDARY_POOL = "legendary-actions";

type Reading = Omit<Made, "items"> & { power: Power };
type Reader = (job: Job, entry: Entry, sentences: string[]) => Reading | undefined;

const isMultiattack = ({ name }: Entry) => /^multi-? ?attack/i.test(name);

const asAttack: Reader = (_job, { text }) => {
  const attack = attackIn(text);
  return attack && attackPower(attack);
};

function striking(routines: Routine[], left: string[]): Reading | undefined {
  if (routines.length === 0) return undefined;
  const effects: Power["effects"] = [{ key: "strikes", value: strikesValue(routines) }];
  const ways: Text[] = routines.map((routine) =>
    routine.map(({ count, weapon }) => `${count} × ${weapon.name}`).join(" + "),
  );
  const list = ways.reduce((first, rest) => note("either", { first, rest }));
  return { power: { ...blankPower(), target: "creatures", effects }, read: [note("results", { list })], left };
}

const OPENS_WITH_COUNT = new RegExp(`^${COUNT} `);

const asMultiattack: Reader = (job, entry, sentences) => {
  if (!isMultiattack(entry)) return undefined;
  // "Two scimitar attacks" leaves out who makes them.
  const { routines, left } = routinesIn(
    job,
    sentences.map((sentence, index) =>
      index === 0 && OPENS_WITH_COUNT.test(sentence) ? `makes ${sentence}` : sentence,
    ),
  );
  const count = clamp(Math.max(0, ...routines.map(strikeCount)) || (attacksIn(entry.text) ?? 1), 1, 20);
  job.creature.system.attributes.attacks = count;
  // A crossbow that must be loaded could not be shot as often as is printed.
  for (const { weapon } of routines.flat().filter((strikes) => strikes.count > 1))
    weapon.system.properties = weapon.system.properties.filter(({ key }) => key !== "loading");
  const strikes = striking(routines, left);
  if (/\bas it has heads\b/.test(entry.text)) strikes?.power.effects.push({ key: "eachHead", value: "" });
  return (
    strikes ?? {
      power: blankPower(),
      read: count > 1 ? [note("attacks", { count })] : [],
      left: sentences,
    }
  );
};

/** "The dragon makes a tail attack", or "The kraken uses Lightning Storm". */
const asAnother: Reader = (job, { section }, [first = "", ...later]) => {
  if (section === "trait" || /\b(?:against|if|when)\b/.test(first)) return undefined;
  const [, name = ""] = /^[\w' -]{1,40} uses (?:its |his |her )?([\w' -]{1,40})$/.exec(first) ?? [];
  const other = itemsOfType(job.creature, "feature").find((item) => keyOf(bareName(item.name)) === keyOf(name));
  if (other && other.system.limit.max === "" && doesAnything(other.system.power)) {
    const power: Power = { ...structuredClone(other.system.power), activation: "none" };
    return { power, read: [...reachNotes(power), ...outcomeNotes(power)], left: later };
  }
  if (!name && !/\bmakes .{1,60}(?:attack|strike)/.test(first)) return undefined;
  const { routines, left } = routinesIn(job, [first]);
  return striking(routines, [...left, ...later]);
};

const AFTER_A_HIT = /^if .{1,100} and then hits /;

const asSave: Reader = (_job, { section }, sentences) => {
  const at = sentences.findIndex((sentence) => SAVE.test(sentence));
  const sentence = sentences[at] ?? "";
  const lead = [...sentences.slice(0, at), sentence.slice(0, sentence.search(SAVE))].join(". ");
  // A save that comes late, that recurs, or that is the creature's own, is not what the entry starts with.
  const isAside = /swallow|regurgitat|can make a|can, with|saving throw at the (?:start|end)/.test(
    `${lead} ${sentence}`,
  );
  const hasAnother = sentences.slice(at + 1).some((each) => SAVE.test(each) && !each.startsWith("if "));
  if (at < 0 || at > 3 || isAside || hasAnother) return undefined;
  const { power, left, isConditional } = outcomeIn(sentences.slice(at));
  if (section === "trait" && AFTER_A_HIT.test(lead)) {
    Object.assign(power, { activation: "hit", target: "creatures", count: 1, range: 5 });
    return { power, read: [...outcomeNotes(power), note("button")], left: [...sentences.slice(0, at), ...left] };
  }
  if (power.save === "none" || (isConditional && section !== "trait")) return undefined;
  setVictims(Object.assign(power, reachIn(lead)), lead);
  if (lead.includes("that has 0 hit points")) power.effects.push({ key: "hitPointsAtMost", value: "0" });
  if (lead.startsWith("as a bonus action")) power.activation = "bonus";
  const byHand = section === "trait" && power.activation === "none" ? [note("byHand")] : [];
  return { power, read: [...reachNotes(power), ...outcomeNotes(power), ...byHand], left };
};

const HEALS = new RegExp(`^([\\w' -]{1,40}?) (?:magically )?regains (${ROLL}) hit points(.*)`);

const asHealing: Reader = (_job, { section }, sentences) => {
  const at = sentences.slice(0, 2).findIndex((sentence) => HEALS.test(sentence));
  const [, who = "", roll = "", more] = HEALS.exec(sentences[at] ?? "") ?? [];
  const formula = formulaIn(roll);
  const isTouch = at === 1 && /target|creature/.test(who) && /\btouches\b/.test(sentences[0] ?? "");
  if (section === "trait" || !formula || !(isTouch || (at === 0 && !more && !/target|creature|ally/.test(who))))
    return undefined;
  const power: Power = { ...blankPower(), ...(isTouch && { target: "creatures", count: 1, range: 5 }) };
  power.amounts = [amountOf({ formula, types: ["healing"] })];
  return { power, read: outcomeNotes(power), left: sentences.slice(more ? at : at + 1) };
};

/** Standing AC never asks for "melee", so the bonus counts only against the hit that it answers. */
const asParry: Reader = (_job, { section }, sentences) => {
  const [, bonus] = /\badds (\d\d?) to \w+ ac against (?:one|that) (?:melee )?attack/.exec(sentences.join(". ")) ?? [];
  if (!bonus || section !== "reaction") return undefined;
  const power: Power = {
    ...blankPower(),
    effects: [
      { key: "parries", value: "" },
      { key: "until", value: "casterTurnStart" },
    ],
    grants: [boon("ac", bonus, "melee")],
  };
  return { power, read: [note("parry", { bonus })], left: [] };
};

/** It is used before the attack is rolled, and takes off that roll what it would add to AC. */
const asGuard: Reader = (_job, { section }, [first = "", ...left]) => {
  const [, bonus, range] =
    /\bgrants a \+(\d) bonus to the wearer's ac if .{1,40} within (\d\d?) feet/.exec(first) ?? [];
  if (!bonus || section !== "reaction") return undefined;
  const grants = [boon("bonus", `-${bonus}`, "attacked next")];
  const power: Power = { ...blankPower(), target: "creatures", count: 1, range: Number(range), grants };
  addEffect(power, "notSelf");
  addEffect(power, "until", "casterTurnStart");
  return { power, read: reachNotes(power), left };
};

const asRust: Reader = (_job, _entry, sentences) => {
  const [, range] =
    /\bcorrodes a nonmagical ferrous metal object .{0,20}within (\d\d?) feet/.exec(sentences[0] ?? "") ?? [];
  const save = range && saveIn(SAVE.exec(sentences.join(". "))?.[0] ?? "");
  if (!save) return undefined;
  const power: Power = {
    ...blankPower(),
    target: "creatures",
    count: 1,
    range: Number(range),
    save: save.ability,
    dc: save.dc,
  };
  addEffect(power, "rusts");
  return { power, read: outcomeNotes(power), left: sentences.filter((each) => /\b(?:cube|weapon)\b/.test(each)) };
};

const DRAINS = new RegExp(
  `^one creature charmed by [\\w' -]{1,40} takes (${DAMAGE}), and [\\w' -]{1,40} regains hit points equal to the damage`,
);

const asDrain: Reader = (_job, _entry, [first = "", ...left]) => {
  const damage = damageIn(DRAINS.exec(first)?.[1] ?? "");
  if (!damage) return undefined;
  const power: Power = { ...blankPower(), target: "creatures", count: 1 };
  power.amounts = [amountOf(damage)];
  addEffect(power, "onlyWhile", "charmed");
  addEffect(power, "drainsAll");
  return { power, read: outcomeNotes(power), left };
};

const READERS = [asAttack, asMultiattack, asParry, asGuard, asRust, asDrain, asSave, asAnother, asHealing];

/** "Fire Breath" under "Breath Weapons (Recharge 5-6)" spends the uses of that. */
function parentOf({ block: { entries } }: Job, entry: Entry): Entry | undefined {
  const word = bareName(entry.name).split(" ").at(-1) ?? "";
  const parent = entries.slice(0, entries.indexOf(entry)).findLast(({ name }) => limitIn(name) || !name.includes(word));
  return parent?.name.includes(word) && hasOptions(parent) ? parent : undefined;
}

const hasOptions = ({ text }: Entry): boolean => /one of the following|detailed below/.test(text);

function limitFor(job: Job, entry: Entry): Limit {
  const [, cost = 1] = /\((?:costs )?(\d) actions/i.exec(entry.name) ?? [];
  if (entry.section === "legendary") return limitOf({ pool: LEGENDARY_POOL, cost: Number(cost) });
  const parent = parentOf(job, entry);
  return limitIn(entry.name) ?? limitOf({ pool: parent ? keyOf(bareName(parent.name)) : "" });
}

export function featuresOf(job: Job, entry: Entry): Made {
  const { name, text, section } = entry;
  const limit = limitFor(job, entry);
  const isLimited = limit.max !== "";
  const item = feature(isLimited ? bareName(name) : name, { description: text, limit });
  item.img = iconFor(name);
  const uses = section === "legendary" ? [note("costs", { count: limit.cost })] : limitNotes(limit);
  const spells = spellsOf(job, entry);
  if (spells) {
    const isTwin = spells.items.some((spell) => keyOf(spell.name) === keyOf(item.name));
    return { ...spells, items: [...(isTwin ? [] : [item]), ...spells.items], read: [...spells.read, ...uses] };
  }

  const sentences = sentencesOf(text);
  const { boons, left } = section === "trait" ? boonsIn(job, sentences) : { boons: [], left: sentences };
  const reading = hasOptions(entry)
    ? undefined
    : READERS.reduce<Reading | undefined>((found, read) => found ?? read(job, entry, sentences), undefined);
  const power = reading?.power ?? { ...blankPower(), target: "none" };
  const isIdle = reading
    ? isMultiattack(entry) && power.effects.length === 0
    : section === "trait" || (hasOptions(entry) && !text.includes("\n") && isLimited);
  if (!isIdle && power.activation === "none") power.activation = section === "trait" ? "free" : section;
  if (boons.some(({ key }) => key === "legendaryResistance") && !isLimited)
    Object.assign(limit, { max: "3", per: "day" });
  Object.assign(item.system, { boons, power: isIdle ? blankPower() : power });
  const works = boons.length > 0 ? [note("works", { list: listed(boons.map(({ key }) => t(`boon.${key}`))) })] : [];
  const read = [...works, ...(reading?.read ?? [])];
  return {
    items: [item],
    read: read.length > 0 || isLimited ? [...read, ...uses] : [],
    left: left
      .filter((sentence) => (reading ? reading.left.includes(sentence) : !(isIdle && hasOptions(entry))))
      .concat(reading?.left.filter((words) => !sentences.includes(words)) ?? []),
  };
}
