import { activeBoons, wornFacts } from "../../boons/circumstances";
import { type HeldBoon, hasBoons, partOf } from "../../boons/held";
import { bodyPieces, craftOf, wornArmor } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import { findProperty } from "../../items";
import { bestPart, type Explained, type Part, sumOf, t } from "../../text";
import { coverageOf } from "./coverage";

const BARBARIAN = "unarmored-defense-barbarian";
const TOUGHNESS = [BARBARIAN, "draconic-resilience"];

/** A boon that makes its bearer endure more, and not harder to hit. */
export const givesDr = ({ key, item }: HeldBoon): boolean =>
  key === "leastAc" || (key === "baseAc" && TOUGHNESS.includes(item?.system.key ?? ""));

export interface Layer extends Part {
  isHard?: boolean;
  /** It is the body's own, so there is no gap in it. */
  isWhole?: boolean;
}

function boonLayers(creature: Creature, armor: number): Layer[] {
  if (!hasBoons(creature)) return [];
  const best = (key: "baseAc" | "leastAc", had: number): Layer[] =>
    bestPart(
      activeBoons(creature, key)
        .filter(givesDr)
        .map((boon) => ({
          label: boon.name,
          value: partOf(creature, boon).value - 10 - had,
          isWhole: boon.item?.system.key === BARBARIAN,
        })),
    );
  const hide = wornFacts(creature).includes("armored") ? [] : best("baseAc", armor);
  return [...hide, ...best("leastAc", armor + sumOf(hide))];
}

/** The DR that holds against every type, and the attack total that gets past it. `dexterity` is what the frame allows. */
export function protectionOf(creature: Creature, dexterity: number): { layers: Layer[]; gap: Explained } {
  const { flat } = creature.system.attributes.ac;
  const { shield } = wornArmor(creature);
  const pieces = bodyPieces(creature);
  const worn: Layer[] = [
    ...pieces.map(({ name, system }) => ({
      label: name,
      value: system.ac,
      isHard: Boolean(findProperty(system, "hard")),
    })),
    { label: t("part.magic"), value: Math.max(0, ...pieces.map(craftOf)) },
  ];
  const stated =
    flat === null
      ? sumOf(worn)
      : Math.max(0, flat - 10 - dexterity - (shield ? shield.system.ac + craftOf(shield) : 0));
  const own = { label: t("realisticDefense.ownArmor"), value: stated - sumOf(worn) };
  const armor = own.value < 0 ? [{ ...own, value: stated }] : [...worn, own];
  const boons = boonLayers(creature, stated);
  const spread = Math.max(0, own.value) + sumOf(boons.filter(({ isWhole }) => !isWhole));
  return { layers: [...armor, ...boons].filter(({ value }) => value > 0), gap: coverageOf(pieces, spread) };
}
