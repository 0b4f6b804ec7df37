/** Stand-ins, from game-icons.net, for the core icons known to exist. Any other name is a 404, as a guess would be. */
import { createRequire } from "node:module";

const STAND_INS = new Map(
  Object.entries({
    "mystery-man": "cowled",
    "item-bag": "swap-bag",
    sword: "broadsword",
    skull: "death-skull",
    blood: "drop",
    blind: "blindfold",
    deaf: "hearing-disabled",
    daze: "knocked-out-stars",
    falling: "falling",
    fire: "flame",
    poison: "poison-bottle",
    net: "fishing-net",
    sleep: "night-sleep",
    terror: "terror",
    unconscious: "knockout",
    aura: "aura",
    book: "book-cover",
    coins: "two-coins",
    "d20-black": "dice-twenty-faces-twenty",
  }),
);

export function coreIcon(name: string): string | undefined {
  const standIn = STAND_INS.get(name);
  if (!standIn) return undefined;
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const color = name.endsWith("black") ? "#111" : "#e8e4d8";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" color="${color}">${icons[standIn].body}</svg>`;
}
