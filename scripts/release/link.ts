import { lstatSync, mkdirSync, statSync, symlinkSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { SYSTEM_ID } from "../../src/icons";

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Accepts Foundry's user data folder, or the Data folder inside it. */
function findData(folder: string): string {
  if (!isFolder(folder)) throw new Error(`There is no folder at ${folder}.`);
  if (isFolder(join(folder, "Data"))) return join(folder, "Data");
  if (basename(folder) === "Data" || isFolder(join(folder, "systems"))) return folder;
  throw new Error(
    `${folder} is not a Foundry data folder: it has no Data folder inside. Foundry's configuration shows the right one as "User Data Path".`,
  );
}

/** Links `dist` among Foundry's systems and returns the link's path. Replaces an earlier link, and nothing else. */
export function linkSystem(dist: string, folder: string): string {
  const systems = join(findData(folder), "systems");
  const link = join(systems, SYSTEM_ID);
  const present = lstatSync(link, { throwIfNoEntry: false });
  if (present && !present.isSymbolicLink()) {
    throw new Error(`${link} already exists and is not a link. Uninstall that copy or move it away, then try again.`);
  }
  if (present) unlinkSync(link);
  mkdirSync(systems, { recursive: true });
  // A junction needs no administrator on Windows; elsewhere the type is ignored.
  symlinkSync(dist, link, "junction");
  return link;
}
