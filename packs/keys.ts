import { createHash } from "node:crypto";

/** "Hunter's Bow" is "hunters-bow", "Plançon" is "plancon", "Helm & Bevor" is "helm-and-bevor". */
export function keyOf(name: string): string {
  return name
    .normalize("NFD")
    .replace(/\p{Mark}|'/gu, "")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

/** Worlds link to pack documents by id, so an id must come out the same in every build and release. */
export function stableId(pack: string, key: string): string {
  return createHash("sha256").update(`${pack}/${key}`).digest("hex").slice(0, 16);
}
