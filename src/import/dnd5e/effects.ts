import type { Boon } from "../../rules/boons/vocabulary";
import { IMMUNITY_KEYS } from "../../rules/content/conditions";
import type { Text } from "../../rules/text";
import { ABILITIES, DAMAGE_TYPES, isOneOf, SKILLS } from "../../rules/vocabulary";
import { type Field, lookUp } from "../field";
import { note } from "../report";
import { figure, translate } from "./formulas";
import { boon, type Change, type Job, type Source } from "./job";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** The bonuses that are a formula added to something, by their path. */
export const BONUSES: Record<string, [Boon["key"], when: string]> = {
  "attributes.ac.bonus": ["ac", ""],
  "attributes.init.bonus": ["bonus", "initiative"],
  "attributes.init.value": ["bonus", "initiative"],
  "attributes.concentration.bonuses.save": ["bonus", "save concentration"],
  "bonuses.abilities.save": ["bonus", "save"],
  "bonuses.abilities.check": ["bonus", "check"],
  "bonuses.abilities.skill": ["bonus", `check ${SKILLS.join("/")}`],
  ...Object.fromEntries([
    ...Object.entries({
      mwak: "melee weapon",
      rwak: "ranged weapon",
      msak: "melee spell",
      rsak: "ranged spell",
    }).flatMap(([key, when]) => [
      [`bonuses.${key}.attack`, ["bonus", `attack ${when}`]],
      [`bonuses.${key}.damage`, ["damage", when]],
    ]),
    ...ABILITIES.flatMap((key) =>
      ["save", "check"].map((roll) => [`abilities.${key}.bonuses.${roll}`, ["bonus", `${roll} ${key}`]]),
    ),
    ...SKILLS.map((key) => [`skills.${key}.bonuses.check`, ["bonus", `check ${key}`]]),
  ]),
};

/** dnd5e's special traits, which are flags on the actor. */
const FLAGS: Record<string, (value: number) => Boon | false> = {
  weaponCriticalThreshold: (value) => value > 1 && value < 20 && boon("criticalRange", value, "weapon"),
  meleeCriticalDamageDice: (value) => boon("criticalDice", value, "melee"),
  halflingLucky: () => boon("lucky", 1),
  reliableTalent: () => boon("leastRoll", 10, "check proficient"),
  jackOfAllTrades: () => boon("halfProficiency", "down"),
  remarkableAthlete: () => boon("halfProficiency", "up", "str/dex/con"),
  diamondSoul: () => boon("saveProficiency", ABILITIES.join(" ")),
  initiativeAdv: () => boon("advantage", "", "initiative"),
  initiativeAlert: () => boon("bonus", 5, "initiative"),
};

/** Ways to work out AC that add Dexterity to something else than armor. */
export const UNARMORED: Record<string, Boon> = {
  mage: boon("baseAc", 13),
  draconic: boon("baseAc", 13),
  unarmoredBarb: boon("baseAc", "10 + @abilities.con.mod"),
  unarmoredMonk: boon("baseAc", "10 + @abilities.wis.mod", "!shield"),
  unarmoredBard: boon("baseAc", "10 + @abilities.cha.mod", "!shield"),
};

/** These are written into the actor's own fields, as we have no boon for them. */
const ON_THE_ACTOR =
  /^(traits\.(languages|armorProf|weaponProf|toolProf)\.value|(skills|tools)\.\w+\.value|attributes\.ac\.(calc|formula|flat))$/;

/** Undefined where we have nothing like it, and false where it changes nothing. */
export function boonFor(job: Job, { key, mode, value }: Change): Boon | false | undefined {
  const adds = mode === "add" || mode === "custom";
  const raises = mode === "upgrade" || mode === "override";
  const number = value === "true" ? 1 : figure(job, value);
  const [kind, when] = lookUp(BONUSES, key) ?? [];
  if (kind) {
    const [, type = ""] = /\[(\w+)\]/.exec(value) ?? [];
    const formula = kind === "ac" && number === undefined ? undefined : translate(job, value);
    const typed = kind === "damage" && isOneOf(DAMAGE_TYPES, type) ? ` ${type}` : "";
    return number === 0 ? false : formula && (adds || raises) ? boon(kind, formula + typed, when) : undefined;
  }
  if (key === "traits.dr.value" && isOneOf(DAMAGE_TYPES, value)) return boon("resistance", value);
  if (key === "traits.di.value" && isOneOf(DAMAGE_TYPES, value)) return boon("immunity", value);
  if (key === "traits.dv.value" && isOneOf(DAMAGE_TYPES, value)) return boon("vulnerability", value);
  if (key === "traits.ci.value" && isOneOf(IMMUNITY_KEYS, value)) return boon("conditionImmunity", value);
  if (key === "attributes.ac.calc") return lookUp(UNARMORED, value);
  if (number === undefined) return undefined;
  if (key.startsWith("flags.dnd5e.")) return number !== 0 && lookUp(FLAGS, key.slice("flags.dnd5e.".length))?.(number);

  const [, ability, field] = /^abilities\.(str|dex|con|int|wis|cha)\.(value|proficient)$/.exec(key) ?? [];
  if (field === "proficient") return number > 0 && boon("saveProficiency", ability);
  if (ability && (adds || raises))
    return boon(adds ? "scoreBonus" : "score", `${ability} ${raises ? Math.min(30, number) : number}`);
  if (/^attributes\.senses\.(ranges\.)?darkvision$/.test(key)) return boon("darkvision", number);
  if (/^attributes\.movement\.(walk|bonus)$/.test(key) && adds) return boon("speed", number);
  if (key === "attributes.movement.walk" && mode === "multiply" && number === 2) return boon("doubleSpeed");
  if (key === "attributes.hp.bonuses.level" && adds) return boon("hitPoints", `${number} * @details.level`);
  if (/^attributes\.hp\.(max|bonuses\.overall)$/.test(key) && adds) return boon("hitPoints", translate(job, value));
  if (key === "attributes.ac.min") return boon("leastAc", number);
  const [, roll, about = ""] = /^(?:abilities\.(\w+)\.(save|check)|skills\.(\w+))\.roll\.mode$/.exec(key) ?? [];
  const skill = SKILLS.find((each) => key === `skills.${each}.roll.mode`);
  const rolls = skill ? `check ${skill}` : isOneOf(ABILITIES, roll) && `${about} ${roll}`;
  return rolls ? number !== 0 && boon(number > 0 ? "advantage" : "disadvantage", "", rolls) : undefined;
}

function changesOf(effect: Field): Change[] {
  return effect.at("changes", "system.changes").list.map((change) => ({
    key: change.at("key").text.replace(/^(system|data)\./, ""),
    mode: MODES[change.at("mode").whole(0, 100) ?? -1] ?? change.at("type").text,
    value: change.at("value").value === true ? "true" : change.at("value").text,
  }));
}

export const nameOf = (effect: Field): string => effect.at("name", "label").text;
export const wordsFor = (effect: Field): string =>
  changesOf(effect)
    .map(({ key, value }) => `${key} ${value}`)
    .join(", ");

/** `lasting` is for an effect that is in force, whose other changes then go to the actor. */
export function boonsFrom(job: Job, subject: Text, effect: Field, lasting = false): Boon[] {
  return changesOf(effect).flatMap((change) => {
    const found = boonFor(job, change);
    const isActors = lasting && ON_THE_ACTOR.test(change.key);
    if (isActors) job.changes.push(change);
    else if (found === undefined)
      job.report.add("text", subject, note("change", { change: `${change.key} ${change.value}` }));
    return found || [];
  });
}

export function isPassing(effect: Field): boolean {
  const lasts = ["seconds", "rounds", "turns", "value"].some((unit) => effect.at(`duration.${unit}`).yes);
  return lasts || effect.at("statuses", "flags.core.statusId").words.length > 0;
}

/** Before 3.0, an item's effects acted through copies on the actor, which name the item as their origin. */
export function copiesByItem(root: Field): Map<string, Field[]> {
  const copies = new Map<string, Field[]>();
  for (const effect of root.at("effects").list) {
    const [, id] = /Item\.(\w{1,40})$/.exec(effect.at("origin").text) ?? [];
    if (id) copies.set(id, [...(copies.get(id) ?? []), effect]);
  }
  return copies;
}

/** The effects that an item has for as long as it is had. */
export function passiveEffects(source: Source): Field[] {
  if (source.type === "spell") return [];
  const { copies } = source;
  const own = source.root.at("effects").list.filter((effect) => effect.at("transfer").yes);
  return (copies.length > 0 ? copies : own).filter((effect) => effect.at("type").value !== "enchantment");
}
