export const SYSTEM_ID = "grit-and-glory";

/** Icons that the running system shows, by their game-icons.net names. The build writes a file for each. */
export const ICONS = {
  weapon: "broadsword",
  armor: "breastplate",
  subskill: "skills",
  injury: "arm-sling",
  character: "visored-helm",
  npc: "cowled",
  roll: "dice-twenty-faces-twenty",
  damage: "sword-wound",
  healing: "health-potion",
  turn: "sands-of-time",
  aftermath: "crossed-swords",
  edit: "quill-ink",
  blinded: "blindfold",
  dazed: "knocked-out-stars",
  dead: "dead-head",
  frightened: "screaming",
  incapacitated: "knockout",
  invisible: "invisible",
  paralyzed: "frozen-body",
  poisoned: "poison-bottle",
  prone: "falling",
  restrained: "imprisoned",
  stunned: "star-swirl",
  unconscious: "sleepy",
  bloodied: "bleeding-heart",
  beaten: "broken-bone",
  bleeding: "blood",
  dying: "heart-beats",
  stable: "bandage-roll",
  doomed: "grim-reaper",
} as const;

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}
