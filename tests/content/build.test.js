import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { PACKS } from "../../packs";
import { ACTOR_PACKS } from "../../packs/actors";
import { FIRST_RUN_PACKS } from "../../packs/first-run";
import { ALL_PACKS } from "../../packs/srd";
import { iconSvg, iconsUsedIn } from "../../scripts/steps/icons";
import { compilePacks } from "../../scripts/steps/packs";
import { ICONS, iconPath, ROLL_ICONS } from "../../src/icons";
import manifest from "../../system.json";
import { scratch } from "./scratch";

test("the manifest declares each pack, open to players unless it holds actors", () => {
  const packs = [...ALL_PACKS, ...ACTOR_PACKS, ...FIRST_RUN_PACKS];
  const [open, closed] = [{ PLAYER: "OBSERVER" }, { PLAYER: "NONE", TRUSTED: "NONE" }];
  expect(manifest.packs).toEqual(
    packs.map(({ name, label, type }) => ({
      name,
      label,
      type,
      path: `packs/${name}`,
      system: manifest.id,
      ownership: { ...(["Actor", "Adventure"].includes(type) ? closed : open), ASSISTANT: "OWNER" },
    })),
  );
  expect(manifest.packFolders.flatMap((folder) => folder.packs).sort()).toEqual(packs.map(({ name }) => name).sort());
});

test.each(PACKS)("the compiled $name pack gives back every document and folder", async (pack) => {
  const root = scratch();
  await compilePacks([pack], join(root, "staged"), join(root, "packs"));
  await extractPack(join(root, "packs", pack.name), join(root, "out"));
  const found = readdirSync(join(root, "out")).map((file) => JSON.parse(readFileSync(join(root, "out", file), "utf8")));
  const byId = (a, b) => a._id.localeCompare(b._id);
  expect(found.sort(byId)).toMatchObject([...pack.folders, ...pack.documents].sort(byId));
});

test("icons are found wherever data names them, and Foundry's own are left alone", () => {
  const actor = { img: iconPath("cowled"), token: { src: "icons/svg/skull.svg" }, items: [{ img: iconPath("bo") }] };
  expect(iconsUsedIn([actor, actor])).toEqual(["bo", "cowled"]);
});

test("every icon in use has a size and a color of its own", () => {
  for (const name of [...iconsUsedIn(PACKS), ...Object.values(ICONS), ...Object.values(ROLL_ICONS)]) {
    expect(iconSvg(name)).toMatch(/width="512" height="512".*fill="#e9dcc0"/);
  }
});

test("a mistyped icon stops the build", () => {
  expect(() => iconSvg("braodsword")).toThrow('"braodsword"');
});

test("each compiled document, embedded ones too, names the oldest Foundry that the manifest allows", async () => {
  const root = scratch();
  const tables = PACKS.find(({ type }) => type === "RollTable");
  await compilePacks([tables], join(root, "staged"), join(root, "packs"));
  await extractPack(join(root, "packs", tables.name), join(root, "out"));
  const found = readdirSync(join(root, "out")).map((file) => JSON.parse(readFileSync(join(root, "out", file), "utf8")));
  const versions = found.flatMap((each) => [each, ...(each.results ?? [])]).map(({ _stats }) => _stats.coreVersion);
  expect(new Set(versions)).toEqual(new Set([manifest.compatibility.minimum]));
});

// An import gives every field, so the defaults for a new actor do not reach these.
test("a compendium's creature shows its bar to its owner", () => {
  const creatures = ACTOR_PACKS.flatMap(({ documents }) => documents).filter(({ type }) => type === "npc");
  expect(new Set(creatures.map(({ prototypeToken }) => prototypeToken.displayBars))).toEqual(new Set([40]));
});
