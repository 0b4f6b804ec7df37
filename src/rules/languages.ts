import { type Text, t } from "./text";

/** Those that a character can choose. A creature may also know languages that are typed in. */
const OFFERED = [
  ...["common", "dwarvish", "elvish", "giant", "gnomish", "goblin", "halfling", "orc"],
  ...["abyssal", "celestial", "deep-speech", "draconic", "infernal", "primordial", "sylvan", "undercommon"],
];
const KNOWN = [...OFFERED, "druidic", "thieves'-cant", "common-sign-language"];

/** What a creature stores for a language's key: its words with capitals, whatever the reader's own language. */
export const storedLanguage = (key: string): string =>
  key.replaceAll("-", " ").replace(/(^| )./g, (initial) => initial.toUpperCase());

export const LANGUAGES = OFFERED.map(storedLanguage);

/** A typed one stays as it was typed. */
export function languageName(stored: string): Text {
  const key = KNOWN.find((each) => storedLanguage(each) === stored);
  return key ? t(`language.${key}`) : stored;
}
