/** What passes on the practice table and would fail in Foundry, as far as the text of the code shows it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DIST, ROOT } from "../../scripts/paths";

function textsIn(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
}

const matches = (files, pattern) =>
  files.flatMap(({ name, text }) => [...text.matchAll(pattern)].map(([found]) => `${name}: ${found}`));

const source = textsIn(join(ROOT, "src"), ".ts");
const templates = textsIn(join(ROOT, "templates"), ".hbs");

test("no window relies on the main window's classes or document, as generation 14 can detach it", () => {
  const mainWindow = /instanceof (\w*Element|\w*Event|Node)\b|(?<![.\w])document\.(querySel|getElement|activeElement)/g;
  expect(matches(source, mainWindow)).toEqual([]);
});

test("every Font Awesome icon that is named in full exists", () => {
  const styles = readFileSync(join(ROOT, "node_modules/@fortawesome/fontawesome-free/css/all.css"), "utf8");
  const known = new Set(styles.match(/\bfa-[a-z0-9-]+/g));
  const used = matches([...source, ...templates], /\bfa-[a-z0-9-]*[a-z0-9](?![\w{$-])/g);
  expect(used.length).toBeGreaterThan(100);
  expect(used.filter((found) => !known.has(found.split(" ")[1]))).toEqual([]);
});

test("the build finds its scripts and fonts by relative addresses, as under a route prefix it must", () => {
  const built = [...textsIn(DIST, ".js"), ...textsIn(DIST, ".css")];
  expect(matches(built, /import\(["`]\.\//g).length).toBeGreaterThan(10);
  expect(matches(built, /(?:(?:\bimport\(?|\bfrom|new URL\()\s*["'`]|\burl\(["']?)\/\w+/g)).toEqual([]);
  expect(matches(built, /\.\.\/grit-and-glory\.js/g)).toEqual([]);
});
