import { classesOf } from "../../advancement/classes";
import { itemKey } from "../../catalog";
import { why } from "../../core/moves";
import { addToHit, inMelee, maneuverName } from "../../core/trait-tools";
import { type Creature, has } from "../../creature";
import { findProperty } from "../../items";
import type { RuleModule } from "../../ruleset";
import { isPhrase, t } from "../../text";
import type { Trait } from "../../traits";

const WARRIORS = ["barbarian", "fighter", "paladin", "ranger", "rogue"];

/** With no class to say, it is taken for one. */
function isWarrior(creature: Creature): boolean {
  const classes = classesOf(creature);
  return classes.length === 0 || classes.some((item) => WARRIORS.includes(itemKey(item)));
}

const quickPowerAttack: Trait = {
  maneuver: {},
  forbids: (setup) => inMelee(setup) ?? (isWarrior(setup.attacker) ? undefined : why("notAWarrior")),
  prepare(setup) {
    const { weapon, item } = setup;
    const source = maneuverName("powerAttack");
    const faces = findProperty(item.system, "heavy") ? 6 : findProperty(item.system, "light") ? 2 : 4;
    const type = weapon.damage[0]?.type;
    addToHit(setup, source, -2);
    if (type)
      weapon.damage.push({ type, formula: { dice: [{ count: 1, faces, sign: 1 }], flat: 0 }, bonuses: [], source });
  },
};

export const quickRules: RuleModule = {
  id: "quick-rules",
  default: false,
  excludes: ["workshop-flanking"],
  tuning: { strictGroupChecks: true },
  traits: { quickPowerAttack },
  on: {
    read(_creature, into) {
      const rolls = [{ on: "attacked", sign: 1 }] as const;
      into.conditions = {
        ...into.conditions,
        surprised: { rolls, noReactions: true, hint: "oldSchool.surprisedHint" },
      };
    },
    forbidsOption: (_creature, option) => (option === "powerAttack" ? why("otherPowerAttack") : undefined),
    rollModifiers({ creature, facts, flanked }, into) {
      if (facts?.includes("initiative") && has(creature, "surprised"))
        into.edges.push({ label: t("status.surprised"), sign: -1 });
      // Flanking still judges who flanks. Only what it gives is changed.
      const edge = flanked && into.edges.find(({ label }) => isPhrase(label, "field.flanking"));
      if (!edge) return;
      into.edges = into.edges.filter((other) => other !== edge);
      into.parts.push({ label: edge.label, value: 2 });
    },
  },
};
