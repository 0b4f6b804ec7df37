import { abilityModifier, type Creature } from "../creature";
import { bonusPart } from "../figures";
import type { ItemOf } from "../items";
import type { Defense } from "../ruleset";
import { type Explained, explained, type Part, t } from "../text";
import { type ArmorSlot, FRAMES, type Frame, keyed, PHYSICAL_TYPES } from "../vocabulary";

export type Piece = ItemOf<"armor">;

const DEXTERITY_LIMIT: Record<Frame, number> = { none: Infinity, jack: Infinity, hauberk: 2, cuirass: 0 };

/** One piece on each layer. Should a macro mark two as worn, the later one counts. */
export function wornArmor(creature: Pick<Creature, "items">): Partial<Record<ArmorSlot, Piece>> {
  const worn: Partial<Record<ArmorSlot, Piece>> = {};
  for (const item of creature.items) if (item.type === "armor" && item.system.equipped) worn[item.system.slot] = item;
  return worn;
}

/** What is left of a shield's own AC. At 0 it is destroyed. */
export function shieldStrength({ system }: Piece): number {
  return Math.max(0, system.ac - system.wear);
}

export function rigidestFrame(pieces: readonly Piece[]): Frame {
  return (
    FRAMES.findLast((frame) => pieces.some(({ system }) => system.slot !== "shield" && system.frame === frame)) ??
    "none"
  );
}

function shieldParts(shield: Piece | undefined): Part[] {
  if (!shield) return [];
  const { ac, wear, magicBonus } = shield.system;
  const destroyed = wear > 0 && shieldStrength(shield) === 0;
  return [
    { label: shield.name, value: ac + magicBonus },
    { label: t("part.shieldWear"), value: destroyed ? -ac - magicBonus : -wear },
  ];
}

function armorClass(creature: Creature, { shield, ...layers }: ReturnType<typeof wornArmor>, frame: Frame): Explained {
  const { flat, bonus } = creature.system.attributes.ac;
  // A stat block's AC already counts the armor and the shield, but not what the shield has suffered since.
  if (flat !== null)
    return explained([{ label: t("part.fixedAc"), value: flat }, ...shieldParts(shield).slice(1), bonusPart(bonus)]);

  const pieces = Object.values(layers);
  const dexterity = abilityModifier(creature, "dex");
  return explained([
    { label: t("part.base"), value: 10 },
    ...pieces.map(({ name, system }) => ({ label: name, value: system.ac })),
    { label: t("part.magic"), value: Math.max(0, ...pieces.map(({ system }) => system.magicBonus)) },
    { label: t("ability.dex"), value: dexterity },
    {
      label: t("part.frameLimit", { frame: t(`frame.${frame}`) }),
      value: Math.min(0, DEXTERITY_LIMIT[frame] - dexterity),
    },
    ...shieldParts(shield),
    bonusPart(bonus),
  ]);
}

const NONE = keyed(PHYSICAL_TYPES, () => explained([]));

/** Armor as fifth edition has it: it makes its wearer harder to hit, and nothing more. */
export const plainArmor: Defense = {
  figures(creature) {
    const worn = wornArmor(creature);
    const frame = rigidestFrame(Object.values(worn));
    return { ac: armorClass(creature, worn, frame), frame, coverage: explained([]), dr: NONE, soak: NONE };
  },
  absorb: () => [],
};
