import { iconPath } from "../../../icons";
import type { ActorSource } from "../../../rules/actor-source";
import { blankCreatureData } from "../../../rules/blank";
import type { Catalog } from "../../../rules/catalog";
import { t, written } from "../../../rules/text";
import { SQUARES } from "../../../rules/vocabulary";
import { Report } from "../../report";
import { type Entry, type FieldKey, labelOf, type StatBlock } from "../block";
import { attackIn } from "./attack";
import { setDefenses } from "./defenses";
import { featuresOf, LEGENDARY_POOL } from "./features";
import { setFigures } from "./figures";
import { iconFor, TYPE_ICONS } from "./icons";
import { feature, type Job, type Made, note, topic } from "./job";
import { limitIn, limitOf } from "./limit";
import { weaponsOf } from "./weapons";

/** These lines say more than an actor has fields for. */
const NOTED: FieldKey[] = ["ac", "hp", "speed", "dv", "dr", "di", "ci", "gear", "senses"];
const LONGEST_QUOTE = 300;

const quoted = (words: string) => (words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words);

function add({ creature, report }: Job, { name }: Entry, { items, read, left }: Made): void {
  creature.items.push(...items);
  if (read.length === 0) report.add("text", name);
  else if (left.length === 0) report.add("converted", name, ...read);
  else report.add("check", name, ...read, note("left", { words: quoted(left.join("; ")) }));
}

function addLegendaryPool({ block, creature, report }: Job): void {
  if (!block.entries.some(({ section }) => section === "legendary")) return;
  const words = block.legendary
    .toLowerCase()
    .replace("three", "3")
    .replace("two", "2")
    .replace(/take one/, "take 1");
  const [, printed] = /(?:take |uses: |^\()([1-9])\b/.exec(words) ?? [];
  const limit = limitOf({ max: printed ?? "3", per: "turn" });
  const pool = feature(written(t("import.resource.legact")), {
    key: LEGENDARY_POOL,
    description: block.legendary,
    limit,
  });
  creature.items.push({ ...pool, img: iconFor(LEGENDARY_POOL) });
  report.add(printed ? "converted" : "check", pool.name, note(printed ? "legendary" : "missing", { value: limit.max }));
}

/** Weapons come first, since the other entries name them. */
function addEntries(job: Job): void {
  const others = job.block.entries.filter((entry) => {
    const isPlain = (entry.section === "action" || entry.section === "trait") && !limitIn(entry.name);
    const attack = isPlain && attackIn(entry.text);
    if (attack) add(job, entry, weaponsOf(job, entry, attack));
    return !attack;
  });
  for (const entry of others) add(job, entry, featuresOf(job, entry));
  addLegendaryPool(job);
}

function notesOf({ kind, fields, rest }: StatBlock): string {
  const lines = NOTED.flatMap((key) => (fields[key] ? `${labelOf(key)}: ${fields[key]}` : []));
  return [[kind, ...lines].join("\n"), ...rest].join("\n\n").trim();
}

/** The NPC, and what became of each part of its stat block. Its items' ids are their places in its list. */
export function convertStatBlock(block: StatBlock, catalog: Catalog): { actor: ActorSource; report: Report } {
  const report = new Report();
  const name = block.name || written(t("statBlockName.unnamed"));
  const system = blankCreatureData();
  const creature: Job["creature"] = {
    id: "",
    name,
    kind: "npc",
    system,
    items: [],
    statuses: [],
    inCombat: false,
    hidden: false,
  };
  if (!block.name) report.add("check", topic("name"), note("missing", { value: name }));
  if (block.next !== undefined) report.add("check", block.next || topic("name"), note("second"));
  for (const step of [setFigures, setDefenses, addEntries]) step({ block, catalog, report, creature });
  for (const words of block.rest) report.add("text", topic("notes"), quoted(words));
  system.details.notes = notesOf(block);

  const items = creature.items.map(({ img, ...item }, index) => ({
    ...item,
    ...(img && { img }),
    _id: `statBlock${String(index).padStart(7, "0")}`,
  }));
  const img = iconPath(TYPE_ICONS[system.details.type.value]);
  const side = SQUARES[system.traits.size];
  const prototypeToken = { name, width: side, height: side, texture: { src: img } };
  return { actor: { name, type: "npc", img, system, items, prototypeToken }, report };
}
