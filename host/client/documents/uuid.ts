import type { Data, Loose } from "../../common/types.ts";
import { game } from "../core/state.ts";

function descend(root: Loose, parts: string[]): Loose {
  let document = root;
  for (let index = 0; document && index < parts.length; index += 2) {
    const [name, id] = parts.slice(index);
    document =
      document.documentName === "Token" && name === "Actor" ? document.actor : document.getEmbeddedDocument(name, id);
  }
  return document ?? null;
}

function inCompendium(uuid: string) {
  const [, scope, name, , id = "", ...embedded] = uuid.split(".");
  return { pack: game.packs.get(`${scope}.${name}`), id, embedded };
}

/** Compendium content comes back as a bare index entry, since Foundry may have dropped the document from its cache. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true }: Data = {}): Loose {
  if (!uuid) return null;
  if (uuid.startsWith("Compendium.")) {
    const { pack, id, embedded } = inCompendium(uuid);
    if (embedded.length && strict)
      throw new Error(`${uuid} is embedded in a compendium and cannot be retrieved synchronously.`);
    return embedded.length ? null : (pack?.index.get(id) ?? null);
  }
  const [name = "", id = "", ...embedded] = uuid.split(".");
  return descend(game.collections.get(name)?.get(id), embedded);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Loose> {
  if (!uuid?.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, embedded } = inCompendium(uuid);
  return descend(await pack?.getDocument(id), embedded);
}
