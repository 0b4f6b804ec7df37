import { activeAmong, type RuleChoices, type Switch } from "./choices";
import { core } from "./core/module";
import { bearingLoads } from "./inventory/load-effects";
import { bookResting } from "./modules/rest/resting";
import { POINTS } from "./points";
import type { Masteries, RuleModule, Ruleset } from "./ruleset";
import { PLAIN_TUNING, type Tuning } from "./tuning";
import { keyed } from "./vocabulary";

/** The rules that act under these choices, each after the parts that it brings. */
export function inForce<Rule extends Switch & { brings?: readonly Rule[] }>(
  rules: readonly Rule[],
  choices: RuleChoices,
): Rule[] {
  const listed = activeAmong(rules, choices).flatMap((rule) => [...(rule.brings ?? []), rule]);
  return listed.filter((rule, index) => listed.findIndex(({ id }) => id === rule.id) === index);
}

/** Hooks run in the order of `modules`, and a later defense, vitality or tuning replaces an earlier. */
export function assemble(modules: readonly RuleModule[], active: readonly Switch[], masteries: Masteries): Ruleset {
  const tuning: Tuning = Object.assign({}, PLAIN_TUNING, ...modules.map((module) => module.tuning));
  const all = [core, ...modules, bearingLoads(tuning)];
  return {
    active: new Set(active.map(({ id }) => id)),
    defense: modules.findLast(({ defense }) => defense)?.defense ?? core.defense,
    vitality: modules.findLast(({ vitality }) => vitality)?.vitality ?? core.vitality,
    resting: modules.findLast(({ resting }) => resting)?.resting ?? bookResting,
    tuning,
    redefined: all.flatMap(({ redefines }) => redefines ?? []),
    masteries,
    reactions: all.flatMap(({ reactions }) => reactions ?? []),
    traits: Object.assign({}, ...all.map(({ traits }) => traits)),
    moves: Object.assign({}, ...all.map(({ moves }) => moves)),
    on: keyed(POINTS, (point) => all.flatMap(({ on }) => on?.[point] ?? [])) as unknown as Ruleset["on"],
  };
}
