import { assemble, inForce } from "./assemble";
import { boons } from "./boons/module";
import type { RuleChoices, Switch } from "./choices";
import { realisticEncumbrance } from "./inventory/encumbrance";
import { inventorySlots } from "./inventory/slots";
import { dragging } from "./modules/actions/dragging";
import { initiative } from "./modules/initiative";
import { injuryEffects } from "./modules/injuries/module";
import { realisticBleeding } from "./modules/perils/bleeding-out";
import { armorProperties } from "./modules/properties/armor";
import { plantedShields } from "./modules/properties/planted-shield";
import { realisticArmor } from "./modules/realistic-armor";
import { wounds } from "./modules/wounds/module";
import type { Masteries, RuleModule, Ruleset } from "./ruleset";
import { VARIANT_FIGURE_RULES } from "./variants/figure-rules";
import { CRAFT_FIGURE_RULES } from "./world/crafts/figures";

/**
 * The rules that bear on an actor's prepared figures. Foundry prepares actors before anything can be fetched, so these
 * are in the start-up script, and all others load on first use. A test finds any that is missing here.
 */
export const FIGURE_RULES: readonly RuleModule[] = [
  initiative,
  realisticArmor,
  armorProperties,
  plantedShields,
  inventorySlots,
  realisticEncumbrance,
  dragging,
  wounds,
  injuryEffects,
  realisticBleeding,
  ...VARIANT_FIGURE_RULES,
  ...CRAFT_FIGURE_RULES,
];

/** Gives the same figures as the whole of the rules, and is good for nothing else. */
export function buildFigureRules(switches: readonly Switch[], choices: RuleChoices, masteries: Masteries): Ruleset {
  const active = inForce(switches, choices);
  const modules = active.flatMap(({ id }) => FIGURE_RULES.find((rule) => rule.id === id) ?? []);
  return assemble([boons, ...modules], active, masteries);
}
