import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "../../scripts/paths.ts";

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

export const DOCS = readdirSync(join(ROOT, "docs"), { recursive: true })
  .map((name) => posix.join("docs", name.replaceAll("\\", "/")))
  .filter((path) => posix.extname(path));

const FENCED = /^ *```(\w*)\n([\s\S]*?)^ *```$/gm;

export const codeBlocks = (text, language) =>
  [...text.matchAll(FENCED)].filter((block) => block[1] === language).map((block) => block[2]);

/** As GitHub names them. A repeated heading gains a number. */
export function anchorsIn(text) {
  const slugs = [...text.replace(FENCED, "").matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

/** The relative links and images of the page at `from`, with paths from the project's root. */
export function linksIn(from, text) {
  const prose = text.replace(FENCED, "").replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/\]\((?![a-z]+:)([^)#\s]*)(?:#([^)\s]*))?\)/g)].map(([, path, anchor]) => ({
    path: path ? posix.join(posix.dirname(from), path) : from,
    anchor,
  }));
}
