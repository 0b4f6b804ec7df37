import { cp } from "node:fs/promises";
import { join } from "node:path";

const SHIPPED = ["system.json", "lang", "templates", "README.md", "CREDITS.md"];

/** The Open Font License must travel with the fonts. */
const FONTS = ["cinzel", "alegreya-sans"];

/** Copies what ships unchanged. */
export async function copyFiles(root: string, dist: string): Promise<void> {
  for (const path of SHIPPED) await cp(join(root, path), join(dist, path), { recursive: true });
  for (const font of FONTS) {
    await cp(join(root, "node_modules", "@fontsource", font, "LICENSE"), join(dist, "fonts", `${font}-LICENSE.txt`));
  }
}
