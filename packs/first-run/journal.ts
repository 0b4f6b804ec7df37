import { SYSTEM_ID } from "../../src/icons";
import { stableId } from "../keys";

const HTML = 1;

/** A journal whose pages, each a name and its HTML, come in the order given and can be found by their key. */
export function journalOf(pack: string, name: string, pages: Record<string, [name: string, content: string]>) {
  return {
    _id: stableId(pack, "journal"),
    name,
    pages: Object.entries(pages).map(([key, [name, content]], sort) => ({
      _id: stableId(pack, `page/${key}`),
      name,
      type: "text",
      text: { content, format: HTML },
      sort,
      flags: { [SYSTEM_ID]: { key } },
    })),
  };
}
