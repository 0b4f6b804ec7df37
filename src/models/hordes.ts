import { CROWD_KINDS } from "../rules/hordes/data";
import { SIZES } from "../rules/vocabulary";
import { group, listOf, oneOf, type Schema, text, yesOrNo } from "./fields";

export function crowdFields(): Schema {
  return {
    crowd: group({
      kind: oneOf(["none", ...CROWD_KINDS]),
      memberSize: oneOf(SIZES, "med"),
      extraAttack: yesOrNo(),
      member: text(),
      mustered: listOf(text()),
    }),
  };
}
