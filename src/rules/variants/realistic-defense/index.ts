import { afterBlow } from "../../core/damage-roll";
import { addDamage, addToHit, maneuverName } from "../../core/trait-tools";
import { proficiencyBonus } from "../../creature";
import { STRIKES } from "../../modules/options/strikes";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { holds, type Trait } from "../../traits";
import type { Variant } from "../variant";
import { meetArmor } from "./defense";
import { realisticFigures } from "./figures";
import { armorMaterials } from "./materials";

const powerAttack: Trait = {
  ...STRIKES.powerAttack,
  maneuver: { ...STRIKES.powerAttack?.maneuver, hint: "realisticDefense.powerAttack" },
  prepare(setup) {
    const bonus = proficiencyBonus(setup.attacker);
    addToHit(setup, maneuverName("powerAttack"), -bonus);
    addDamage(setup, maneuverName("powerAttack"), 2 * bonus);
  },
  landed(play, landing) {
    const [first, ...rest] = landing.terms;
    const attacker = play.stage.find(landing.actor);
    if (!first || !attacker || landing.outcome !== "critical") return;
    const more = { label: t("realisticDefense.powerCritical"), value: proficiencyBonus(attacker) };
    landing.terms = [{ ...first, bonuses: [...first.bonuses, more] }, ...rest];
  },
};

/** Velocity ignores what Hard pieces give, which here is DR. */
const throughHard: Trait = {
  landed(_play, { riders }) {
    riders.push("velocity");
  },
};

const rule: RuleModule = {
  id: "realistic-defense",
  default: false,
  excludes: ["armor-points"],
  requires: ["realistic-armor"],
  brings: [realisticFigures],
  redefines: ["figure.coverage"],
  // The weapon that deflects a blow suffers it whether or not its wielder does.
  tuning: { damageReadsRoll: true, needsDamage: (trait) => trait !== "deflected" },
  traits: { powerAttack, throughHard },
  on: {
    attackTraits({ rules }, into) {
      if (rules.traits.velocity && holds({ traits: into }, "velocity")) into.push({ key: "throughHard", value: "" });
    },
    beforeDamage: meetArmor,
    afterDamage(play, _creature, { hit }) {
      if (hit.sequel) play.next(afterBlow, hit.sequel);
    },
  },
};

export const REALISTIC_DEFENSE: Variant = {
  rules: [rule, armorMaterials],
  actions: [],
  steps: [],
  preset: { [rule.id]: true },
};
