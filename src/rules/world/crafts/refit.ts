import { why } from "../../core/moves";
import type { Piece } from "../../core/worn-armor";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { priceOf } from "../money";
import { rollAmount } from "../trial";
import {
  copperOf,
  costLine,
  flagInput,
  isMasterwork,
  outOfTown,
  passesAll,
  spendAndSay,
  toolFor,
  untrained,
} from "./bench";
import { changeCraft, craftOn } from "./data";
import { isIllFitting } from "./figures";
import { buildsApart, measureOf } from "./fit";
import { gearPicker } from "./gear-picker";

/** The book leaves an armorer's fee to the Dungeon Master's Guide. This is the middle of its range. */
const FEE = 0.25;

const piece = gearPicker<Piece>(
  "workpiece",
  (item, owner) =>
    item.type === "armor" && !owner.system.members && (isIllFitting(owner, item) || buildsApart(owner, item) > 0),
);

function termsOf(doing: Doing) {
  const { item } = piece.picked(doing);
  const fee = priceOf(doing.stage.rules, copperOf(item, FEE), "goods");
  return isMasterwork(item) ? { fee, dc: 12, hours: "2d12" } : { fee, dc: 5, hours: "1d12" };
}

function rollMaterials(play: Play, doing: Doing): number {
  const { item } = piece.picked(doing);
  const percent = rollAmount(play, doing.actor, "1d20", t("crafts.refitMaterials"), "materials");
  return priceOf(play.rules, copperOf(item, (percent * (isMasterwork(item) ? 2 : 1)) / 100), "goods");
}

export const refitArmor: Activity = {
  id: "refitArmor",
  rule: "armour-refit",
  inputs: [piece.input, flagInput("byArtisan")],
  forbids(doing) {
    const { owner, item } = piece.picked(doing);
    const { size } = owner.system.traits;
    if (isIllFitting(owner, item) && craftOn(item).fitted?.size !== size) return why("otherSize");
    return doing.choices.byArtisan ? outOfTown(doing) : untrained(doing.actor, toolFor(item));
  },
  preview(doing) {
    const { fee, dc, hours } = termsOf(doing);
    return [doing.choices.byArtisan ? costLine(fee) : t("crafts.refitTerms", { dc, hours })];
  },
  run(play, doing) {
    const { actor, choices } = doing;
    const { owner, item } = piece.picked(doing);
    const { fee, dc, hours } = termsOf(doing);
    spendAndSay(play, doing, choices.byArtisan ? fee : rollMaterials(play, doing));
    const ways = [{ tool: "smith" }, { tool: "leatherworker" }] as const;
    const fits = choices.byArtisan || passesAll(play, actor, item.name, ways, { dc });
    play.log?.say(actor, t("crafts.hours", { hours: rollAmount(play, actor, hours, t("crafts.work"), "hours") }));
    if (!fits) return play.log?.say(owner, t("crafts.doesNotFit", { item: item.name }), "bad");
    changeCraft(play, owner, item, { fitted: measureOf(owner) });
    if (buildsApart(owner, item) > 0) play.patchItem(owner, item._id, { fit: owner.system.details.build }, "fit");
    play.log?.say(owner, t("crafts.fits", { item: item.name, name: owner.name }), "good");
  },
};
