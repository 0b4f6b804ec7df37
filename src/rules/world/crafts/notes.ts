import { DAY } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Stage } from "../../engine/play";
import type { GearItem } from "../../items";
import { type Text, t } from "../../text";
import { craftOn } from "./data";
import { isPristine } from "./edges";
import { ILL_FITTING, isIllFitting } from "./figures";
import { isImbued } from "./foci";
import { improvementName } from "./improvements";
import { gradeName } from "./words";

/** What the crafts have to say of an item, in a list of gear. */
export function craftNotes(
  { rules: { active }, now }: Pick<Stage, "rules" | "now">,
  owner: Creature,
  item: GearItem,
): Text[] {
  const { project, grade, improvements, strained, focus } = craftOn(item);
  const notes: Text[] = [];
  if (project) notes.push(t(`crafts.unfinished.${project.failures}`, { done: project.done, of: project.days }));
  if (active.has("armour-refit") && item.type === "armor" && !owner.system.members && isIllFitting(owner, item))
    notes.push(ILL_FITTING);
  if (active.has("masterwork")) {
    if (grade > 0) notes.push(gradeName(grade), ...improvements.map(improvementName));
    if (strained) notes.push(t("crafts.strained"));
    if (item.type === "weapon" && isPristine(item, now)) notes.push(t("crafts.pristine"));
  }
  if (active.has("foci-planes") && focus) {
    const days = Math.ceil(((focus.until ?? 0) - now) / DAY);
    notes.push(isImbued(item, now) ? t("crafts.imbuedFor", { level: focus.level, days }) : t("crafts.drained"));
  }
  return notes;
}
