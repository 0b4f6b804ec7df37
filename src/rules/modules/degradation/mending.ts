import { shieldStrength } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { type AnyItem, findProperty } from "../../items";
import { t } from "../../text";
import { isRuined, levelOf } from "./levels";

/** A weapon's levels or a shield's points that can still be mended. */
export function harmTo(item?: AnyItem): number {
  if (item?.type === "weapon") return isRuined(item.system) ? 0 : item.system.degradation - item.system.permanent;
  return item?.type === "armor" && shieldStrength(item) > 0 ? item.system.wear : 0;
}

export const damagedGear = ({ items }: Creature): AnyItem[] => items.filter((item) => harmTo(item) > 0);

/** The cantrip sharpens nothing. */
function tierToMend(item: AnyItem): number {
  if (item.type !== "weapon") return 2;
  if (levelOf(item.system) === "dulled") return Infinity;
  return findProperty(item.system, "heavy") ? 3 : findProperty(item.system, "light") ? 1 : 2;
}

export const mendableAt = (tier: number, owner: Creature): AnyItem[] =>
  damagedGear(owner).filter((item) => tierToMend(item) <= tier);

/** A weapon gains one level, and a shield up to `points`. */
export function mendGear(play: Play, owner: Creature, item: AnyItem | undefined, points: number): void {
  if (item?.type === "weapon") {
    const level = levelOf({ ...item.system, degradation: item.system.degradation - 1 });
    play.addToItem(owner, item._id, "degradation", -1, "repaired");
    play.log?.say(owner, t("gear.isNow", { item: item.name, level: t(`degradation.${level}`) }), "good");
  } else if (item?.type === "armor") {
    const mended = Math.min(points, item.system.wear);
    play.addToItem(owner, item._id, "wear", -mended, "repaired");
    play.log?.say(owner, t("oldSchool.mended", { item: item.name, points: mended }), "good");
  }
}
