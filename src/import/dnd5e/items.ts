import type { Boon } from "../../rules/boons/vocabulary";
import { itemKey, type Listed } from "../../rules/catalog";
import { isGear, isUsable } from "../../rules/items";
import { type Text, t } from "../../rules/text";
import { Field, isRecord, lookUp } from "../field";
import { ownPicture } from "../pictures";
import { plainText } from "../plain-text";
import { listed, note } from "../report";
import { activitiesOf } from "./activities";
import { armorOf } from "./armor";
import { boonsFrom, copiesByItem, isPassing, nameOf, passiveEffects, wordsFor } from "./effects";
import { featureOf } from "./features";
import { gearOf, subtypeOf } from "./gear";
import { boonsOn, type Job, type Made, newFeature, type Source } from "./job";
import { isRevised } from "./known";
import { keyForUuid } from "./match";
import { classOf, originOf, originsInText } from "./origins";
import { spellOf, spellsCastBy } from "./spells";
import { tellUnused, weaponOf } from "./weapons";

/** Levels come first, as formulas read them, and weapons before their ammunition. */
const ORDER = ["class", "subclass", "race", "background", "weapon"];
const GEAR = ["equipment", "consumable", "tool", "loot", "backpack", "container"];

export function readSources(job: Job): void {
  const entries = job.root.at("items").list;
  const copies = copiesByItem(job.root);
  const names = new Map(entries.map((entry) => [entry.at("_id").value, entry.at("name").value]));
  const nameFor = (id?: string) =>
    id ? new Field(names.get(id)).text || keyForUuid(id).replaceAll("-", " ") : job.creature.name;
  for (const entry of entries) {
    if (!isRecord(entry.value)) {
      entry.reject();
      continue;
    }
    const name = entry.at("name").text || job.say(t("import.unnamed"));
    const root = new Field(entry.value, (complaint) => job.report.add("check", name, complaint));
    const data = root.at("system", "data");
    if (!isRecord(data.value)) data.reject();
    const id = root.at("_id").text;
    const isUsableId = /^[a-z\d]{16}$/i.test(id) && !job.sources.some((source) => source.id === id);
    const description = plainText(data.at("description").inner.text, nameFor);
    job.sources.push({
      id: isUsableId ? id : job.newId(),
      name,
      type: root.at("type").text,
      description,
      root,
      data,
      copies: copies.get(id) ?? [],
      notes: [],
    });
  }
  job.sources.push(...originsInText(job));
}

function convert(job: Job, source: Source): Made {
  const { type } = source;
  if (type === "class") return classOf(job, source);
  if (type === "subclass" || type === "race" || type === "background") return originOf(job, source, type);
  if (type === "spell") return spellOf(job, source);
  if (GEAR.includes(type)) return armorOf(job, source) ?? gearOf(job, source);
  if (type === "weapon")
    return (
      weaponOf(job, source) ??
      (/^(simple|martial)/.test(subtypeOf(source)) && job.creature.kind === "character" ? gearOf : featureOf)(
        job,
        source,
      )
    );
  const [first] = activitiesOf(source);
  const isStrike =
    first?.attack?.spell === false && first.activation.at("type").value === "action" && !first.uses.at("max").yes;
  if (type !== "feat") source.notes.push(note("unknownType", { type }));
  return (job.creature.kind === "npc" && isStrike && weaponOf(job, source)) || featureOf(job, source);
}

/** What our item gives already is not added again. */
function addEffects(job: Job, source: Source, item: Listed): Listed[] {
  const ours = [...boonsOn(item), ...(isUsable(item) ? item.system.power.grants : [])];
  const isInForce = !isGear(item) || (item.system.equipped && item.system.attunement !== "required");
  const found: Boon[] = [];
  for (const effect of passiveEffects(source)) {
    const isOn = !effect.at("disabled").yes && !isPassing(effect);
    const isLaid =
      !isOn && isUsable(item) && item.system.power.target === "self" && item.system.power.activation !== "none";
    if (isOn) found.push(...boonsFrom(job, source.name, effect, isInForce));
    else if (ours.length > 0) continue;
    else if (isLaid) item.system.power.grants.push(...boonsFrom(job, source.name, effect));
    else job.report.add("text", source.name, note("idleEffect", { name: nameOf(effect), changes: wordsFor(effect) }));
  }
  if (isInForce) job.boonsInForce.push(...found);
  const isScore = ({ key }: Boon) => key === "score" || key === "scoreBonus";
  const added = found.filter((boon) => !ours.some((own) => own.key === boon.key || (isScore(own) && isScore(boon))));
  if (added.length > 0) source.notes.push(note("effects"));
  if (!("boons" in item.system)) return added.length > 0 ? [newFeature(job, source.name, { boons: added })] : [];
  // With no effect to add it, a bonus is taken to be in the stored score.
  if (isInForce && !found.some(isScore))
    item.system.boons = item.system.boons.filter(({ key }) => key !== "scoreBonus");
  item.system.boons.push(...added);
  return [];
}

function workingsOf(item: Listed): Text[] {
  if (!isUsable(item)) return [];
  const { power, limit } = item.system;
  const parts = {
    attack: power.attack !== "none" || item.type === "weapon",
    save: power.save !== "none",
    amounts: power.amounts.length > 0,
    conditions: power.effects.some(({ key }) => key === "inflicts"),
    boons: power.grants.length > 0 || boonsOn(item).length > 0,
    uses: limit.max !== "" || limit.pool !== "",
  };
  return Object.entries(parts).flatMap(([key, has]) => (has ? t(`import.part.${key}`) : []));
}

function tell({ report }: Job, source: Source, item: Listed, like: string | undefined): void {
  const { name, notes } = source;
  const workings = workingsOf(item);
  if (like)
    report.add(
      "matched",
      name,
      ...(like === name ? [] : [note("matched", { name: like })]),
      ...notes,
      ...(isRevised(source) && !isGear(item) ? [note("revised")] : []),
    );
  else if (workings.length > 0) report.add("converted", name, note("works", { list: listed(workings) }), ...notes);
  else report.add(isGear(item) || item.type === "class" || notes.length > 0 ? "converted" : "text", name, ...notes);
}

function addItem(job: Job, source: Source): void {
  const { items, like } = convert(job, source);
  const [item] = items;
  Object.assign(item, {
    _id: source.id,
    name: source.name,
    img: ownPicture(source.root.at("img").text, true) ?? item.img,
  });
  item.system.description = source.description || item.system.description;
  const castsItself = like && isUsable(item) && item.system.power.activation !== "none";
  const more = [...addEffects(job, source, item), ...(castsItself ? [] : spellsCastBy(job, source))];
  job.creature.items = [...job.creature.items, ...items, ...more];
  tell(job, source, item, like);
  if (source.type === "weapon") tellUnused(job, source);
}

export function addItems(job: Job): void {
  const rank = ({ type }: Source) => (ORDER.includes(type) ? ORDER.indexOf(type) : ORDER.length);
  for (const source of job.sources.toSorted((a, b) => rank(a) - rank(b))) {
    try {
      addItem(job, source);
    } catch (error) {
      job.creature.items.push(newFeature(job, source.name, { description: source.description }));
      job.report.add("check", source.name, note("failed", { cause: (error as Error).message }));
    }
  }
}

/** Pools and containers name other items, which all exist by now. */
export function linkItems({ creature: { items }, sources, report }: Job, resources: Record<string, string>): void {
  for (const item of items) {
    if (isGear(item) && item.system.container) {
      const holder = items.find(({ _id }) => _id === item.system.container);
      if (holder === item || holder?.type !== "equipment" || holder.system.kind !== "container")
        item.system.container = "";
    }
    if (!isUsable(item) || item.system.limit.pool === "") continue;
    const { limit } = item.system;
    const isNamed = ({ root, data }: Source) =>
      data.at("identifier").value === limit.pool.replace(/^\w+:/, "") ||
      root.at("_stats.compendiumSource", "flags.dnd5e.sourceId").value === limit.pool;
    const id = sources.find(isNamed)?.id ?? lookUp(resources, limit.pool.split(".")[1] ?? "") ?? limit.pool;
    const pool = items.find((other) => other._id === id || itemKey(other) === limit.pool);
    if (!pool) report.add("text", item.name, note("pool", { pool: limit.pool }));
    limit.pool = pool && pool !== item ? itemKey(pool) : "";
  }
}
