import type { Hit } from "../../core/damage";
import type { Creature } from "../../creature";
import type { Points } from "../../points";
import type { RuleModule } from "../../ruleset";
import { isThing, type Substance } from "../../siege/data";
import { inanimate } from "../../siege/module";
import { otherDamage } from "../../siege/objects";
import { type Part, t } from "../../text";
import { type DamageType, isOneOf, type Size } from "../../vocabulary";

const OBJECTS_RULE = "objects";

/** Anything larger is tracked in Large sections. */
export const THING_SIZES = ["tiny", "sm", "med", "lg"] as const;
type ThingSize = (typeof THING_SIZES)[number];
type ByBuild = Record<ThingSize, readonly [fragile: number, resilient: number]>;

export const SUBSTANCE_AC: Record<Substance, number> = {
  cloth: 11,
  glass: 13,
  wood: 15,
  stone: 17,
  iron: 19,
  mithral: 21,
  adamantine: 23,
};
/** Armor Points run 10 below the AC. */
const AP_BELOW_AC = 10;
const SIZE_AC: Record<ThingSize, number> = { tiny: 9, sm: 7, med: 5, lg: 3 };
const PLAIN_HIT_POINTS: ByBuild = { tiny: [2, 5], sm: [3, 10], med: [4, 18], lg: [5, 27] };
const REDUCED_HIT_POINTS: ByBuild = { tiny: [1, 2], sm: [2, 7], med: [3, 9], lg: [4, 13] };

export const thingSize = (size: Size): ThingSize => (isOneOf(THING_SIZES, size) ? size : "lg");

/** What is stored on an object, where the GM can change it. */
export const thingHitPoints = (size: Size, resilient: boolean, table = PLAIN_HIT_POINTS): number =>
  table[thingSize(size)][resilient ? 1 : 0];

export function armorPointsOf({ system: { object } }: Creature): number {
  return object.substance === "none" ? 0 : (SUBSTANCE_AC[object.substance] - AP_BELOW_AC) * object.inches;
}

/** An object's AC is this alone, whatever the table's defense would make of a creature. */
const acFrom =
  (part: (thing: Creature) => Part): Points["armorClass"] =>
  ({ creature }, parts) => {
    if (isThing(creature)) parts.splice(0, parts.length, part(creature));
  };

function belowThreshold(creature: Creature, type: DamageType, amount: number, hit: Hit): Part[] {
  const { threshold } = creature.system.object;
  if (!isThing(creature) || amount <= 0 || amount + otherDamage(creature, type, hit) >= threshold) return [];
  return [{ label: t("siege.part.threshold", { threshold }), value: -amount }];
}

export const objects: RuleModule = {
  id: OBJECTS_RULE,
  default: false,
  excludes: ["object-armor-points"],
  brings: [inanimate],
  on: {
    armorClass: acFrom(({ system: { attributes, object } }) => ({
      label: t(`substance.${object.substance}`),
      value: attributes.ac.flat ?? 10,
    })),
    damageStage: belowThreshold,
  },
};

export const objectArmorPoints: RuleModule = {
  id: "object-armor-points",
  default: false,
  excludes: [OBJECTS_RULE],
  brings: [inanimate],
  on: {
    read(creature, into) {
      if (!isThing(creature)) return;
      const { object, traits } = creature.system;
      const value = thingHitPoints(traits.size, object.resilient, REDUCED_HIT_POINTS);
      into.hitPoints = [{ label: t(object.resilient ? "thing.resilient" : "thing.fragile"), value }];
    },
    armorClass: acFrom(({ system: { traits } }) => ({
      label: t(`size.${traits.size}`),
      value: SIZE_AC[thingSize(traits.size)],
    })),
    beforeDamage(_play, creature, hit) {
      if (!isThing(creature)) return;
      const label = t("thing.armorOf", { substance: t(`substance.${creature.system.object.substance}`) });
      hit.reductions = [...(hit.reductions ?? []), { label, value: -armorPointsOf(creature) }];
    },
  },
};
