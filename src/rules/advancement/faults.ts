import { type Catalog, itemKey, keyOf } from "../catalog";
import { CURRENCIES } from "../inventory/data";
import { type Text, t } from "../text";
import { isOneOf } from "../vocabulary";
import type { ClassData, Grant } from "./data";
import { gearFor, parseLine, plainWeapons } from "./equipment";
import { spellEntry } from "./grants";
import type { Source } from "./interview";
import { parseScores } from "./scores";
import { isTrainable, TRAINING_KINDS } from "./training";

const fault = (key: string, values?: Record<string, Text>) => t(`builder.fault.${key}`, values);

const LADDER = /^\s*(\d+\s*:\s*)?\d{1,2}\s*(;\s*\d+\s*:\s*\d{1,2}\s*)*$/;
const LISTING = ["feature", "spell", "innate", "list", "ability", ...TRAINING_KINDS];

function isKnown(catalog: Catalog, kind: Grant["kind"], entry: string): boolean {
  if (kind === "weapon") return plainWeapons(catalog, entry).length > 0;
  if (isOneOf(TRAINING_KINDS, kind)) return isTrainable(kind, entry);
  if (kind === "ability") return Boolean(parseScores(entry));
  if (kind === "feature" || kind === "subclass") return Boolean(catalog.find(kind, entry));
  return kind === "improvement" || Boolean(catalog.find("spell", spellEntry(entry).key));
}

function grantFaults(catalog: Catalog, { level, kind, choose, from }: Grant): Text[] {
  const about = { level, kind: t(`builder.kind.${kind}`) };
  return [
    ...from.filter((entry) => !isKnown(catalog, kind, entry)).map((entry) => fault("unknown", { ...about, entry })),
    ...(from.length === 0 && choose === 0 && LISTING.includes(kind) ? [fault("empty", about)] : []),
    ...(from.length > 0 && choose > from.length ? [fault("tooFew", { ...about, choose, count: from.length })] : []),
  ];
}

function classFaults(catalog: Catalog, key: string, { multiclass, casting, grants }: ClassData): Text[] {
  const list = casting.list || key;
  const hasSpells =
    casting.progression === "none" ||
    grants.some(({ kind }) => kind === "list") ||
    catalog.all("spell").some(({ system }) => system.lists.includes(list));
  return [
    ...(parseScores(multiclass) ? [] : [fault("scores", { typed: multiclass })]),
    ...[casting.cantrips, casting.known]
      .filter((typed) => typed && !LADDER.test(typed))
      .map((typed) => fault("ladder", { typed })),
    ...(hasSpells ? [] : [fault("noSpells", { list })]),
  ];
}

/** What the builder could not follow in a class, a subclass, a race or a background. */
export function faultsIn(item: Source, catalog: Catalog): Text[] {
  const strange = item.system.equipment
    .flatMap((line) => parseLine(line).flat())
    .filter((entry) => !isOneOf(CURRENCIES, entry.what) && gearFor(catalog, entry).length === 0);
  const isOrphan = item.type === "subclass" && !catalog.find("class", keyOf(item.system.class));
  return [
    ...(item.type === "class" ? classFaults(catalog, itemKey(item), item.system) : []),
    ...(isOrphan ? [fault("noClass")] : []),
    ...item.system.grants.flatMap((grant) => grantFaults(catalog, grant)),
    ...strange.map(({ what }) => fault("gear", { entry: what })),
  ];
}
