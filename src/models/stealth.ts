import { ALERTNESS } from "../rules/stealth/data";
import { group, oneOf, type Schema } from "./fields";

export function watchFields(): Schema {
  return { watch: group({ alertness: oneOf(ALERTNESS) }) };
}
