import { itemKey } from "../../catalog";
import type { Piece } from "../../core/worn-armor";
import { findProperty } from "../../items";
import type { BodyPart } from "./locations";

export type Points = Record<BodyPart, number>;

const row = (head: number, body: number, arm: number, leg: number): Points => ({ head, body, arm, leg });

/** By the words of a stat block. Where one name holds another, the longer comes first. */
export const SUITS = {
  "studded leather": row(0, 2, 2, 2),
  leather: row(0, 1, 1, 1),
  padded: row(0, 1, 1, 1),
  hide: row(0, 2, 2, 2),
  "chain shirt": row(0, 6, 0, 0),
  scale: row(0, 4, 4, 4),
  breastplate: row(0, 8, 0, 0),
  "half plate": row(6, 8, 8, 2),
  "ring mail": row(3, 4, 4, 4),
  "chain mail": row(4, 6, 6, 6),
  splint: row(6, 7, 7, 7),
  plate: row(8, 8, 8, 8),
};

const HELMETS = new Map([
  ["padded-cap", 1],
  ["leather-cap", 1],
  ["metal-cap", 3],
  ["coif", 4],
  ["leather-open-face-helmet", 2],
  ["metal-open-face-helmet", 6],
  ["leather-closed-face-helmet", 4],
  ["metal-closed-face-helmet", 8],
]);

const BARE = row(0, 0, 0, 0);

export function suitNamed(words: string): Points | undefined {
  const plain = words.toLowerCase().replace("chainmail", "chain mail").replaceAll("-", " ");
  return Object.entries(SUITS).find(([name]) => plain.includes(name))?.[1];
}

function overlay({ system }: Piece): Points {
  const { frame, ac } = system;
  if (frame === "cuirass")
    return SUITS[ac >= 7 ? "plate" : ac === 6 ? "splint" : ac === 5 ? "chain mail" : "ring mail"];
  if (frame !== "hauberk") return ac > 0 ? SUITS["studded leather"] : BARE;
  if (ac === 3) return SUITS[findProperty(system, "hard") ? "breastplate" : "scale"];
  return SUITS[ac > 3 ? "half plate" : ac === 2 ? "chain shirt" : "hide"];
}

function helmet(piece: Piece): number {
  const { system } = piece;
  const visor = findProperty(system, "visor");
  const isClosed = visor && (visor.value !== "" || system.visorDown);
  return HELMETS.get(itemKey(piece)) ?? { none: 1, jack: 1, hauberk: 4, cuirass: isClosed ? 8 : 6 }[system.frame];
}

/** The row of the armor that a piece stands for. It goes by the piece's make, so that magic and homebrew find theirs too. */
export function rowOf(piece: Piece): Points {
  const { slot, frame, ac } = piece.system;
  const guard = frame === "hauberk" || frame === "cuirass" ? 3 : 1;
  switch (slot) {
    case "underlay":
      return ac > 0 ? SUITS.padded : BARE;
    case "mesolay":
      return frame === "cuirass" ? SUITS.scale : SUITS.hide;
    case "overlay":
      return overlay(piece);
    case "head":
      return { ...BARE, head: helmet(piece) };
    case "hands":
      return { ...BARE, arm: guard };
    case "vitals":
      return { ...BARE, leg: guard };
    case "cloak":
      return ac > 0 ? { ...BARE, body: guard } : BARE;
    case "shield":
      return BARE;
  }
}
