import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths";
import { FORMAT_VERSION } from "../../src/rules/format";
import manifest from "../../system.json";

const FOLDER = join(ROOT, "tests", "fixtures");
const worlds = readdirSync(FOLDER)
  .filter((name) => /^world-format-.*\.json$/.test(name))
  .map((name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8")));

const all = (key) => worlds.flatMap((world) => world[key]);
const saved = {
  Actor: all("actors"),
  Item: [...all("items"), ...all("actors").flatMap(({ items }) => items)],
  ChatMessage: all("messages").filter(({ type }) => type !== "base"),
};

test.each(Object.entries(manifest.documentTypes))(
  "every %s type is in a saved world, with its format",
  (name, types) => {
    const versioned = saved[name].filter(({ system }) => system.formatVersion >= 1).map(({ type }) => type);
    expect(Object.keys(types).filter((type) => !versioned.includes(type))).toEqual([]);
  },
);

test("a world of the present format is among them", () => {
  expect(worlds.map(({ settings }) => settings["grit-and-glory.formatVersion"])).toContain(FORMAT_VERSION);
});
