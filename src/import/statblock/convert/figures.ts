/** The figures at the top of a stat block. */
import type { Boon } from "../../../rules/boons/vocabulary";
import { abilityModifier, proficiencyBonus } from "../../../rules/creature";
import { MAX_AMOUNT } from "../../../rules/engine/action";
import { clamp } from "../../../rules/numbers";
import { type Text, t, written } from "../../../rules/text";
import { ABILITIES, CREATURE_TYPES, SIZES, SKILL_ABILITIES, SKILLS, type Skill } from "../../../rules/vocabulary";
import { boon } from "../../dnd5e/job";
import { SIZE_WORDS } from "../block";
import { feature, type Job, note, topic } from "./job";

// biome-ignore format: a table
const SKILL_NAMES: Record<Skill, string> = {
  acr: "acrobatics", ani: "animal handling", arc: "arcana", ath: "athletics", dec: "deception", end: "endurance",
  his: "history", ins: "insight", itm: "intimidation", inv: "investigation", med: "medicine", nat: "nature",
  prc: "perception", prf: "performance", per: "persuasion", rel: "religion", slt: "sleight of hand", ste: "stealth",
  sur: "survival",
};

/** A figure within the bounds of its field. One that is missing or out of bounds is reported. */
function figure({ report }: Job, subject: Text, value: number, [least, most, usual]: [number, number, number]): number {
  const kept = Number.isNaN(value) ? usual : clamp(value, least, most);
  if (kept !== value) report.add("check", subject, note(Number.isNaN(value) ? "missing" : "bounded", { value: kept }));
  return kept;
}

const numberIn = (text = "", pattern = /(\d+)/) => Number(pattern.exec(text)?.[1]?.replace(/[ ,]/g, ""));

function setKind({ block: { kind }, creature: { system }, report }: Job): void {
  const words = kind.toLowerCase().split(/[^a-z]+/);
  const size = SIZES[SIZE_WORDS.indexOf(words[0] ?? "")];
  const typeOf = (word: string) => CREATURE_TYPES.find((type) => word.startsWith(type.replace(/ty$/, "t")));
  const [type] = words.flatMap((word) => typeOf(word) ?? []);
  system.traits.size = size ?? "med";
  system.details.type.value = type ?? "humanoid";
  if (!type) report.add("check", topic("kind"), note(size ? "noType" : "noKind"));
}

function challengeIn(text = ""): number {
  const [, whole, below = 1] = /^(\d*\.?\d+)(?: ?\/ ?([1-9]))?/.exec(text) ?? [];
  return Number(whole) / Number(below);
}

function setHitPoints(job: Job): void {
  const { attributes, details } = job.creature.system;
  const text = job.block.fields.hp ?? "";
  const [, count, faces, bonus = "0"] = /(\d{1,3}) ?d ?(\d{1,3})(?: ?([+-] ?\d{1,5}))?/.exec(text) ?? [];
  const average = Math.floor((Number(count) * (Number(faces) + 1)) / 2) + Number(bonus.replace(" ", ""));
  const printed = numberIn(text.replace(/\d{1,3} ?d ?\d+(?: ?[+-] ?\d+)?/, ""), /(\d+(?:,\d{3})?)/);
  attributes.hp.max = figure(job, topic("hp"), Number.isNaN(printed) ? average : printed, [1, MAX_AMOUNT, 10]);
  attributes.hp.value = attributes.hp.max;
  details.level = clamp(Number(count ?? 1), 1, 30);
  attributes.hd.faces = clamp(Number(faces ?? 8), 4, 20);
  if (Number(count) > details.level)
    job.report.add("text", topic("hitDice"), note("bounded", { value: details.level }));
}

/** We keep one speed, so what cannot walk goes by its best other. */
function speedIn(text = ""): number {
  const speeds = text.replace(/\((?!\d+ ?f\w+\.?\))[^()]*\)/g, "").match(/\d+/g) ?? ["none"];
  return numberIn(text, /^(?:walk\w* \(?)?(\d+)/i) || Math.max(...speeds.map(Number));
}

/** Proficiency explains most of a printed bonus, and a boon makes up the difference. */
function setTraining({ block: { fields }, creature, report }: Job): void {
  const { abilities, skills } = creature.system;
  const proficiency = proficiencyBonus(creature);
  const boons: Boon[] = [];
  const unread = { saves: fields.saves ?? "", skills: fields.skills ?? "" };
  function rankOf(field: keyof typeof unread, name: string, modifier: number, most: number, when: string): number {
    const pattern = new RegExp(`\\b${name}:? ?\\(?([+-] ?\\d\\d?)\\b`, "i");
    const above = numberIn(unread[field], pattern) - modifier;
    if (Number.isNaN(above)) return 0;
    unread[field] = unread[field].replace(pattern, "");
    const rank = clamp(Math.round(above / proficiency), 0, most);
    if (above !== rank * proficiency) boons.push(boon("bonus", above - rank * proficiency, when));
    return rank;
  }
  for (const key of ABILITIES)
    abilities[key].proficient = rankOf("saves", `${key}[a-z]{0,9}`, abilityModifier(creature, key), 1, `save ${key}`);
  for (const key of SKILLS) {
    const modifier = abilityModifier(creature, SKILL_ABILITIES[key]);
    skills[key].value = rankOf("skills", SKILL_NAMES[key], modifier, 2, `check ${key}`);
  }
  if (boons.length > 0) creature.items.push(feature(written(t("statBlockName.bonuses")), { boons }));
  for (const [field, words] of Object.entries(unread))
    if (/\w/.test(words))
      report.add(
        "check",
        topic(field),
        note("left", {
          words: words
            .split(/[,;]/)
            .filter((each) => /\w/.test(each))
            .join(",")
            .trim(),
        }),
      );
}

export function setFigures(job: Job): void {
  const { block, creature, report } = job;
  const { fields, scores } = block;
  const { abilities, attributes, details, traits } = creature.system;
  setKind(job);
  if (!scores) report.add("check", topic("scores"), note("missing", { value: 10 }));
  for (const key of ABILITIES)
    abilities[key].value = figure(job, t(`ability.${key}`), scores ? Number(scores[key]) : 10, [1, 30, 10]);
  const dexterity = abilityModifier(creature, "dex");
  details.cr = figure(job, topic("cr"), challengeIn(fields.cr), [0, 30, 0]);
  attributes.ac.flat = figure(job, topic("ac"), numberIn(fields.ac), [0, 100, 10 + dexterity]);
  attributes.ac.natural = /natural/i.test(fields.ac ?? "");
  attributes.ac.worn = /\(([^()]{1,100})\)/.exec(fields.ac ?? "")?.[1] ?? "";
  setHitPoints(job);
  attributes.movement.walk = figure(job, topic("speed"), speedIn(fields.speed), [0, 1000, 30]);
  attributes.init.bonus = numberIn(fields.initiative, /^([+-] ?\d\d?)\b/) - dexterity || 0;
  attributes.senses.darkvision = numberIn(fields.senses, /darkvision:? \(?(\d{1,4})/i) || 0;
  // Only a plain list is one of languages: "understands Common and Elvish but can't speak" stays whole.
  const languages = (fields.languages ?? "").split(
    /understands|\bbut\b/i.test(fields.languages ?? "") ? ";" : /[,;](?![^()]*\))/,
  );
  traits.languages = languages
    .map((each) => each.trim())
    .filter((each) => /\p{L}/u.test(each) && !/^none$/i.test(each));
  setTraining(job);
}
