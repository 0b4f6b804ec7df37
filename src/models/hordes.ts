import { group, oneOf, type Schema } from "./fields";

export function crowdFields(): Schema {
  return { crowd: group({ kind: oneOf(["none", "horde", "swarm"]) }) };
}
