// Runs before anything is installed, so it may use nothing but Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");

function packagesIn(file) {
  return JSON.parse(readFileSync(join(root, file), "utf8")).packages;
}

/** Compares contents, since a clone or a change of branch alters file times without altering any version. */
function isUpToDate() {
  let installed;
  try {
    // npm writes this record last, so an interrupted install has none.
    installed = packagesIn("node_modules/.package-lock.json");
  } catch {
    return false;
  }
  return Object.entries(packagesIn("package-lock.json")).every(([path, wanted]) => {
    if (path === "") return true;
    // Optional packages are mostly binaries for other platforms.
    if (!installed[path]) return wanted.optional;
    return installed[path].version === wanted.version && existsSync(join(root, path));
  });
}

if (!isUpToDate()) {
  console.log("Installing dependencies…");
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: root,
    stdio: "inherit",
    shell: true,
  });
  process.exitCode = status ?? 1;
}
