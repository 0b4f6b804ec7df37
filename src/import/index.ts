import { SYSTEM_ID } from "../icons";
import type { Catalog } from "../rules/catalog";
import { isNewer } from "../rules/format";
import { Refusal } from "../rules/text";
import { fromDnd5e } from "./dnd5e/actor";
import { Field, isRecord } from "./field";
import { MAX_ITEMS, refuseIfLarge } from "./limits";
import { fromOwnExport } from "./own-export";
import type { Imported, Say } from "./report";

/** A file that is known to hold an actor. */
export interface Export {
  root: Record<string, unknown>;
  kind: "character" | "npc";
  isOurs: boolean;
}

function parse(text: string): unknown {
  if (text.trim() === "") throw new Refusal("importEmpty");
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Refusal("importNotJson", { cause: (error as Error).message });
  }
}

/** Refuses whatever is not an actor's export. It needs no compendium, so a refusal is quick. */
export function readExport(text: unknown): Export {
  if (typeof text !== "string") throw new Refusal("importNotText");
  refuseIfLarge(text.length);
  refuseIfLarge(new TextEncoder().encode(text).length);
  const root = parse(text);
  const file = new Field(root);
  const data = file.at("system", "data");
  if (!isRecord(root) || !isRecord(data.value)) throw new Refusal("importNotActor");

  const system = file.at("_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId").text;
  if (system && system !== "dnd5e" && system !== SYSTEM_ID)
    throw new Refusal("importOtherSystem", { system: system.slice(0, 40) });
  if (isNewer(root)) throw new Refusal("importNewer");
  const type = file.at("type").text.slice(0, 40);
  const kind = file.at("type").oneOf(["character", "npc"] as const);
  if (!kind) throw type ? new Refusal("importOtherType", { type }) : new Refusal("importNotActor");
  if (!data.at("abilities", "attributes").isSet) throw new Refusal("importNotActor");
  if (
    ["items", "effects"].some(
      (key) => Object.keys(typeof root[key] === "object" ? (root[key] ?? []) : []).length > MAX_ITEMS,
    )
  )
    throw new Refusal("importTooManyItems", { limit: MAX_ITEMS });
  return { root, kind, isOurs: data.at("formatVersion").isSet };
}

/** `say` words the names and notes that the import adds to the actor. */
export function convertExport(file: Export, catalog: Catalog, say: Say): Imported {
  return file.isOurs ? fromOwnExport(file, say) : fromDnd5e(file, catalog, say);
}
