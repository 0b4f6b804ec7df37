import { why } from "../../core/moves";
import type { Piece } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { GearItem, ItemOf } from "../../items";
import { isMagic } from "../../items";
import { isRuined, levelsOf } from "../../modules/degradation/levels";
import { toolRank } from "../../persona/tool-training";
import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { priceOf } from "../money";
import { rollAmount } from "../trial";
import {
  copperOf,
  costLine,
  edgeIf,
  flagInput,
  isMasterwork,
  outOfTown,
  passesAll,
  spendAndSay,
  toolFor,
  untrained,
} from "./bench";
import { changeCraft, craftOn } from "./data";
import { gearPicker } from "./gear-picker";

type Arm = ItemOf<"weapon"> | Piece;

/** How much of it is lost, from 0 to 1. It stands in for the book's armor hit points, whose figures are gone. */
function harmOf(item: GearItem): number {
  if (item.type === "weapon") {
    const { degradation, permanent } = item.system;
    const levels = Math.max(degradation - permanent, Number(craftOn(item).strained));
    return isRuined(item.system) ? 0 : levels / (levelsOf(item.system).length - 1);
  }
  if (item.type !== "armor") return 0;
  const { upkeep, wear, ac, sundered } = item.system;
  if (upkeep === "broken" || (wear > 0 && wear >= ac)) return 0;
  return Math.min(1, (wear && wear / ac) + (sundered ? 0.5 : 0) + (upkeep === "wornOut" ? 0.25 : 0));
}

const damaged = gearPicker<Arm>("workpiece", (item) => harmOf(item) > 0);

const isFine = (item: Arm) => isMasterwork(item) || isMagic(item);

/** `hours` are the doer's own. A day's work on armor is downtime. */
function jobOf(doing: Doing) {
  const { item } = damaged.picked(doing);
  const job = (share: number, dc: number, hours: number, needsShop: boolean) => ({
    cost: priceOf(doing.stage.rules, copperOf(item, share), "goods"),
    dc,
    hours,
    needsShop,
  });
  if (doing.choices.byArtisan) return job((isFine(item) ? 0.75 : 0.5) * harmOf(item), 0, 0, true);
  if (item.type === "armor")
    return job(0.05, 10 + item.system.ac + (isMagic(item) ? 5 : isFine(item) ? 2 : 0), 0, true);
  const times = isFine(item) ? 3 : 1;
  return item.system.degradation > 2 ? job(0.5, 15, 8 * times, true) : job(0.1, 10, 4 * times, false);
}

function mend(play: Play, owner: Creature, item: Arm, wear: number): void {
  if (item.type === "weapon") {
    play.addToItem(
      owner,
      item._id,
      "degradation",
      Math.min(0, item.system.permanent - item.system.degradation),
      "repaired",
    );
    play.patchItem(owner, item._id, { unstrung: false, unwaxed: 0 }, "repaired");
    if (craftOn(item).strained) changeCraft(play, owner, item, { strained: false });
  } else {
    const { upkeep } = item.system;
    play.addToItem(owner, item._id, "wear", -Math.min(wear, item.system.wear), "repaired");
    play.patchItem(owner, item._id, { sundered: false, upkeep: upkeep === "wornOut" ? "sound" : upkeep }, "repaired");
  }
  const left = item.type === "armor" ? item.system.wear - wear : 0;
  play.log?.say(owner, t(left > 0 ? "crafts.partlyMended" : "crafts.mended", { item: item.name, left }), "good");
}

export const repairGear: Activity = {
  id: "repairGear",
  rule: "repair",
  inputs: [damaged.input, flagInput("byArtisan"), flagInput("skilledHelper", ({ choices }) => !choices.byArtisan)],
  days: (doing) => Number(!doing.choices.byArtisan && damaged.picked(doing).item.type === "armor"),
  forbids(doing) {
    const { item } = damaged.picked(doing);
    const away = jobOf(doing).needsShop ? outOfTown(doing) : undefined;
    if (away || doing.choices.byArtisan) return away;
    const tool = toolFor(item);
    const isBeyond = isMagic(item) && toolRank(doing.actor, tool) < 2;
    return untrained(doing.actor, tool) ?? (isBeyond ? why("needsMaster", { tool: t(`tool.${tool}`) }) : undefined);
  },
  preview(doing) {
    const { cost, dc, hours } = jobOf(doing);
    const tool = t(`tool.${toolFor(damaged.picked(doing).item)}`);
    return [
      costLine(cost),
      ...(dc ? [t("crafts.check", { test: tool, dc })] : []),
      ...(hours ? [t("crafts.hours", { hours })] : []),
    ];
  },
  run(play, doing) {
    const { actor, choices } = doing;
    const { owner, item } = damaged.picked(doing);
    const { cost, dc, hours } = jobOf(doing);
    spendAndSay(play, doing, cost);
    if (choices.byArtisan) return mend(play, owner, item, Infinity);
    if (hours > 0) play.log?.say(actor, t("crafts.hours", { hours }));
    const edges = edgeIf(choices.skilledHelper, t("field.skilledHelper"));
    if (!passesAll(play, actor, item.name, [{ tool: toolFor(item), ability: "int" }], { dc, edges }))
      return play.log?.say(owner, t("crafts.notMended", { item: item.name }), "bad");
    const isWorn = item.type === "armor" && item.system.wear > 0;
    mend(play, owner, item, isWorn ? rollAmount(play, actor, "1d6", t("crafts.work"), "wear") : 0);
  },
};
