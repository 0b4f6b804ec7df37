import { ADVANCEMENT_RULES } from "./advancement/index";
import { assemble, inForce } from "./assemble";
import { type RuleChoices, type Switch, spelledOut } from "./choices";
import { HORDES_RULES } from "./hordes/index";
import { everyday, INVENTORY_RULES } from "./inventory/index";
import { flanking, standardActions } from "./modules/actions/module";
import { aggravatedConditions } from "./modules/aggravated-conditions";
import { bleeding } from "./modules/bleeding";
import { combatConditions } from "./modules/combat-conditions";
import { onDeathsDoor } from "./modules/deaths-door";
import { armorDegradation, weaponDegradation } from "./modules/degradation/module";
import { combatFatigue, combatStress, expandedExhaustion, mentalExhaustion } from "./modules/exhaustion";
import { expandedConditions } from "./modules/expanded-conditions";
import { criticalFailure, criticalHits } from "./modules/fortune-tables";
import { healing } from "./modules/healing/module";
import { initiative } from "./modules/initiative";
import { overcomingPain } from "./modules/injuries/effects";
import { massiveDamage } from "./modules/injuries/excess";
import { injuries } from "./modules/injuries/module";
import { inspirationPoints } from "./modules/inspiration";
import { combatOptions, fightingStyles, twoHandedStrength } from "./modules/options/module";
import { bleedingOutOfCombat, realisticBleeding } from "./modules/perils/bleeding-out";
import { festeringWounds } from "./modules/perils/festering";
import { closedWoundsAndScars } from "./modules/perils/scars";
import { armorProperties } from "./modules/properties/armor";
import { meleeProperties } from "./modules/properties/melee";
import { rangedProperties } from "./modules/properties/ranged";
import { raiseShield } from "./modules/raise-shield";
import { realisticArmor } from "./modules/realistic-armor";
import { DEFAULT_MASTERIES, subskills } from "./modules/subskills";
import { wounds } from "./modules/wounds/module";
import { OPPONENTS_RULES } from "./opponents/index";
import { PERSONA_RULES } from "./persona/index";
import { POWERS_RULES } from "./powers/index";
import type { Masteries, RuleModule, Ruleset } from "./ruleset";
import { SIEGE_RULES } from "./siege/index";
import { STEALTH_RULES } from "./stealth/index";
import { Refusal } from "./text";
import { byRuleSet } from "./variants/index";
import { COMPANION_RULES, WORLD_RULES } from "./world/rules";
import { ZONES_RULES } from "./zones/index";

/** Grouped as the rules window shows them. Hooks run in this order, and a later defense, vitality or tuning replaces an earlier. */
export const RULE_GROUPS: Record<string, readonly RuleModule[]> = {
  core: [
    { id: "stacking-advantage", default: true, tuning: { stackedEdgeLimit: 3 } },
    { id: "exceptional-success", default: true, tuning: { exceptionalMargin: 10 } },
    subskills,
    inspirationPoints,
    initiative,
  ],
  arms: [
    realisticArmor,
    armorProperties,
    armorDegradation,
    meleeProperties,
    rangedProperties,
    weaponDegradation,
    twoHandedStrength,
  ],
  characters: [...ADVANCEMENT_RULES, ...PERSONA_RULES],
  carrying: INVENTORY_RULES,
  field: [...ZONES_RULES, ...STEALTH_RULES, ...HORDES_RULES, ...SIEGE_RULES],
  actions: [standardActions, flanking, raiseShield, combatOptions, fightingStyles],
  wounds: [
    combatConditions,
    wounds,
    { id: "confirm-on-own-turn", default: false, requires: ["wounds"], tuning: { confirmOnOwnTurn: true } },
    bleeding,
    injuries,
    overcomingPain,
    massiveDamage,
    onDeathsDoor,
    healing,
  ],
  perils: [realisticBleeding, bleedingOutOfCombat, festeringWounds, closedWoundsAndScars],
  conditions: [
    expandedConditions,
    aggravatedConditions,
    expandedExhaustion,
    mentalExhaustion,
    combatFatigue,
    combatStress,
  ],
  criticals: [
    criticalHits,
    {
      id: "limiting-critical-hits",
      default: false,
      requires: ["critical-hits"],
      tuning: { criticalTableNeedsDominance: true },
    },
    criticalFailure,
    {
      id: "fumbles-without-exhaustion",
      default: false,
      requires: ["critical-failure"],
      tuning: { fumbleExhaustion: 0 },
    },
  ],
  world: WORLD_RULES,
  ...byRuleSet((variants) => variants.flatMap(({ rules }) => rules)),
  companions: COMPANION_RULES,
};

export const ALWAYS_ON = [...POWERS_RULES, everyday, ...OPPONENTS_RULES];

export const RULE_MODULES: readonly RuleModule[] = Object.values(RULE_GROUPS).flat();

const switchOf = ({ id, default: on, requires, excludes, replaces, brings }: RuleModule): Switch => ({
  id,
  default: on,
  requires,
  excludes,
  replaces,
  brings: brings?.map(switchOf),
});

/** The build writes these into the start-up script, which has only a part of the rules themselves. */
export const SWITCHES = RULE_MODULES.map(switchOf);

export const PRESETS: Record<string, RuleChoices> = {
  "first-blood": {
    wounds: false,
    bleeding: false,
    injuries: false,
    "combat-conditions": false,
    "expanded-conditions": false,
    "expanded-exhaustion": false,
    "critical-hits": false,
    "critical-failure": false,
  },
  standard: {},
  perils: {
    "realistic-bleeding": true,
    "bleeding-out-of-combat": true,
    "festering-wounds": true,
    "closed-wounds-and-scars": true,
    "overcoming-pain": true,
    "realistic-encumbrance": true,
  },
  ...byRuleSet((variants) => Object.assign({}, ...variants.map(({ preset }) => preset))),
};

export function buildRuleset(
  choices: RuleChoices = {},
  masteries: Masteries = DEFAULT_MASTERIES,
  modules = RULE_MODULES,
): Ruleset {
  const active = inForce(modules, choices);
  return assemble([...ALWAYS_ON, ...active], active, masteries);
}

export function presetChoices(id: string): RuleChoices {
  const preset = Object.hasOwn(PRESETS, id) ? PRESETS[id] : undefined;
  if (!preset) throw new Refusal("unknownPreset", { id, known: Object.keys(PRESETS).join(", ") });
  return spelledOut(preset, RULE_MODULES);
}
