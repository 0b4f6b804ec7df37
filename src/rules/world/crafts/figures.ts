import { itemKey } from "../../catalog";
import { type Piece, wornPieces } from "../../core/worn-armor";
import { abilityModifier, type Creature } from "../../creature";
import { isMagic, itemsOfType } from "../../items";
import { readItem } from "../../reading";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { isImproved } from "./data";

/** Magic armor makes itself fit. */
export const takesFitting = (piece: Piece): boolean => piece.system.slot !== "shield" && !isMagic(piece);

export const isIllFitting = ({ id }: Creature, piece: Piece): boolean =>
  takesFitting(piece) && (piece.system.craft?.fitted?.to ?? id) !== id;

export const wearsIllFitting = (creature: Creature): boolean =>
  wornPieces(creature).some((piece) => isIllFitting(creature, piece));

export const ILL_FITTING = t("crafts.illFitting");

export const illFitting: RuleModule = {
  id: "ill-fitting",
  default: false,
  on: {
    armorClass({ creature }, parts) {
      if (wearsIllFitting(creature)) parts.push({ label: ILL_FITTING, value: -1 });
    },
    slowing: (creature) => (wearsIllFitting(creature) ? [{ label: ILL_FITTING, by: -5 }] : []),
  },
};

export const flexibleArmor: RuleModule = {
  id: "flexible-armor",
  default: false,
  on: {
    armorClass({ creature, defense }, parts) {
      if (creature.system.attributes.ac.flat !== null || abilityModifier(creature, "dex") <= defense.dexterity) return;
      const limiting = wornPieces(creature).filter(({ system }) => system.frame === defense.frame);
      if (limiting.length > 0 && limiting.every((piece) => isImproved(piece, "flexibleMake")))
        parts.push({ label: t("field.flexibleMake"), value: 1 });
    },
  },
};

const HEALS = new Map([
  ["potion-of-healing", "3d4 + 3"],
  ["potion-of-greater-healing", "6d4 + 6"],
  ["potion-of-superior-healing", "12d4 + 12"],
  ["potion-of-supreme-healing", "15d4 + 30"],
]);

export const strongerPotions: RuleModule = {
  id: "stronger-potions",
  default: false,
  on: {
    read(creature, into) {
      for (const item of itemsOfType(creature, "equipment")) {
        const { kind, power } = item.system;
        const formula = kind === "potion" && HEALS.get(itemKey(item));
        if (!formula) continue;
        readItem(into, item._id, {
          power: { ...power, amounts: [{ formula, types: ["healing"], scaling: "", when: "always" }] },
          note: t("crafts.heals", { formula }),
        });
      }
    },
  },
};

export const CRAFT_FIGURE_RULES = [illFitting, flexibleArmor, strongerPotions];
