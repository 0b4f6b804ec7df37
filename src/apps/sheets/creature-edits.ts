import { activeRules } from "../../active-rules";
import { type CreatureActor, viewOf } from "../../referee/actors";
import { knowsWeapon } from "../../rules/advancement/proficiency";
import { hasFreeHand, isHeldInHand } from "../../rules/core/hands";
import { wornArmor } from "../../rules/core/worn-armor";
import type { AnyItem } from "../../rules/items";
import { t } from "../../rules/text";
import { notify, orNotice } from "../../words";
import { bringSpenders } from "../inventory/arranging";
import { copyOf } from "./copy";
import { type Control, readControl } from "./editing";
import { saveHitPoints } from "./hit-points";
import { listedLast } from "./sorting";
import { SHEET_PARTS } from "./tabs/index";

export async function saveField(
  actor: CreatureActor,
  item: Item.Implementation | undefined,
  control: Control,
): Promise<unknown> {
  const path = control.dataset.path ?? control.name;
  if (item) return item.update({ [path]: readControl(item, path, control) });
  if (path.startsWith("add.")) return (await import("./add-training")).addTraining(actor, path, control.value);
  if (path === "system.attributes.hp.value") return saveHitPoints(actor, control);
  const value = readControl(actor, path, control);
  const { hp } = actor.system.attributes;
  // Someone unhurt stays unhurt when the maximum changes, and nobody is left above it.
  const left = Math.max(1, Number(value) + hp.max - actor.system._source.attributes.hp.max);
  const follows = path === "system.attributes.hp.max" && (hp.value === hp.max || hp.value > left);
  return actor.update(follows ? { system: { attributes: { hp: { value: left, max: value } } } } : { [path]: value });
}

/** A dropped weapon is wielded where a hand is free, and dropped armor is worn where its layer is. */
export async function takeDrop(
  actor: CreatureActor,
  item: Item.Implementation,
  leaveToFoundry: () => Promise<Item.Implementation | null>,
): Promise<Item.Implementation | null> {
  for (const { drop } of item.actor === actor ? [] : SHEET_PARTS) {
    const taken = drop?.(actor, item);
    if (taken) return orNotice(() => taken).then(() => null);
  }
  if (!actor.isOwner || item.actor === actor) return leaveToFoundry();
  const copy = copyOf(item);
  const data = copy as unknown as AnyItem;
  if (data.type === "weapon") data.system.equipped = !isHeldInHand(data) || hasFreeHand(viewOf(actor), activeRules());
  if (data.type === "weapon" && actor.system.traits.weaponProf.length > 0)
    data.system.proficient = knowsWeapon(viewOf(actor), data.system);
  if (data.type === "armor") data.system.equipped = !wornArmor(viewOf(actor))[data.system.slot];
  if (
    data.type === "subskill" &&
    activeRules().active.has("subskills") &&
    actor.system.skills[data.system.skill].value === 0
  ) {
    notify(t("sheet.untrained", { subskill: data.name, skill: t(`skill.${data.system.skill}`) }), "info");
  }
  const [created] = await actor.createEmbeddedDocuments("Item", listedLast(actor, [data]));
  await bringSpenders(actor, data);
  return actor.items.get(created?.id ?? "") ?? null;
}
