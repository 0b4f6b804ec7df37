import { atPeace, type Move, type MoveContext, why } from "../../core/moves";
import { payInParts, toolCheck, worthOf } from "../../core/tools";
import type { Piece } from "../../core/worn-armor";
import { parseFormula } from "../../dice/formula";
import type { Play } from "../../engine/play";
import type { ItemOf } from "../../items";
import { t, unlessRefused } from "../../text";
import type { Tool } from "../../vocabulary";
import { isInSilver } from "../../world/money";
import { canDegrade, degrade, type Level, levelOf } from "./levels";

const JOBS: Partial<Record<Level, { tool: Tool; dc: number; minutes: number; needsMetal?: true }>> = {
  dulled: { tool: "smith", dc: 10, minutes: 10 },
  chipped: { tool: "smith", dc: 12, minutes: 60 },
  cracked: { tool: "smith", dc: 15, minutes: 240, needsMetal: true },
  splintered: { tool: "smith", dc: 15, minutes: 480, needsMetal: true },
  frameDamage: { tool: "carpenter", dc: 15, minutes: 10 },
};

const weapons = ({ actor }: MoveContext) => actor.items.filter((item) => item.type === "weapon");
const pieces = ({ actor }: MoveContext) => actor.items.filter((item) => item.type === "armor");

/** A failed repair leaves a choice of what to give up. With one option there is nothing to ask. */
function chooseLoss(play: Play, { actor, item }: MoveContext, ids: string[]): string {
  const [first = ""] = ids;
  const options = ids.map((id) => ({ id, label: t(`repair.${id}`) }));
  return ids.length > 1
    ? play.choose({
        key: "loss",
        actor: actor.id,
        label: t("repair.failed", { item: item?.name ?? "" }),
        options,
        fallback: first,
      })
    : first;
}

function restoreWeapon(play: Play, { actor }: MoveContext, { _id, name, system }: ItemOf<"weapon">): void {
  play.addToItem(actor, _id, "degradation", system.permanent - system.degradation, "repaired");
  play.patchItem(actor, _id, { unstrung: false, unwaxed: 0 }, "repaired");
  const level = levelOf({ ...system, degradation: system.permanent });
  play.log?.say(actor, t("gear.isNow", { item: name, level: t(`degradation.${level}`) }), "good");
}

/** A weapon's extra damage with one die fewer, or nothing where it has no die to give up. */
function oneDieFewer(formula: string): string | undefined {
  if (!unlessRefused(() => parseFormula(formula))?.dice.length) return undefined;
  const fewer = formula.replace(/(\d*)\s*d\s*(\d+)/i, (_, count, faces) => (count > 1 ? `${count - 1}d${faces}` : ""));
  return fewer.replace(/^\s*\+|\+\s*$|\+\s*(?=[+-])/g, "").trim();
}

export const WEAPON_WORK: Record<string, Move> = {
  /** For using a weapon as a lever, a bar or anything else that the GM allows at that price. */
  misuse: {
    costs: [],
    onItem: true,
    items: (context) => weapons(context).filter(canDegrade),
    run(play, { actor, item }) {
      if (item?.type === "weapon") degrade(play, actor, item);
    },
  },

  repairWeapon: {
    costs: [],
    onItem: true,
    items: (context) => weapons(context).filter(({ system }) => system.degradation > 0 || system.unstrung),
    forbids(context) {
      if (context.item?.type !== "weapon") return undefined;
      const { system } = context.item;
      if (levelOf(system) === "broken") return why("pastRepair");
      if (system.degradation <= system.permanent && !system.unstrung) return why("permanent");
      return JOBS[levelOf(system)]?.needsMetal && ["wood", "bone", "stone"].includes(system.material)
        ? why("notMetal")
        : atPeace(context);
    },
    run(play, context) {
      const { actor, item } = context;
      if (item?.type !== "weapon") return;
      // A new string needs no check.
      const job = item.system.degradation > item.system.permanent ? JOBS[levelOf(item.system)] : undefined;
      play.log?.say(actor, job ? t("repair.takes", { minutes: job.minutes }) : t("repair.newString"));
      if (!job || toolCheck(play, context, job.tool, job.dc)) return restoreWeapon(play, context, item);

      const { magicBonus, degradation, extraDamage } = item.system;
      const formula = oneDieFewer(extraDamage.formula);
      const ways = [...(magicBonus > 0 ? ["loseMagic"] : []), ...(formula === undefined ? [] : ["loseDie"])];
      const loss = chooseLoss(play, context, ["stayDegraded", ...ways]);
      if (loss !== "stayDegraded") {
        const price =
          loss === "loseMagic" ? { magicBonus: magicBonus - 1 } : { extraDamage: { ...extraDamage, formula } };
        play.patchItem(actor, item._id, price, "repaired");
        return restoreWeapon(play, context, item);
      }
      play.patchItem(actor, item._id, { permanent: degradation }, "repairFailed");
      play.log?.say(
        actor,
        t("repair.forGood", { item: item.name, level: t(`degradation.${levelOf(item.system)}`) }),
        "grave",
      );
    },
  },

  salvageWeapon: {
    costs: [],
    onItem: true,
    items: (context) => weapons(context).filter(({ system }) => levelOf(system) === "broken" && system.quantity > 0),
    forbids: atPeace,
    run: (play, context) => salvage(play, context, 1 / 4),
  },
};

function salvage(play: Play, { actor, item }: MoveContext, share: number): void {
  if (item?.type !== "weapon" && item?.type !== "armor") return;
  const worth = worthOf(item.system, share);
  if (item.system.quantity > 1) play.addToItem(actor, item._id, "quantity", -1, "salvaged");
  else play.remove(actor, "items", item, "salvaged");
  play.add(actor, "parts", worth, "salvaged");
  const line = isInSilver(play.rules, "goods") ? "repair.salvagedInCopper" : "repair.salvaged";
  play.log?.say(actor, t(line, { item: item.name, worth }), "good");
}

const armorTool = ({ system }: Piece): Tool => (system.frame === "jack" ? "leatherworker" : "smith");
const needsWork = ({ system }: Piece) => system.sundered || system.wear > 0 || system.upkeep === "wornOut";

export const ARMOR_WORK: Record<string, Move> = {
  repairArmor: {
    costs: [],
    onItem: true,
    variants: () => ["inTheField", "inWorkshop"],
    items: (context) => pieces(context).filter((piece) => needsWork(piece) || piece.system.upkeep === "broken"),
    forbids(context) {
      const { item } = context;
      const isDestroyed =
        item?.type === "armor" &&
        (item.system.upkeep === "broken" || (item.system.wear > 0 && item.system.wear >= item.system.ac));
      return isDestroyed ? why("pastRepair") : atPeace(context);
    },
    run(play, context) {
      const { actor, item, variant } = context;
      if (item?.type !== "armor") return;
      const { sundered, upkeep, magicBonus, wear } = item.system;
      play.log?.say(actor, t("repair.takes", { minutes: sundered ? 180 : 60 }));
      payInParts(play, actor, item.system, 1 / 4);
      const success = toolCheck(play, context, armorTool(item), sundered ? 15 : 12, variant === "inWorkshop");
      if (!success && !sundered) return;

      const ways = upkeep === "sound" ? ["stayWornOut", ...(magicBonus > 0 ? ["loseMagic"] : [])] : [];
      const loss = success ? "" : chooseLoss(play, context, [...ways, "letBreak"]);
      const after =
        { stayWornOut: "wornForGood", letBreak: "broken" }[loss] ??
        (upkeep === "wornOut" && !sundered ? "sound" : upkeep);
      play.patchItem(
        actor,
        item._id,
        { sundered: false, upkeep: after, magicBonus: magicBonus - Number(loss === "loseMagic") },
        "repaired",
      );
      play.addToItem(actor, item._id, "wear", -wear, "repaired");
      play.log?.say(
        actor,
        t("gear.isNow", { item: item.name, level: t(`upkeep.${after}`) }),
        after === "broken" ? "grave" : "good",
      );
    },
  },

  salvageArmor: {
    costs: [],
    onItem: true,
    items: (context) => pieces(context).filter(({ system }) => system.quantity > 0),
    forbids(context) {
      const isSkilled = context.actor.system.traits.tools.some((tool) => tool === "smith" || tool === "leatherworker");
      return isSkilled ? atPeace(context) : why("noTrade");
    },
    run: (play, context) => salvage(play, context, 1 / 2),
  },
};
