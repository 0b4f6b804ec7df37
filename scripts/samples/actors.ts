import { catalog } from "../../packs/srd";
import { convertExport, readExport } from "../../src/import";
import { applyBuild } from "../../src/rules/build";
import { ABILITIES, keyed } from "../../src/rules/vocabulary";
import { mismatches } from "./mismatches";

/** Ability scores are as stored, and the rest as prepared. */
export function actorFaults(text: string, expected: Record<string, unknown>): string[] {
  const { name, type: kind, system, items } = convertExport(readExport(text), catalog, JSON.stringify).actor;
  const abilities = keyed(ABILITIES, (key) => system.abilities[key].value);
  applyBuild({ id: name, name, kind, system, items, statuses: [], inCombat: false, hidden: false });
  const found = {
    name,
    kind,
    abilities,
    maxHp: system.attributes.hp.max,
    level: system.details.level,
    cr: system.details.cr,
  };
  const lost = Object.values<{ name?: string }>(JSON.parse(text).items ?? []).filter(
    (each) => !items.some((item) => item.name === each.name?.trim()),
  );
  return [...mismatches(found, expected), ...lost.map((item) => `${item.name} was lost`)];
}
