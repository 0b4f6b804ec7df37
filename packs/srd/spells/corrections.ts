import type { SpellRow } from "./printed";

const lists = (...classes: string[]) => ({ classes: JSON.stringify(classes) });

/** Where the package departs from the SRD, by the name that the package gives. */
export const CORRECTIONS: Record<string, Partial<SpellRow>> = {
  "Animal Friendship": { higher_level: "Each slot level above 1st adds one more beast as a target." },
  "Arcane Eye": lists("wizard"),
  "Commune With Nature": { name: "Commune with Nature" },
  "Create Food and Water": lists("cleric", "paladin"),
  Divination: lists("cleric"),
  "Faerie Fire": lists("bard", "druid"),
  Heroism: { higher_level: "Each slot level above 1st adds one more creature as a target." },
  "Mass Cure Wounds": { school: "evocation" },
  "Mass Heal": { school: "evocation" },
  "Meld Into Stone": { name: "Meld into Stone", ...lists("cleric", "druid") },
  "Pass Without Trace": { name: "Pass without Trace" },
  "Protection From Energy": { name: "Protection from Energy" },
  Revivify: { school: "necromancy" },
};

const MISPRINTS: [RegExp, string][] = [
  [/\b1dl0\b/g, "1d10"],
  [/(\b|\d)d (10+)\b/g, "$1d$2"],
  [/\bo f\b/g, "of"],
  [/'range'/g, "range"],
  [/\bores\b/g, "orcs"],
  [/(bright light|The other side[^.]+\.)\s+\1/g, "$1"],
  // Phantasmal Killer and Weird strike when the turn ends.
  [/start(?= of each[^.]+4d10 psychic)/g, "end"],
];

export function proofread(text: string): string {
  return MISPRINTS.reduce((read, [wrong, right]) => read.replace(wrong, right), text);
}
