import type { Ability } from "../../rules/vocabulary";

/** The labelled lines at the top of a stat block, each with the ways that it is written. The first is the usual one. */
export const FIELDS = {
  ac: "Armor Class|Armour Class|AC|Armor|Armour",
  initiative: "Initiative|Roll Initiative!",
  hp: "Hit Points|HP",
  speed: "Speed",
  saves: "Saving Throws|Saving Throw|Saves",
  skills: "Skills|Skill",
  dv: "Damage Vulnerabilities|Damage Vulnerability|Vulnerabilities|Vulnerability",
  dr: "Damage Resistances|Damage Resistance|Resistances|Resistance",
  di: "Damage Immunities|Damage Immunity|Immunities|Immunity",
  ci: "Condition Immunities|Condition Immunity",
  gear: "Gear",
  senses: "Senses",
  languages: "Languages|Language",
  cr: "Challenge|Challenge Rating|CR",
  proficiency: "Proficiency Bonus|Proficiency|PB",
} as const;
export type FieldKey = keyof typeof FIELDS;
export const FIELD_KEYS = Object.keys(FIELDS) as FieldKey[];

export const labelOf = (key: FieldKey): string => FIELDS[key].split("|")[0] ?? key;

export type Section = "trait" | "action" | "bonus" | "reaction" | "legendary";

/** A named paragraph. Its name keeps what is in brackets, such as "(Recharge 5-6)". */
export interface Entry {
  section: Section;
  name: string;
  text: string;
}

/** A stat block in its own words, with the layout taken away. */
export interface StatBlock {
  name: string;
  /** Such as "Small humanoid (goblinoid), neutral evil". */
  kind: string;
  fields: Partial<Record<FieldKey, string>>;
  scores?: Partial<Record<Ability, number>>;
  entries: Entry[];
  /** What stands under the heading of the legendary actions. */
  legendary: string;
  /** Lore, lair actions, and whatever else belongs to no entry. */
  rest: string[];
  /** The name of a second creature, at which reading stopped. */
  next?: string;
}

export const SIZE_WORDS = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
