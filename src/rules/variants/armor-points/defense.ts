import { itemKey } from "../../catalog";
import { speedOf } from "../../core/speed";
import { plainArmor, wornArmor } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import { bonusPart } from "../../figures";
import { findProperty } from "../../items";
import type { Defense, RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { explained, isPhrase, t } from "../../text";
import type { Size } from "../../vocabulary";
import { absorb, meetArmor } from "./blows";
import { calledShot } from "./called-shot";
import { corrodeByTouch } from "./corrosion";
import { notesOnCards } from "./notes";
import { statedSuit } from "./points";
import { readItems } from "./readings";
import { rowOf, SUITS } from "./suits";

const SIZE_AC: Record<Size, number> = { tiny: 19, sm: 17, med: 15, lg: 13, huge: 11, grg: 9 };
const MOTIONLESS = -10;

const bySize: Defense = {
  figures(creature) {
    const plain = plainArmor.figures(creature);
    if (isObject(creature)) return plain;
    const { traits, attributes } = creature.system;
    const size = { label: t(`size.${traits.size}`), value: SIZE_AC[traits.size] };
    return { ...plain, ac: explained([size, bonusPart(attributes.ac.bonus)]), dexterity: 0, shield: 0, hard: 0 };
  },
  absorb: (_figures, _type, amount, hit) => absorb(amount, hit),
};

/** Plate comes with such a helmet. One with a visor answers to that property. */
function hasClosedHelmet(creature: Creature): boolean {
  const { head, overlay } = wornArmor(creature);
  if (head && findProperty(head.system, "visor")) return false;
  const suit = overlay ? rowOf(overlay) : statedSuit(creature);
  return suit === SUITS.plate || (head !== undefined && itemKey(head).endsWith("closed-face-helmet"));
}

export const armorPointsRule: RuleModule = {
  id: "armor-points",
  default: false,
  excludes: ["realistic-defense"],
  replaces: ["realistic-armor"],
  brings: [notesOnCards],
  defense: bySize,
  tuning: { givesAc: () => false },
  traits: { calledShot },
  on: {
    read: readItems,
    beforeDamage: meetArmor,
    armorRusts: corrodeByTouch,
    attackTraits({ order }, into) {
      if (order.calledShot) into.push({ key: "calledShot", value: order.calledShot });
    },
    armorClass({ creature }, parts, rules) {
      // A lowered visor gives Armor Points here, as all armor does.
      const visor = parts.findIndex(({ label }) => isPhrase(label, "property.visor"));
      if (visor >= 0) parts.splice(visor, 1);
      if (!isObject(creature) && speedOf(creature, rules).total === 0)
        parts.push({ label: t("armorPoints.motionless"), value: MOTIONLESS });
    },
    rollModifiers({ kind, skill, creature }, into) {
      if (kind === "check" && skill === "prc" && hasClosedHelmet(creature))
        into.switches.push({ label: t("armorPoints.faceplate"), sign: -1, on: true });
    },
  },
};
