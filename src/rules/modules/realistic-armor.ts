import { type Piece, plainArmor, wornPieces } from "../core/worn-armor";
import type { Defense, RuleModule } from "../ruleset";
import { explained, type Part, t } from "../text";
import { isOneOf, keyed, PHYSICAL_TYPES } from "../vocabulary";

const SOAK_FROM = 10;

const layeredArmor: Defense = {
  figures(creature) {
    const pieces = wornPieces(creature);
    const from = (value: (piece: Piece["system"]) => number) =>
      explained(pieces.map(({ name, system }) => ({ label: name, value: value(system) })));
    return {
      ...plainArmor.figures(creature),
      coverage: from(({ coverage }) => coverage),
      dr: keyed(PHYSICAL_TYPES, (type) => from(({ dr }) => dr[type])),
      soak: keyed(PHYSICAL_TYPES, (type) => from(({ soak }) => (soak.includes(type) ? 1 : 0))),
    };
  },

  absorb({ dr, soak }, type, amount) {
    if (!isOneOf(PHYSICAL_TYPES, type)) return [];
    const parts: Part[] = [];
    let left = amount;
    for (const { label, value } of dr[type].parts) {
      const stopped = Math.min(left, value);
      if (stopped > 0) parts.push({ label: t("part.dr", { piece: label }), value: -stopped });
      left -= stopped;
    }
    const [padding] = soak[type].parts;
    if (padding && left >= SOAK_FROM) parts.push({ label: t("part.soak", { piece: padding.label }), value: -1 });
    return parts;
  },
};

export const realisticArmor: RuleModule = { id: "realistic-armor", default: true, defense: layeredArmor };
