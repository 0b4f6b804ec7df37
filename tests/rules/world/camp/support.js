import { blankLand } from "../../../../src/rules/world/journey/land.ts";
import { PROVISIONS } from "../../../../src/rules/world/party/provisions.ts";
import { camp } from "../../support/index.js";
import { stock } from "../party/support.js";
import { party } from "../support.js";

export const land = (changes) => ({ ...blankLand(), ...changes });

export const held = ({ data }, key) =>
  data.items.reduce((sum, { name, system }) => sum + (name === PROVISIONS[key].name ? system.quantity : 0), 0);

/** `[table, party, ...members]`, with food and water enough and no daily save against sickness. */
export function campers(members, { gear = [], others = [], rules, ...options } = {}) {
  const stores = [stock("rations", 20), stock("water", 80), ...gear];
  const band = party(
    members.map(({ id }) => id),
    { gear: stores },
  );
  return camp(band, ...members, ...others, { ...options, rules: { sickness: false, ...rules } });
}
