/** What an actor knows and withstands. */
import { knowsArmor, knowsWeapon } from "../../rules/advancement/proficiency";
import { keyOf } from "../../rules/catalog";
import { IMMUNITY_KEYS } from "../../rules/content/conditions";
import { itemsOfType } from "../../rules/items";
import { LANGUAGES, storedLanguage } from "../../rules/languages";
import { DAMAGE_TYPES, isOneOf, PHYSICAL_TYPES, SKILLS, TOOLS, type Tool } from "../../rules/vocabulary";
import { lookUp } from "../field";
import { note, topic } from "../report";
import { boon, type Job, newFeature } from "./job";
import { weaponKey } from "./weapon-names";

const ARMOR: Record<string, string> = { lgt: "jack", med: "hauberk", hvy: "cuirass", shl: "shield", shield: "shield" };
const WEAPONS: Record<string, string> = { sim: "simple", mar: "martial" };
const TONGUES: Record<string, string> = { deep: "deep-speech", cant: "thieves'-cant", sign: "common-sign-language" };

/** dnd5e's keys for the tools whose key is not ours. */
const TOOL_KEYS: Partial<Record<Tool, string>> = {
  herbalist: "herb",
  disguise: "disg",
  forgery: "forg",
  navigator: "navg",
  poisoner: "pois",
  thieves: "thief",
  gaming: "game dice card chess dragonchess",
  instrument: "music bagpipes drum dulcimer flute horn lute lyre panflute shawm viol",
  landVehicles: "land vehicle",
  waterVehicles: "water",
};

const toolFor = (word: string) => TOOLS.find((tool) => tool === word || TOOL_KEYS[tool]?.split(" ").includes(word));

/** A trait's words, with those that effects add and those typed beside them. */
function wordsOf({ data, changes }: Job, trait: string): string[] {
  const added = changes.filter(({ key }) => key === `traits.${trait}.value`).map(({ value }) => value);
  const typed = data
    .at(`traits.${trait}.custom`)
    .text.split(";")
    .map((word) => word.trim());
  return [...data.at(`traits.${trait}`).inner.words, ...added, ...typed].filter((word) => word && word !== "custom");
}

function translated<T>(job: Job, trait: string, ours: (word: string) => T | T[] | undefined): T[] {
  const found = wordsOf(job, trait).flatMap((word) => {
    const known = ours(word);
    if (known === undefined) job.report.add("text", topic(trait), word);
    return known ?? [];
  });
  return [...new Set(found)];
}

const BYPASSES: Record<string, string> = { mgc: "magic", ada: "adamantine", sil: "silvered" };
const DEFENSES = { dr: "resistance", di: "immunity", dv: "vulnerability" } as const;

/** Early versions have one word for the three physical types from nonmagical weapons, or a typed phrase. */
const isMundane = (word: string) =>
  word === "physical" || /^bludgeoning, piercing,? and slashing.*nonmagical/i.test(word);

/** What some weapons get through is a boon with a circumstance, and the rest goes on the actor's own list. */
function addDefense(job: Job, trait: keyof typeof DEFENSES): void {
  const phrase = wordsOf(job, trait).find(isMundane);
  const named = translated(job, trait, (word) =>
    isMundane(word)
      ? []
      : word === "ALL"
        ? [...DAMAGE_TYPES]
        : DAMAGE_TYPES.find((type) => type === word.toLowerCase()),
  );
  const stated = job.data.at(`traits.${trait}.bypasses`).words.flatMap((word) => lookUp(BYPASSES, word) ?? []);
  const bypasses = phrase
    ? Object.values(BYPASSES).filter((word) => word === "magic" || phrase.includes(word))
    : stated;
  const partial = PHYSICAL_TYPES.filter((type) => bypasses.length > 0 && (phrase || named.includes(type)));
  job.creature.system.traits[trait].value = named.filter((type) => stated.length === 0 || !isOneOf(partial, type));
  if (partial.length === 0) return;
  const boons = [boon(DEFENSES[trait], partial.join(", "), bypasses.map((word) => `!${word}`).join(" "))];
  job.creature.items.push(newFeature(job, topic(trait), { boons }));
  job.report.add("converted", topic(trait), note("bypass"));
}

function addDefenses(job: Job): void {
  const { traits } = job.creature.system;
  for (const trait of ["dr", "di", "dv"] as const) addDefense(job, trait);
  traits.ci.value = translated(job, "ci", (word) =>
    IMMUNITY_KEYS.find((key) => key === word.toLowerCase().replace("exhaustion", "exhausted")),
  );
  for (const [type, { text }] of job.data.at("traits.dm.amount").entries)
    if (text) job.report.add("text", topic("dm"), `${type} ${text}`);
}

/** 1 is proficiency and 2 expertise, and an effect may raise it. */
function rankOf({ data, changes, report }: Job, path: string): number {
  const raised = changes.filter(({ key }) => key === `${path}.value`).map(({ value }) => Number(value) || 0);
  const rank = Math.min(2, Math.max(data.at(path).inner.number(0, 2) ?? 0, ...raised));
  if (rank === 0.5) report.add("text", topic("half"), path);
  return Math.floor(rank);
}

function addTools(job: Job): void {
  const { traits } = job.creature.system;
  const tools = new Set(translated(job, "toolProf", toolFor));
  const ranks: [string, number][] = [
    ...job.data.at("tools").entries.map(([word]): [string, number] => [word, rankOf(job, `tools.${word}`)]),
    ...job.changes.flatMap(({ key }): [string, number][] =>
      key.startsWith("tools.") ? [[key.split(".")[1] ?? "", 1]] : [],
    ),
    ...job.sources
      .filter(({ type }) => type === "tool")
      .map(({ name, data }): [string, number] => [
        data.at("type.baseItem", "baseItem").text || keyOf(name).replace(/s?-.*/, ""),
        data.at("proficient").value === 2 ? 2 : Number(data.at("proficient").yes),
      ]),
  ];
  for (const [word, rank] of ranks.filter(([, each]) => each >= 1)) {
    const tool = toolFor(word) ?? toolFor(`${word}s`);
    if (!tool) job.report.add("text", topic("toolProf"), word);
    else tools.add(tool);
    if (tool && rank > 1 && !traits.toolExpertise.includes(tool)) traits.toolExpertise.push(tool);
  }
  traits.tools = [...tools];
}

function languageOf(word: string): string {
  const key = lookUp(TONGUES, word);
  if (key) return storedLanguage(key);
  return LANGUAGES.find((known) => keyOf(known) === word) ?? word.replace(/^./, (first) => first.toUpperCase());
}

export function addTraits(job: Job): void {
  const { creature, catalog } = job;
  const { traits, skills } = creature.system;
  addDefenses(job);
  addTools(job);
  for (const skill of SKILLS) skills[skill].value = rankOf(job, `skills.${skill}`);
  for (const [key, skill] of job.data.at("skills").entries)
    if (!isOneOf(SKILLS, key) && skill.at("value").yes) job.report.add("text", topic("skills"), key);
  traits.languages = translated(job, "languages", languageOf);
  traits.armorProf = translated(job, "armorProf", (word) => lookUp(ARMOR, word));
  traits.weaponProf = translated(
    job,
    "weaponProf",
    (word) => lookUp(WEAPONS, word) ?? catalog.find("weapon", weaponKey(keyOf(word).replace(/s$/, "")))?.system.key,
  );
  const masteries = [...wordsOf(job, "weaponProf.mastery"), ...job.data.at("traits.weaponProf.mastery.bonus").words];
  if (masteries.length > 0) job.report.add("text", topic("masteries"), masteries.join(", "));
  if (creature.kind === "npc") return;

  // Early versions left these lists for the player to fill in, and our classes train in more weapons.
  for (const { system } of itemsOfType(creature, "class")) {
    for (const { kind, from, choose, level, only } of system.grants) {
      const isGiven = !choose && level <= system.levels && only !== (system.first ? "multiclass" : "first");
      if (isGiven && (kind === "armor" || kind === "weapon"))
        traits[`${kind}Prof`] = [...new Set([...traits[`${kind}Prof`], ...from])];
    }
  }
  // dnd5e has no penalty for untrained armor, so a list that was left empty says nothing.
  for (const { name, system } of itemsOfType(creature, "armor")) {
    if (!system.equipped || knowsArmor(creature, system)) continue;
    if (wordsOf(job, "armorProf").length > 0) job.report.add("check", name, note("untrained"));
    else traits.armorProf.push(system.slot === "shield" ? system.slot : system.frame);
  }
  for (const { system } of itemsOfType(creature, "weapon")) {
    if (system.proficient && system.key && !knowsWeapon(creature, system))
      traits.weaponProf.push(system.base || system.key);
    system.proficient ||= knowsWeapon(creature, system);
  }
}
