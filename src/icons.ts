export const SYSTEM_ID = "grit-and-glory";

/** Icons that the running system shows, by their game-icons.net names. The build writes a file for each. */
export const ICONS = {
  weapon: "broadsword",
  armor: "breastplate",
  subskill: "skills",
  injury: "arm-sling",
  character: "visored-helm",
  npc: "cowled",
} as const;

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}
