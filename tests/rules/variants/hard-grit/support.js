import { figured } from "../../../../src/rules/advancement/ledger.ts";
import { buildRuleset } from "../../../../src/rules/registry.ts";
import { build, level, scores, setting } from "../../advancement/support.js";

export const ON = { "hard-grit-mode": true };
export const under = (choices = ON) => ({ ...setting(choices), rules: buildRuleset(choices) });
export const read = (stored, choices = ON) => figured(stored, buildRuleset(choices));

/** A human's 14 in everything. */
const GIFTED = scores({ str: 13, dex: 13, con: 13, int: 13, wis: 13, cha: 13 });

/** Built under the standard rules. */
export const veteran = (key, levels) => build(key, levels, GIFTED);

/** Built under Hard Grit: `career({ wizard: 5, fighter: 1 })`. */
export function career(classes, table = under()) {
  const [first, ...rest] = Object.entries(classes).flatMap(([key, levels]) => Array(levels).fill(key));
  const improves = { "improvement.first": "cha", "improvement.second": "cha" };
  return rest.reduce(
    (stored, key) => level(stored, { class: key, ...improves }, table),
    build(first, 1, GIFTED, table),
  );
}

export function holding(stored, milestonePoints) {
  return { ...stored, system: { ...stored.system, vitality: { ...stored.system.vitality, milestonePoints } } };
}

export const seated = (stored) => ({ ...figured(stored), inCombat: false, hidden: false });
