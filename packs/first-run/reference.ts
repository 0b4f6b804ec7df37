import { escapeUTF8 } from "entities";
import { GG } from "../../scripts/english";
import { TERMS, type Term } from "../../src/rules/reference";
import { PRESETS } from "../../src/rules/registry";
import type { JournalPack } from "../documents";
import { EXPLANATIONS } from "./explanations";
import { journalOf } from "./journal";

function lookUp(key: string): unknown {
  return key.split(".").reduce<unknown>((tree, part) => (tree as Record<string, unknown>)?.[part], GG);
}

function word(key: string): string {
  const found = lookUp(key);
  if (typeof found !== "string") throw new Error(`The rules reference needs the wording of ${key}`);
  return escapeUTF8(found);
}

type Entry = [heading: string, html: string];

const page = (entries: Entry[]) => entries.map(([heading, html]) => `<h3>${heading}</h3><p>${html}</p>`).join("");
const sorted = (entries: Entry[]) => entries.sort(([a], [b]) => a.localeCompare(b));

/** A term without an explanation of its own is a condition, and reads as it does on a sheet. */
function explained(terms: Record<string, Term>): Entry[] {
  return Object.entries(terms).map(([id, { name }]) => [
    word(name),
    (EXPLANATIONS[id] ?? `{mark.${id}}`).replace(/\{([\w.-]+)\}/g, (_, key) => word(key)),
  ]);
}

const properties = Object.keys(lookUp("propertyHint") as object).map(
  (key): Entry => [word(`property.${key}`), word(`propertyHint.${key}`)],
);
const presets = Object.keys(PRESETS).map((id): Entry => [word(`preset.${id}.name`), word(`preset.${id}.hint`)]);

const ABOUT = `<p>These pages give the <strong>${word("preset.standard.name")}</strong> rules in short. The system applies them
for you. The other presets change some of them, and a card's <strong>${word("card.working")}</strong> always shows what
was used at your table.</p>`;

const journal = journalOf("reference", "Rules Reference", {
  presets: ["Which rules?", ABOUT + page(presets)],
  blows: ["Blows and armor", page(explained(TERMS.blows))],
  wounds: ["Wounds", page(explained(TERMS.wounds))],
  injuries: ["Injuries", page(explained(TERMS.injuries))],
  dying: ["Dying and exhaustion", page(explained(TERMS.dying))],
  conditions: ["Conditions", page(sorted(explained(TERMS.conditions)))],
  properties: ["Properties of arms", page(sorted(properties))],
});

export const reference: JournalPack = {
  name: "reference",
  label: journal.name,
  type: "JournalEntry",
  documents: [journal],
  folders: [],
};
