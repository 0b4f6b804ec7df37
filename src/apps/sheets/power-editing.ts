import { loadCatalog } from "../../foundry/catalog";
import { itemView, viewOf } from "../../referee/actors";
import { BOON_KEYS, BOONS, type BoonKey } from "../../rules/boons/vocabulary";
import { itemKey, keyOf } from "../../rules/catalog";
import { MAX_AMOUNT } from "../../rules/engine/action";
import {
  checkAmount,
  checkBoonValue,
  checkCircumstances,
  checkEffectValue,
  checkScores,
  checkUses,
  itemsNamedIn,
} from "../../rules/powers/check-values";
import { POWER_EFFECT_KEYS, POWER_EFFECTS, type PowerEffectKey } from "../../rules/powers/data";
import { requireRoomToPrepare } from "../../rules/powers/preparing";
import { Refusal } from "../../rules/text";
import { isOneOf } from "../../rules/vocabulary";
import { readNumber } from "../form";
import { type Control, labelOf } from "./editing";
import { unitOf } from "./power-fields";

type Item = Item.Implementation;
type Row = Record<string, unknown>;
type Changes = Record<string, unknown>;

const CELL = /^(system\.(?:power\.(?:amounts|effects|grants)|boons|contents))\.(\d+)\.(\w+)(?:\.(\d+))?$/;
const LONGEST_COUNT = 1000;

const keysIn = (text: string) => [...new Set(text.split(",").map(keyOf).filter(Boolean))];
const checked = (check: (text: string) => void) => (text: string) => {
  check(text);
  return text;
};

const READERS: Record<string, (text: string) => unknown> = {
  "system.lists": keysIn,
  "system.requires.items": keysIn,
  "system.class": keyOf,
  "system.limit.pool": keyOf,
  "system.limit.max": checked(checkUses),
  "system.limit.regains": checked(checkAmount),
  "system.requires.scores": checked(checkScores),
};

const rowsAt = (item: Item, path: string) => foundry.utils.getProperty(item._source, path) as Row[];

/** The compendia are opened only for a word that could be nothing but an item's key. */
async function readCircumstances(item: Item, when: string): Promise<string> {
  if (itemsNamedIn(when).length === 0) return when;
  const catalog = await loadCatalog(["weapon", "spell"]);
  const owned = (item.actor?.items.contents ?? [item]).map(itemView);
  checkCircumstances(when, [...owned, ...catalog.all("weapon"), ...catalog.all("spell")].map(itemKey));
  return when;
}

async function readCell(item: Item, path: string, row: Row, cell: string, place: number, control: Control) {
  const value = control.value.trim();
  switch (cell) {
    case "types":
      return { types: [...new Set((row.types as string[]).toSpliced(place, 1, value).filter(Boolean))] };
    case "key":
      return { key: keyOf(value) };
    case "quantity":
      return { quantity: readNumber(value, labelOf(control), { min: 1, max: MAX_AMOUNT }) };
    case "also":
      return { when: `${row.when} ${value}`.trim() };
    case "when":
      return { when: "formula" in row ? value : await readCircumstances(item, value) };
    case "value":
      if (path.endsWith("effects")) checkEffectValue({ key: row.key as PowerEffectKey, value });
      else checkBoonValue({ key: row.key as BoonKey, value }, path.endsWith("grants"));
      return { value };
    default:
      if (cell === "formula" && value === "")
        throw new Refusal("craft.noValue", { name: labelOf(control), example: "1d6" });
      checkAmount(value);
      return { [cell]: value };
  }
}

function readDuration(item: Item, control: Control): Changes {
  const seconds = Number(foundry.utils.getProperty(item._source, "system.power.seconds"));
  const unit = unitOf(seconds);
  const lasts =
    control.name === "lasts.unit"
      ? Math.min(seconds / unit || 1, LONGEST_COUNT) * Number(control.value)
      : readNumber(control.value, labelOf(control), { min: 0, max: LONGEST_COUNT }) * unit;
  return { "system.power.seconds": lasts, ...(lasts === 0 && { "system.power.concentration": false }) };
}

/** A row starts with an example that works. */
export function withRow(item: Item, path: string, key = ""): Changes {
  const rows = rowsAt(item, path);
  if (path.endsWith("amounts"))
    return { [path]: [...rows, { formula: "1d6", types: ["fire"], scaling: "", when: "always" }] };
  if (path.endsWith("contents")) return { [path]: [...rows, { key: "", quantity: 1 }] };
  if (path.endsWith("effects"))
    return isOneOf(POWER_EFFECT_KEYS, key) ? { [path]: [...rows, { key, value: POWER_EFFECTS[key] }] } : {};
  return isOneOf(BOON_KEYS, key) ? { [path]: [...rows, { key, value: BOONS[key][1], when: "" }] } : {};
}

export const withoutRow = (item: Item, path: string, index: number): Changes => ({
  [path]: rowsAt(item, path).toSpliced(index, 1),
});

/** What a control of a power, a limit or a list changes. Undefined for one that is stored as it stands. */
export async function readPowerControl(item: Item, control: Control): Promise<Changes | undefined> {
  const { name, value, dataset } = control;
  if (dataset.list) return withRow(item, dataset.list, value);
  const view = itemView(item);
  if (name === "system.preparation" && value === "prepared" && view.type === "spell" && item.actor)
    requireRoomToPrepare(viewOf(item.actor), view);
  if (name.startsWith("lasts.")) return readDuration(item, control);
  const [, path, index, cell, place] = CELL.exec(name) ?? [];
  if (!path || !cell) {
    const read = "power" in item.system ? READERS[name] : undefined;
    return read && { [name]: read(value.trim()) };
  }
  const row = rowsAt(item, path)[Number(index)];
  if (!row) throw new Refusal("missingEntry");
  const edited = { ...row, ...(await readCell(item, path, row, cell, Number(place), control)) };
  return { [path]: rowsAt(item, path).with(Number(index), edited) };
}
