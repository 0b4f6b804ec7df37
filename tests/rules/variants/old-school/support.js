import { presentAc } from "../../../../src/rules/core/armor-class.ts";
import { speedOf } from "../../../../src/rules/core/speed.ts";
import { initiativeBonus } from "../../../../src/rules/figures.ts";

export * from "../../powers/support.js";

const QUIET = { wounds: false, injuries: false, "critical-hits": false, "critical-failure": false };

export const only = (...ids) => ({ rules: { ...QUIET, ...Object.fromEntries(ids.map((id) => [id, true])) } });
export const sized = (size) => ({ system: { traits: { size } } });

export const figuresOf = ({ rules }, { data, figures }) => ({
  ac: presentAc(data, figures.defense, rules).total,
  speed: speedOf(data, rules).total,
  initiative: initiativeBonus(data, rules).total,
});

export const save = (table, actor, ability, options = {}) =>
  table.do("test", { actor, test: { kind: "save", ability, against: options.against }, ...options }, options);
export const skill = (table, actor, key, options = {}) =>
  table.do("test", { actor, test: { kind: "skill", skill: key }, ...options }, options);
