import { activeRules } from "../../active-rules";
import { boonListing } from "../../rules/boons/circumstances";
import { shieldStrength, wornArmor } from "../../rules/core/worn-armor";
import type { Creature } from "../../rules/creature";
import type { Figures } from "../../rules/figures";
import { findProperty } from "../../rules/items";
import { ARMOR_SLOTS, DAMAGE_TYPES, keyed, PHYSICAL_TYPES } from "../../rules/vocabulary";
import { shown, word } from "../../words";
import { viewsOf } from "../rule-views";
import { describeArmor } from "./gear-context";

const TRAITS = [
  ["dr", "resistance", "resistances"],
  ["di", "immunity", "immunities"],
  ["dv", "vulnerability", "vulnerabilities"],
] as const;

export function armorContext(creature: Creature, { defense }: Figures) {
  const worn = wornArmor(creature);
  const layers = keyed(ARMOR_SLOTS, (slot) => {
    const piece = worn[slot];
    const label = word(`slot.${slot}`);
    if (!piece) return { slot, label, look: "bare", weave: "quilt" };
    const look = slot !== "shield" ? piece.system.frame : shieldStrength(piece) > 0 ? "jack" : "bare";
    const weave =
      look === "jack"
        ? "quilt"
        : findProperty(piece.system, "hard") || findProperty(piece.system, "visor")
          ? "lames"
          : "mail";
    return { slot, label, look, weave, id: piece._id, name: piece.name, why: describeArmor(piece.system) };
  });
  const traits = TRAITS.map(([key, boon, label]) => ({
    label: word(`field.${label}`),
    types: DAMAGE_TYPES.filter(
      (type) => creature.system.traits[key].value.includes(type) || boonListing(creature, boon, type),
    )
      .map((type) => word(`damageType.${type}`))
      .join(", "),
  })).filter(({ types }) => types);
  const isPerson = creature.kind === "character" || creature.system.details.type.value === "humanoid";
  return {
    // The figure is human, so a dragon has one only to show armor or injuries.
    hasFigure:
      isPerson || ARMOR_SLOTS.some((slot) => worn[slot]) || creature.items.some(({ type }) => type === "injury"),
    layers,
    traits,
    ...Object.fromEntries(
      viewsOf("armorContext").flatMap((context) => Object.entries(context(creature, activeRules()))),
    ),
    frame: { value: word(`frame.${defense.frame}`), why: word(`frameHint.${defense.frame}`) },
    layered: activeRules().active.has("realistic-armor") && {
      coverage: shown(defense.gap ?? defense.coverage),
      types: PHYSICAL_TYPES.map((type) => ({
        label: word(`damageType.${type}`),
        dr: shown(defense.dr[type], (total) => (total > 0 ? String(total) : "–")),
        soak: shown(defense.soak[type], (total) => (total > 0 ? "✓" : "–")),
      })),
    },
  };
}
