import { type Piece, sunderLoss } from "../../core/worn-armor";
import { findProperty } from "../../items";
import { highestBy, totalOf } from "../../numbers";
import { type Explained, explained, t } from "../../text";

const [BARE, PART_OF_CHEST, CHEST, UPPER_ARMS, WHOLE_ARMS] = [12, 15, 17, 18, 19];

/** The book gives the five steps. Which piece stands on which is ours. */
const BY_KEY: Record<string, number> = {
  aketon: CHEST,
  "leather-tunic": CHEST,
  "jack-of-plates": CHEST,
  gambeson: UPPER_ARMS,
  "lamellar-mail": CHEST,
  "buff-coat": UPPER_ARMS,
  "coat-of-plates": CHEST,
  "banded-mail": UPPER_ARMS,
  "loricated-mail": UPPER_ARMS,
  brigandine: CHEST,
  overcoat: BARE,
  "boiled-leather": PART_OF_CHEST,
  "hide-tunic": PART_OF_CHEST,
  "padded-jack": UPPER_ARMS,
  "pelt-armor": CHEST,
  "chain-shirt": UPPER_ARMS,
  "scale-mail": UPPER_ARMS,
  breastplate: CHEST,
  "half-plate": WHOLE_ARMS,
  "ring-mail": WHOLE_ARMS,
  chainmail: WHOLE_ARMS,
  "splint-mail": WHOLE_ARMS,
  "full-plate": WHOLE_ARMS,
};

/** Magic and homebrew pieces are judged by their figures. */
function bodyCoverage({ system }: Piece): number {
  const { key, slot, frame, ac } = system;
  if (!["underlay", "mesolay", "overlay"].includes(slot)) return BARE;
  if (Object.hasOwn(BY_KEY, key)) return BY_KEY[key] ?? BARE;
  if (slot !== "overlay") return CHEST;
  if (ac >= 4 || frame === "cuirass") return WHOLE_ARMS;
  if (ac < 2) return ac > 0 ? PART_OF_CHEST : BARE;
  return findProperty(system, "hard") ? CHEST : UPPER_ARMS;
}

/** For a stat block that names no pieces, such as one with a hide. */
function coverageOfDr(dr: number): number {
  return [BARE, PART_OF_CHEST, PART_OF_CHEST, CHEST, CHEST, UPPER_ARMS][dr] ?? WHOLE_ARMS;
}

/** `unexplained` is the DR of a fixed AC that no worn piece gives. */
export function coverageOf(pieces: readonly Piece[], unexplained: number): Explained {
  const bodies = [
    { label: t("realisticDefense.bare"), value: BARE },
    ...pieces.map((piece) => ({ label: piece.name, value: bodyCoverage(piece) })),
    { label: t("realisticDefense.ownArmor"), value: coverageOfDr(unexplained) },
  ];
  return explained([
    highestBy(bodies, ({ value }) => value),
    ...pieces.map(({ name, system }) => ({ label: name, value: system.coverage })),
    { label: t("part.sundered"), value: -totalOf(pieces, sunderLoss) },
  ]);
}
