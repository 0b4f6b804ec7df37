/** Builds the sample system into a temporary folder, and describes a small world for it. */
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { userId } from "../../host/users.ts";

export const id = (word) => word.padEnd(16, "0");

const result = (name, range) => ({ _id: id(name), _key: `!tables.results!${id("luck")}.${id(name)}`, name, range });
const PACKS = {
  gear: { _id: id("lamp"), _key: `!items!${id("lamp")}`, name: "Lamp", type: "gear", system: { quantity: 3 } },
  tables: {
    _id: id("luck"),
    _key: `!tables!${id("luck")}`,
    name: "Luck",
    formula: "1d6",
    results: [result("bad", [1, 3]), result("good", [4, 6])],
  },
};

export async function buildSample() {
  const root = await mkdtemp(join(tmpdir(), "sample-system-"));
  const dist = join(root, "dist");
  await cp(new URL("sample-system", import.meta.url), dist, { recursive: true });
  for (const [name, source] of Object.entries(PACKS)) {
    await mkdir(join(root, name));
    await writeFile(join(root, name, "entry.json"), JSON.stringify(source));
    await compilePack(join(root, name), join(dist, "packs", name));
  }
  await writeFile(join(root, "camp.json"), JSON.stringify(camp()));
  return { dist, worlds: root, remove: () => rm(root, { recursive: true }) };
}

/** Ada, whom player1 owns, and two unlinked bandits. */
export const camp = () => ({
  actors: [
    { _id: id("ada"), name: "Ada", type: "hero", ownership: { [userId("player1")]: 3 } },
    { _id: id("bandit"), name: "Bandit", type: "hero", items: [{ _id: id("rope"), name: "Rope", type: "gear" }] },
  ],
  scenes: [
    {
      _id: id("camp"),
      name: "Camp",
      active: true,
      tokens: [
        { _id: id("adaToken"), name: "Ada", actorId: id("ada"), actorLink: true, disposition: 1 },
        { _id: id("first"), name: "First", actorId: id("bandit") },
        { _id: id("second"), name: "Second", actorId: id("bandit") },
      ],
    },
  ],
});
