import { takeDamage } from "../../core/damage";
import { letGoWith } from "../../core/holds";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { ItemOf, WeaponData } from "../../items";
import { type Text, t } from "../../text";

const MELEE_LEVELS = ["sound", "dulled", "chipped", "cracked", "splintered", "broken"] as const;
const RANGED_LEVELS = ["sound", "stringFray", "stringSnap", "frameDamage", "broken"] as const;
export type Level = (typeof MELEE_LEVELS | typeof RANGED_LEVELS)[number];

/** What shoots something has a string and a frame. What is itself thrown dulls like a blade. */
export function levelsOf({ ranged, ammunition }: WeaponData): readonly Level[] {
  return ranged && ammunition !== "none" ? RANGED_LEVELS : MELEE_LEVELS;
}

export function levelOf(weapon: WeaponData): Level {
  return levelsOf(weapon)[weapon.degradation] ?? "broken";
}

export const isRuined = (weapon: WeaponData): boolean => levelOf(weapon) === "broken";

/** Levels stack, so a cracked blade is dulled and chipped too. */
export function hasLevel(weapon: WeaponData, level: Level): boolean {
  const index = levelsOf(weapon).indexOf(level);
  return index > 0 && weapon.degradation >= index;
}

export function findWeapon({ items }: Creature, id: string): ItemOf<"weapon"> | undefined {
  return items.find((item): item is ItemOf<"weapon"> => item._id === id && item.type === "weapon");
}

/** A weapon that breaks in the hand lets go of what it held, and a splintered one cuts its wielder. */
function comeApart(play: Play, owner: Creature, id: string, name: string, was: Level): void {
  letGoWith(play, owner, id);
  if (was !== "splintered") return;
  const label = t("degradation.splintered");
  const value = play.rollTotal({ key: `splinters${id}`, actor: owner.id, label, count: 1, faces: 4 });
  play.next(
    takeDamage,
    { actor: owner.id, damage: [{ type: "piercing", value }], source: name, internal: true },
    `splinters${id}`,
  );
}

/** One of a stack is simply lost, as is one that was thrown. A weapon that stands alone stays, as a broken one. */
export function breakWeapon(
  play: Play,
  owner: Creature,
  { item, name, flung }: { item: string; name: string; flung: boolean },
  cause: Text,
): void {
  const weapon = findWeapon(owner, item)?.system;
  if (!weapon || isRuined(weapon)) return;
  const was = levelOf(weapon);
  if (flung) play.addToItem(owner, item, "spent", -Math.min(1, weapon.spent), "broke");
  else if (weapon.quantity > 1) play.addToItem(owner, item, "quantity", -1, "broke");
  else play.addToItem(owner, item, "degradation", levelsOf(weapon).length - 1 - weapon.degradation, "broke");
  play.log?.say(owner, t("gear.breaks", { item: name, cause }), "grave");
  if (!flung) comeApart(play, owner, item, name, was);
}

/** A splintered weapon does not outlast an action or a reaction that is made with it. */
export function overwork(play: Play, owner: Creature, { _id, name, system }: ItemOf<"weapon">): void {
  if (levelOf(system) === "splintered")
    breakWeapon(play, owner, { item: _id, name, flung: system.quantity < 1 }, t("degradation.splintered"));
}

/** A magical weapon resists with a d20 above 15, 13 or 11. */
export function degrade(play: Play, owner: Creature, weapon: ItemOf<"weapon">, key = "resist"): void {
  const { _id, name, system } = weapon;
  if (system.magicBonus > 0) {
    const dc = 17 - 2 * Math.min(3, system.magicBonus);
    const total = play.rollTotal({ key, actor: owner.id, label: name, count: 1, faces: 20 });
    play.log?.say(
      owner,
      t(total > dc ? "gear.resists" : "gear.yields", { item: name, dc }),
      total > dc ? "good" : undefined,
      { total },
    );
    if (total > dc) return;
  }
  if (play.rules.on.bearsStrain.some((hook) => hook(play, owner, weapon))) return;
  const [was, level] = [levelOf(system), levelOf({ ...system, degradation: system.degradation + 1 })];
  play.addToItem(owner, _id, "degradation", 1, "strained");
  play.log?.say(owner, t("gear.isNow", { item: name, level: t(`degradation.${level}`) }), "bad");
  if (level === "broken" && system.quantity > 0) comeApart(play, owner, _id, name, was);
}

export function canDegrade({ system }: ItemOf<"weapon">): boolean {
  return system.category !== "natural" && system.category !== "spell" && !isRuined(system);
}
