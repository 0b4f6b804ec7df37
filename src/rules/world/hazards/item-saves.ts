import * as v from "valibot";
import type { Creature } from "../../creature";
import { defineAction, reference, references, wholeNumber } from "../../engine/action";
import type { Play } from "../../engine/play";
import { sizeOf } from "../../inventory/bulk";
import { findProperty, type GearItem, isGear, isMagic } from "../../items";
import { breakWeapon, isRuined, levelsOf } from "../../modules/degradation/levels";
import { requireRule } from "../../require-rule";
import { explained, type Part, Refusal, t } from "../../text";
import { UPKEEPS } from "../../vocabulary";
import { rowFor } from "../table";
import { itemSaves } from "./rules";

export const MAX_ITEM_MODIFIER = 6;

/** `levels` are a weapon's, of degradation. */
const FATES = [
  { from: 1, id: "destroyed", upkeep: "broken", levels: 0 },
  { from: 2, id: "severe", upkeep: "wornForGood", levels: 2 },
  { from: 4, id: "light", upkeep: "wornOut", levels: 1 },
  { from: 6, id: "unharmed", upkeep: "sound", levels: 0 },
] as const;

export function canBeHarmed({ items }: Creature): GearItem[] {
  return items.filter(isGear).filter((item) => {
    if (item.type === "weapon")
      return !["natural", "spell"].includes(item.system.category) && !isRuined(item.system) && item.system.quantity > 0;
    return item.system.quantity > 0 && !(item.type === "armor" && item.system.upkeep === "broken");
  });
}

function wasDamaged(item: GearItem): boolean {
  if (item.type === "weapon") return item.system.degradation > 0;
  return item.type === "armor" && (item.system.upkeep !== "sound" || item.system.sundered || item.system.wear > 0);
}

export function itemSaveParts(item: GearItem): Part[] {
  const { system } = item;
  const traits: [string, boolean, number][] = [
    ["magical", isMagic(item), 3],
    ["robust", sizeOf(item) === "medium" || sizeOf(item) === "large", 1],
    ["packed", system.container !== "", 1],
    ["fragile", sizeOf(item) === "tiny" || findProperty(system, "fragile") !== undefined, -1],
    ["damaged", wasDamaged(item), -1],
  ];
  return traits.flatMap(([id, applies, value]) => (applies ? { label: t(`itemSave.${id}`), value } : []));
}

function harm(play: Play, owner: Creature, item: GearItem, { id, upkeep, levels }: (typeof FATES)[number]): void {
  if (item.type === "armor") {
    if (UPKEEPS.indexOf(upkeep) > UPKEEPS.indexOf(item.system.upkeep))
      play.patchItem(owner, item._id, { upkeep }, "damage");
  } else if (item.type !== "weapon") {
    if (id === "destroyed") play.addToItem(owner, item._id, "quantity", -1, "broke");
  } else if (id === "destroyed")
    breakWeapon(play, owner, { item: item._id, name: item.name, flung: false }, t("step.saveItems"));
  else {
    // Damage stops short of breaking it.
    const { degradation } = item.system;
    const after = Math.min(degradation + levels, levelsOf(item.system).length - 2);
    play.addToItem(owner, item._id, "degradation", after - degradation, "damage");
    if (id === "severe") play.patchItem(owner, item._id, { permanent: after }, "damage");
  }
}

export const saveItems = defineAction({
  kind: "saveItems",
  askedBy: "gm",
  icon: "susceptible",
  schema: v.object({
    actor: reference,
    items: references,
    /** For the material, and for how fierce the harm is. */
    modifier: v.optional(wholeNumber(-MAX_ITEM_MODIFIER, MAX_ITEM_MODIFIER), 0),
  }),
  title: () => t("step.saveItems"),
  run(play, { actor, items, modifier }) {
    requireRule(play.rules, itemSaves);
    const owner = play.creature(actor);
    const exposed = canBeHarmed(owner).filter(({ _id }) => items.includes(_id));
    if (exposed.length === 0 || exposed.length < items.length) throw new Refusal("noItemsToSave", { name: owner.name });
    for (const item of exposed) {
      const label = item.name;
      const value = play.rollTotal({ key: item._id, actor, label, count: 1, faces: 6 });
      const given = { label: t("field.itemSaveModifier"), value: modifier };
      const sum = { label, ...explained([{ label: "d6", value }, ...itemSaveParts(item), given]) };
      const fate = rowFor(FATES, sum.total);
      const tone = fate.id === "unharmed" ? "good" : "bad";
      play.log?.say(owner, t(`itemSave.${fate.id}`, { item: label }), tone, { total: sum.total, sum });
      harm(play, owner, item, fate);
    }
  },
});
