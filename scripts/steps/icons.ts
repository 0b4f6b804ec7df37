import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { icons as collection } from "@iconify-json/game-icons";
import { iconPath } from "../../src/icons";

const PARCHMENT = "#e9dcc0";
const INK = "#1c1612";
/** Half of the stroke lies under the glyph. The other half keeps it legible on a light background. */
const STROKE = 24;
/** Some glyphs touch the edge of their 512-unit square, and their outline needs room. */
const VIEW_BOX = [-STROKE / 2, -STROKE / 2, 512 + STROKE, 512 + STROKE].join(" ");

const ICON_PATH = new RegExp(iconPath('([^"]*?)'), "g");

/** The name of every icon of ours whose path appears anywhere in the data. */
export function iconsUsedIn(data: unknown): string[] {
  const names = Array.from(JSON.stringify(data).matchAll(ICON_PATH), ([, name = ""]) => name);
  return [...new Set(names)].sort();
}

export function iconSvg(name: string): string {
  const icon = Object.hasOwn(collection.icons, name) ? collection.icons[name] : undefined;
  if (!icon) throw new Error(`game-icons.net has no icon named "${name}"`);
  // Foundry's canvas cannot size an SVG that lacks a width and a height.
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="${VIEW_BOX}">` +
    `<g stroke="${INK}" stroke-width="${STROKE}" stroke-linejoin="round" paint-order="stroke">` +
    `${icon.body.replaceAll("currentColor", PARCHMENT)}</g></svg>\n`
  );
}

export async function writeIcons(names: readonly string[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const name of names) await writeFile(join(folder, `${name}.svg`), iconSvg(name));
}
