import { abilityModifier, type Creature } from "../creature";
import { bonusPart } from "../figures";
import { findProperty, type ItemOf } from "../items";
import { totalOf } from "../numbers";
import { rememberedByItems } from "../remembered";
import type { Defense } from "../ruleset";
import { explained, type Part, sumOf, t } from "../text";
import { type ArmorSlot, FRAMES, type Frame, keyed, PHYSICAL_TYPES } from "../vocabulary";

export type Piece = ItemOf<"armor">;

const DEXTERITY_LIMIT: Record<Frame, number> = { none: Infinity, jack: Infinity, hauberk: 2, cuirass: 0 };

/** One piece on each layer. Should a macro mark two as worn, the later one counts. */
export const wornArmor = rememberedByItems(
  (creature: Pick<Creature, "items">): Readonly<Partial<Record<ArmorSlot, Piece>>> => {
    const worn: Partial<Record<ArmorSlot, Piece>> = {};
    for (const item of creature.items)
      if (item.type === "armor" && item.system.equipped && item.system.upkeep !== "broken")
        worn[item.system.slot] = item;
    return worn;
  },
);

export const wornPieces = rememberedByItems((creature: Pick<Creature, "items">): readonly Piece[] =>
  Object.values(wornArmor(creature)),
);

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

/** What Sunder costs: 2 AC, or 4 where the piece was worn out. */
export function sunderLoss({ system }: Piece): number {
  return system.sundered ? (system.upkeep === "sound" ? 2 : 4) : 0;
}

export const craftOf = ({ system }: Piece) => Math.max(system.magicBonus, system.masterwork);
const bestCraft = (pieces: readonly Piece[]) => Math.max(0, ...pieces.map(craftOf));

/** However many pieces are sundered, they cost no more than all of the armor gives. */
function sunderedAway(pieces: readonly Piece[]): number {
  return Math.min(
    totalOf(pieces, sunderLoss),
    totalOf(pieces, ({ system }) => system.ac),
  );
}

/** All that these pieces add to AC as they are now. */
function protectionOf(pieces: readonly Piece[]): number {
  return totalOf(pieces, ({ system }) => system.ac) + bestCraft(pieces) - sunderedAway(pieces);
}

function shieldParts(shield: Piece | undefined): Part[] {
  if (!shield) return [];
  const { ac, wear } = shield.system;
  const destroyed = wear > 0 && shieldStrength(shield) === 0;
  return [
    { label: shield.name, value: ac + craftOf(shield) },
    {
      label: t("part.shieldWear"),
      value: destroyed ? -ac - craftOf(shield) : -Math.min(ac, wear + sunderLoss(shield)),
    },
  ];
}

function armorFigures(creature: Creature, { shield, ...layers }: ReturnType<typeof wornArmor>, frame: Frame) {
  const { flat, bonus } = creature.system.attributes.ac;
  const pieces = Object.values(layers);
  const softPieces = pieces.filter(({ system }) => !findProperty(system, "hard"));
  const modifier = abilityModifier(creature, "dex");
  const dexterity = Math.min(modifier, DEXTERITY_LIMIT[frame]);
  const [carried, battered] = shieldParts(shield);
  const sundered = { label: t("part.sundered"), value: -sunderedAway(pieces) };
  const worn = [
    { label: t("part.base"), value: 10 },
    ...pieces.map(({ name, system }) => ({ label: name, value: system.ac })),
  ];

  // A stat block's AC already counts the armor and the shield, but not what they have suffered since.
  const whole: Part[] =
    flat !== null
      ? [{ label: t("part.fixedAc"), value: flat }]
      : [
          ...worn,
          { label: t("part.magic"), value: bestCraft(pieces) },
          { label: t("ability.dex"), value: modifier },
          { label: t("part.frameLimit", { frame: t(`frame.${frame}`) }), value: dexterity - modifier },
          ...(carried ? [carried] : []),
        ];
  return {
    ac: explained([...whole, sundered, ...(battered ? [battered] : []), bonusPart(bonus)]),
    armor:
      (flat === null ? sumOf(worn) + bestCraft(pieces) : flat - dexterity - (carried?.value ?? 0)) + sundered.value,
    dexterity,
    shield: sumOf(shieldParts(shield)),
    hard: Math.max(0, protectionOf(pieces) - protectionOf(softPieces)),
    isHard: softPieces.length < pieces.length,
  };
}

export const NO_REDUCTION = keyed(PHYSICAL_TYPES, () => explained([]));

/** Armor as fifth edition has it: it makes its wearer harder to hit, and nothing more. */
export const plainArmor: Defense = {
  figures(creature) {
    const worn = wornArmor(creature);
    const frame = rigidestFrame(Object.values(worn));
    return {
      ...armorFigures(creature, worn, frame),
      frame,
      coverage: explained([]),
      dr: NO_REDUCTION,
      soak: NO_REDUCTION,
    };
  },
  absorb: () => [],
};

export const bodyPieces = (creature: Creature): Piece[] =>
  wornPieces(creature).filter(({ system }) => system.slot !== "shield");
