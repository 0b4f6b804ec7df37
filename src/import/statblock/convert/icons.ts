/** Only the icons that a pack uses are shipped, so each of these must be on one of the SRD's monsters. */
import { iconPath } from "../../../icons";
import type { CreatureType } from "../../../rules/vocabulary";

export const TYPE_ICONS: Record<CreatureType, string> = {
  aberration: "tentacles-skull",
  beast: "paw-print",
  celestial: "angel-wings",
  construct: "golem-head",
  dragon: "dragon-head",
  elemental: "whirlwind",
  fey: "fairy",
  fiend: "daemon-skull",
  giant: "giant",
  humanoid: "cowled",
  monstrosity: "monster-grasp",
  ooze: "slime",
  plant: "carnivorous-plant",
  undead: "shambling-zombie",
};

export const ENTRY_ICONS: Record<string, RegExp> = {
  "crossed-swords": /^multiattack/i,
  crown: /^legendary/i,
  "dragon-breath": /breath\b(?<!hold breath)/i,
  fangs: /\b(?:bites?|fangs?|maw|chomp)\b/i,
  "claw-slashes": /\b(?:claws?|talons?|rend|rake|pincers?)\b/i,
  "spiked-tail": /\btail\b/i,
  "scorpion-tail": /\bsting/i,
  "curled-tentacle": /\b(?:tentacles?|tendril|pseudopod|constrict)\b/i,
  "bull-horns": /\b(?:horns?|gore|ram|tusks?|charge)\b/i,
  hoof: /\b(?:hooves|stomp)\b/i,
  "bird-mask": /\bbeak\b/i,
  punch: /\b(?:slam|fist|unarmed)\b/i,
  "glowing-hands": /\b(?:touch|drain)\b/i,
  "stone-sphere": /\b(?:rock|boulder)\b/i,
  "spider-web": /\bweb\b/i,
  "evil-eyes": /\b(?:gaze|glare|presence|visage)\b/i,
  "spell-book": /spellcasting/i,
};

export function iconFor(name: string): string | undefined {
  const icon = Object.keys(ENTRY_ICONS).find((key) => ENTRY_ICONS[key]?.test(name));
  return icon && iconPath(icon);
}
