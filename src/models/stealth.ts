import { ALERTNESS } from "../rules/stealth/data";
import { group, listOf, oneOf, type Schema, text, yesOrNo } from "./fields";

export function watchFields(): Schema {
  return { watch: group({ alertness: oneOf(ALERTNESS), busy: yesOrNo(), senses: listOf(text()) }) };
}
