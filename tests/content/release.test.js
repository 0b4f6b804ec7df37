import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { DIST, ROOT } from "../../scripts/paths";
import { linkSystem } from "../../scripts/release/link";
import { zipSystem } from "../../scripts/release/zip";
import { scratch } from "./scratch";

const LINK = "foundry/Data/systems/grit-and-glory";

describe("npm run link", () => {
  test.each(["foundry", "foundry/Data"])("accepts %s", (folder) => {
    const root = scratch({ "dist/system.json": "{}", "foundry/Data/": "" });
    expect(linkSystem(join(root, "dist"), join(root, folder))).toBe(join(root, LINK));
    expect(readFileSync(join(root, LINK, "system.json"), "utf8")).toBe("{}");
  });

  test.each(["old", "gone"])("replaces a link to a folder that is %s, and deletes no files", (earlier) => {
    const root = scratch({ "dist/": "", "old/system.json": "{}", "foundry/Data/": "" });
    linkSystem(join(root, earlier), join(root, "foundry"));
    linkSystem(join(root, "dist"), join(root, "foundry"));
    expect(realpathSync(join(root, LINK))).toBe(join(root, "dist"));
    expect(readdirSync(join(root, "old"))).toEqual(["system.json"]);
  });

  test("leaves an installed copy alone", () => {
    const root = scratch({ "dist/": "", [`${LINK}/system.json`]: "installed" });
    expect(() => linkSystem(join(root, "dist"), join(root, "foundry"))).toThrow("is not a link");
    expect(readFileSync(join(root, LINK, "system.json"), "utf8")).toBe("installed");
  });

  test.each([
    ["missing", "There is no folder"],
    ["notes.txt", "There is no folder"],
    ["photos", "not a Foundry data folder"],
  ])("refuses %s and creates nothing", (folder, message) => {
    const root = scratch({ "notes.txt": "", "photos/": "" });
    expect(() => linkSystem(DIST, join(root, folder))).toThrow(message);
    expect(readdirSync(root, { recursive: true }).sort()).toEqual(["notes.txt", "photos"]);
  });

  function run(caller, ...args) {
    const options = { cwd: ROOT, env: { ...process.env, INIT_CWD: caller }, encoding: "utf8" };
    return spawnSync(process.execPath, ["--import", "tsx", "scripts/link.ts", ...args], options);
  }

  test("reads a relative path from where npm was called", () => {
    const root = scratch({ "foundry/Data/": "" });
    expect(run(root, "foundry").status).toBe(0);
    expect(resolve(readlinkSync(join(root, LINK)))).toBe(DIST);
  });

  test("explains itself when given no folder", () => {
    expect(run(scratch())).toMatchObject({ status: 1, stderr: expect.stringContaining("Usage: npm run link") });
  });
});

test("the zip has the manifest at its root, and no database locks or logs", () => {
  const shipped = { "system.json": "{}", "lang/en.json": "", "packs/armor/000003.log": "", "packs/armor/CURRENT": "" };
  const files = unzipSync(zipSystem(scratch({ ...shipped, "packs/armor/LOCK": "", "packs/armor/LOG": "" }), "{}"));
  expect(Object.keys(files).sort()).toEqual(Object.keys(shipped).sort());
  expect(strFromU8(files["system.json"])).toBe("{}");
});
