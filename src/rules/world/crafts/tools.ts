import { itemKey } from "../../catalog";
import type { AnyItem } from "../../items";
import { TOOLS, type Tool } from "../../vocabulary";

const INSTRUMENTS = /^(bagpipes|drum|dulcimer|flute|horn|lute|lyre|pan-flute|shawm|viol)$/;

/** The proficiency that an item is used with. */
export function toolOf(item: AnyItem): Tool | undefined {
  if (item.type !== "equipment" || item.system.kind !== "tool") return undefined;
  const key = itemKey(item);
  return INSTRUMENTS.test(key) ? "instrument" : TOOLS.find((tool) => key.startsWith(tool));
}
