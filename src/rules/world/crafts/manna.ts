import { classesOf } from "../../advancement/classes";
import { itemKey } from "../../catalog";
import type { Creature } from "../../creature";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";
import { listed } from "./words";

/** A type of damage for each tier. Only the first two rows survive in the book, and the others are ours. */
const KINDS: { id: string; classes: string[]; wards: DamageType[] }[] = [
  { id: "creation", classes: ["alchemist", "chronomancer"], wards: ["psychic", "thunder", "necrotic", "cold"] },
  { id: "qi", classes: ["monk"], wards: ["lightning", "psychic", "force", "bludgeoning"] },
  { id: "intellectual", classes: ["wizard", "artificer"], wards: ["force", "psychic", "lightning", "fire"] },
  { id: "passionate", classes: ["bard", "sorcerer", "warlock"], wards: ["fire", "thunder", "psychic", "necrotic"] },
  { id: "moral", classes: ["cleric", "paladin"], wards: ["radiant", "necrotic", "poison", "fire"] },
  { id: "primal", classes: ["druid", "ranger"], wards: ["poison", "cold", "acid", "lightning"] },
  {
    id: "kinetic",
    classes: ["barbarian", "fighter", "rogue"],
    wards: ["thunder", "bludgeoning", "slashing", "piercing"],
  },
];
const TIERS = [1, 5, 11, 17];

function mannaOf(creature: Creature) {
  const [first] = classesOf(creature);
  const kind = first && KINDS.find(({ classes }) => classes.includes(itemKey(first)));
  const tier = TIERS.filter((level) => level <= creature.system.details.level).length;
  return kind && { label: t(`crafts.manna.${kind.id}`), wards: kind.wards.slice(0, tier) };
}

export const manna: RuleModule = {
  id: "manna",
  default: false,
  on: {
    armorStage(creature, type, amount) {
      const own = amount > 0 ? mannaOf(creature) : undefined;
      return own?.wards.includes(type) ? [{ label: own.label, value: -1 }] : [];
    },
    rollModifiers({ creature, kind, facts = [], tags = [] }, into) {
      const own = kind === "save" ? mannaOf(creature) : undefined;
      const against: string[] = [...facts, ...tags];
      if (own?.wards.some((type) => against.includes(type))) into.parts.push({ label: own.label, value: 1 });
    },
    gauges(creature) {
      const own = mannaOf(creature);
      if (!own) return [];
      const types = listed(own.wards.map((type) => t(`damageType.${type}`)));
      return [{ label: own.label, value: own.wards.length, note: t("crafts.manna.wards", { types }) }];
    },
  },
};
