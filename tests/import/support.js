import { catalog } from "../../packs/srd/index.ts";
import { convertExport, readExport } from "../../src/import/index.ts";
import { applyBuild } from "../../src/rules/build.ts";
import { english } from "../rules/support/english.js";

/** `creature` is the actor as the rules read it, and `told` the report's lines under one outcome. */
export function imported(file) {
  const { actor, report } = convertExport(readExport(JSON.stringify(file)), catalog, english);
  const creature = { ...structuredClone(actor), id: actor.name, kind: actor.type, statuses: [] };
  applyBuild(creature);
  const told = (wanted) =>
    (report.sections(english).find(({ outcome }) => outcome === wanted)?.lines ?? []).map(({ subject, how }) =>
      how ? `${subject}: ${how}` : subject,
    );
  const item = (name) => creature.items.findLast((each) => each.name === name)?.system;
  return { actor, report, creature, system: creature.system, item, told };
}
