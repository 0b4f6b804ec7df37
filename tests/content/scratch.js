import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts for one test. `files` maps paths to their text; a path that ends in "/" is an empty folder. */
export function scratch(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "grit-and-glory-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(join(root, isFolder ? path : dirname(path)), { recursive: true });
    if (!isFolder) writeFileSync(join(root, path), text);
  }
  return root;
}
