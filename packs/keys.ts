import { createHash } from "node:crypto";

/** Worlds link to pack documents by id, so an id must come out the same in every build and release. */
export function stableId(pack: string, key: string): string {
  return createHash("sha256").update(`${pack}/${key}`).digest("hex").slice(0, 16);
}
