import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import { creature, english } from "../../powers/support.js";

export * from "../../powers/support.js";

/** Body and Grit with these rules on top, and nothing else that rolls dice. */
export const under = (...ids) => ({
  rules: { injuries: false, ...Object.fromEntries(["body-grit", ...ids].map((id) => [id, true])) },
});

/** The book's orc: 10 body and 15 grit. */
export const orc = (options) =>
  creature("Orc", { hp: 25, level: 4, system: { attributes: { hd: { faces: 10 } } }, ...options });

/** +2 on Medicine. */
export const medic = (options) => creature("Medic", { skills: { med: 1 }, gear: ["Healer's Kit"], ...options });

export const gauges = (table, who) =>
  Object.fromEntries(gaugesOf(who.data, table.rules).map(({ label, value }) => [english(label), value]));

export const depth = (who) => who.system.vitality.belowZero;
export const stateOf = (who) => ["dead", "dying", "stable"].find((key) => who.has(key)) ?? "up";
export const HOUR = 3600;
