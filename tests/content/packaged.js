import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { ROOT } from "../../scripts/paths";

export const REPOSITORY = "https://example.com/owner/name";

export function runPackage(...args) {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/package.ts", ...args], { cwd: ROOT, stdio: "pipe" });
}

/** Packages v1.2.3 as the workflow does, into a temporary `folder`, and unpacks its zip into `system`. */
export function unpackRelease() {
  const folder = mkdtempSync(join(tmpdir(), "grit-and-glory-"));
  runPackage("--tag", "v1.2.3", "--repository", REPOSITORY, "--out", folder);
  const system = join(folder, "unpacked");
  const files = unzipSync(readFileSync(join(folder, "grit-and-glory.zip")));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(system, path)), { recursive: true });
    writeFileSync(join(system, path), bytes);
  }
  return { folder, system, paths: Object.keys(files) };
}
