import { expect } from "vitest";
import { catalog } from "../../../packs/srd/index.ts";
import { planLevel } from "../../../src/rules/advancement/plan.ts";
import { blankCreatureData } from "../../../src/rules/blank.ts";
import { Catalog, itemKey } from "../../../src/rules/catalog.ts";
import { GEAR_TYPES } from "../../../src/rules/items.ts";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { english } from "../support/index.js";

export { figured } from "../../../src/rules/advancement/ledger.ts";
export { catalog };

const TYPES = [...GEAR_TYPES, "class", "subclass", "race", "background", "feature", "spell", "subskill"];
let ids = 0;

/** `own` are a GM's own items. */
export function setting(rules = {}, own = []) {
  const all = own.length > 0 ? new Catalog([...TYPES.flatMap((type) => catalog.all(type)), ...own]) : catalog;
  return { catalog: all, active: buildRuleset(rules).active, newId: () => `id${ids++}` };
}

export function blank() {
  return { id: "a", name: "Ada", kind: "character", system: blankCreatureData(), items: [], statuses: [] };
}

/** A single answer needs no list. */
export function plan(stored, answers = {}, table = setting()) {
  const lists = Object.entries(answers).map(([id, value]) => [id, [value].flat().map(String)]);
  return planLevel(stored, table, Object.fromEntries(lists));
}

export const refusalsOf = ({ refusals }) => refusals.map(({ reason }) => english(reason));

export function level(stored, answers, table) {
  const made = plan(stored, answers, table);
  expect(refusalsOf(made)).toEqual([]);
  return made.after;
}

/** By default a human acolyte with the standard array. */
export function build(key, levels = 1, answers = {}, table = setting()) {
  let stored = level(blank(), { class: key, ...answers }, table);
  for (let next = 2; next <= levels; next++) stored = level(stored, {}, table);
  return stored;
}

/** Answers that set the scores by hand, before the race's increases. Those left out are 10. */
export function scores(given) {
  const all = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...given };
  return { method: "typed", ...Object.fromEntries(Object.entries(all).map(([key, score]) => [`typed.${key}`, score])) };
}

export const held = ({ items }, type, test = () => true) =>
  items.filter((item) => item.type === type && test(item.system)).map(itemKey);
export const itemIn = ({ items }, key) => items.find((item) => itemKey(item) === key);
export const skillsOf = ({ system }, rank = 1) =>
  Object.keys(system.skills).filter((key) => system.skills[key].value >= rank);
export const choiceIn = ({ choices }, id) => choices.find((choice) => choice.id.startsWith(id));
export const valuesOf = ({ options }) => options.flatMap(({ value, barred }) => (barred ? [] : value));
