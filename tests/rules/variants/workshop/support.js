import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import { PRESETS } from "../../../../src/rules/registry.ts";
import { english } from "../../support/index.js";

export * from "../../support/index.js";

/** Plain hit points, and these rules alone. */
export const only = (...ids) => ({
  rules: { ...PRESETS["first-blood"], ...Object.fromEntries(ids.map((id) => [id, true])) },
});

export const sized = (size) => ({ system: { traits: { size } } });

export const gauge = (table, who, name) =>
  gaugesOf(who.data, table.rules).find(({ label }) => english(label) === name)?.value;
