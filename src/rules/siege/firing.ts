import * as v from "valibot";
import { canReact, spend } from "../core/economy";
import { abilityModifier, type Creature } from "../creature";
import { stackEdges } from "../dice/d20";
import { formatFormula, rollFormula } from "../dice/formula";
import { defineAction, flag, MAX_AMOUNT, reference, references, wholeNumber } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import type { Edge, Sum } from "../engine/record";
import { type Explained, Refusal, t } from "../text";
import { type AimEffect, type ArtilleryData, COMPASS, TARGET_SIZES } from "./data";
import { siegeImpact } from "./impact";
import { LIGHTS, PACES, SHELTERS, siegeAc } from "./siege-ac";
import { alter, checkEntries, manStation, type Station, siegeCheck, stationOf, titleOf, UNAIMED } from "./station";
import { impactDc, impactRadius, mostCaught } from "./tables";

export const SHOTS = ["plain", "burning", "shrapnel"] as const;
export const FIRING_COSTS = ["action", "reaction"] as const;

const orderSchema = v.object({
  ...checkEntries,
  cost: v.optional(v.picklist(FIRING_COSTS), "action"),
  shot: v.optional(v.picklist(SHOTS), "plain"),
  /** Without one the shot is at a spot, which needs a `size`. */
  target: v.optional(reference),
  /** The others in the impact area, and whether a map showed who they are. */
  caught: v.optional(references, []),
  placed: flag,
  bearing: v.optional(v.picklist(COMPASS)),
  distance: v.optional(wholeNumber(0, MAX_AMOUNT)),
  size: v.optional(v.picklist(TARGET_SIZES)),
  pace: v.optional(v.picklist(PACES)),
  cover: v.optional(v.picklist(SHELTERS), "none"),
  overhead: flag,
  light: v.optional(v.picklist(LIGHTS), "day"),
});
export type FireOrder = v.InferOutput<typeof orderSchema>;
type Shot = FireOrder & { aims: AimEffect[]; ac: Explained };

export const firingAbility = (worker: Creature) =>
  abilityModifier(worker, "dex") > abilityModifier(worker, "int") ? "dex" : "int";

export const firingEdges = (cost: FireOrder["cost"]): Edge[] =>
  cost === "reaction" ? [{ label: t("siege.byReaction"), sign: -1 }] : [];

export const extraDice = (aims: readonly AimEffect[]): number => aims.filter((aim) => aim === "precise").length;

const struckBy = ({ target, caught }: FireOrder) => [...new Set([...(target ? [target] : []), ...caught])];

/** The check as any other is rolled, and then each die from Precise Targeting may take the place of its d20. */
function rollToFire(play: Play, station: Station, { situation, cost, aims }: Shot) {
  const { worker, gun } = station;
  const label = t("siege.fireCheck");
  const parts = [{ label: t("field.siegeAim"), value: gun.aim }];
  const roll = siegeCheck(play, station, firingAbility(worker), { label, situation, parts, edges: firingEdges(cost) });
  const count = extraDice(aims);
  const precise = t("siege.aim.precise");
  const extra = count > 0 ? play.roll({ key: "precise", actor: worker.id, label: precise, count, faces: 20 }) : [];
  const gain = Math.max(roll.natural, ...extra) - roll.natural;

  const { dice = [], ...plain } = roll.sum();
  const kept = gain > 0 ? extra.indexOf(roll.natural + gain) : -1;
  const sum: Sum = {
    ...plain,
    total: roll.total + gain,
    parts: [...plain.parts, ...(gain > 0 ? [{ label: precise, value: gain }] : [])],
    dice: [
      ...dice.map((die) => ({ ...die, dropped: die.dropped || gain > 0 })),
      ...extra.map((result, index) => ({ faces: 20, result, dropped: index !== kept })),
    ],
  };
  // Counting the die that disadvantage throws away would make a sure hit likelier with it than without.
  const own = stackEdges(plain.edges, play.rules).sign < 0 ? [roll.natural] : dice.map(({ result }) => result);
  const showing = (face: number) => [...own, ...extra].filter((result) => result === face).length;
  return { sum, fails: roll.fails, isSure: showing(20) > showing(1) };
}

function nearMissMargin({ damage }: ArtilleryData, aims: readonly AimEffect[]): number {
  return damage.type === "impaling" ? 0 : aims.includes("collateral") ? 4 : 2;
}

export const rollSiegeShot: Procedure<Shot> = {
  kind: "rollSiegeShot",
  sharesDice: true,
  run(play, order) {
    const station = stationOf(play.stage, order);
    const { worker, weapon, gun } = station;
    const { sum, fails, isSure } = rollToFire(play, station, order);
    const short = fails ? Infinity : isSure ? 0 : order.ac.total - sum.total;
    const isNear = short > 0 && short <= nearMissMargin(gun, order.aims);
    const outcome = short > 0 ? (isNear ? "near" : "miss") : sum.total < order.ac.total ? "sure" : "hit";
    const tone = short > 0 ? (isNear ? "warning" : "bad") : "good";
    const target = play.stage.find(order.target ?? "") ?? null;
    play.log?.say(worker, t(`siege.shot.${outcome}`), tone, { total: sum.total, sum });
    play.log?.explain(target, { label: t("siege.ac"), ...order.ac });
    if (outcome === "miss") return target ? play.log?.say(target, t("siege.shot.spared"), "good") : undefined;

    const { count, faces, type } = gun.damage;
    const formula = { dice: [{ count, faces, sign: 1 as const }], flat: 0 };
    const label = t("sum.rolled", { formula: formatFormula(formula), type: t(`siege.damage.${type}`) });
    const { total, dice } = rollFormula(play, formula, { key: "damage", actor: worker.id, label });
    const radius = impactRadius(gun.damage);
    play.log?.say(worker, radius > 0 ? t("siege.within", { damage: label, radius }) : label, undefined, {
      total,
      sum: { label, total, dice, parts: [{ label: formatFormula(formula), value: total }] },
    });
    const isShrapnel = order.shot === "shrapnel";
    const impact = {
      type,
      amount: total,
      source: weapon.name,
      dc: impactDc(gun.damage, isShrapnel),
      isNear,
      isShrapnel,
      radius,
      burns: order.shot === "burning" ? count : 0,
    };
    for (const [index, actor] of struckBy(order).entries()) play.next(siegeImpact, { ...impact, actor }, index);
  },
};

const turnsFreely = ({ weapon, gun }: Station) => gun.mount === "platform" || weapon.system.object.size === "compact";

function requireLineOfFire(station: Station, order: FireOrder): void {
  const { name } = station.weapon;
  const { range, facing, damage } = station.gun;
  const { distance, bearing } = order;
  if (!order.target && !order.size) throw new Refusal("siegeNoMark");
  if (distance !== undefined && (distance < range.min || distance > range.long))
    throw new Refusal("siegeOutOfRange", { name, distance, min: range.min, max: range.long });
  if (bearing && facing !== "unset" && bearing !== facing && !turnsFreely(station))
    throw new Refusal("siegeFacesAway", {
      name,
      facing: t(`siege.facing.${facing}`),
      bearing: t(`siege.facing.${bearing}`),
    });
  if (order.shot === "shrapnel" && damage.type === "impaling") throw new Refusal("siegeNoShrapnel", { name });
  const most = mostCaught(damage);
  if (struckBy(order).length > most && !(order.placed && impactRadius(damage) > 0))
    throw new Refusal("siegeTooMany", { name, most });
}

export const fireSiege = defineAction({
  kind: "fireSiege",
  askedBy: "owner",
  acts: true,
  schema: orderSchema,
  worksOn: ({ weapon }) => weapon,
  title: ({ weapon }, stage) => titleOf("fire", weapon, stage),
  run(play, order) {
    const station = manStation(play, order);
    const { worker, weapon, gun } = station;
    if (gun.loaded < gun.loading) throw new Refusal("siegeNotLoaded", { name: weapon.name });
    if (order.cost === "reaction" && !canReact(worker, order.target ?? ""))
      throw new Refusal("siegeNoReaction", { name: worker.name });
    requireLineOfFire(station, order);
    const [first] = struckBy(order).map((id) => play.creature(id));
    if (!spend(play, worker, order.cost)) return;

    const ac = siegeAc(gun, order.target ? first : undefined, order, play.rules);
    play.next(rollSiegeShot, { ...order, aims: [...gun.aims], ac });
    alter(play, station, { ...UNAIMED, loaded: 0, facing: order.bearing ?? gun.facing });
  },
});
