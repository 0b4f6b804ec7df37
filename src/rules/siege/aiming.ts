import * as v from "valibot";
import { sayOutcome } from "../core/check";
import { spend } from "../core/economy";
import { abilityModifier } from "../creature";
import { succeeds } from "../dice/margin";
import { defineAction } from "../engine/action";
import type { Procedure } from "../engine/play";
import { Refusal, t } from "../text";
import { AIM_EFFECTS, type AimEffect, type ArtilleryData, type SiegeDamage } from "./data";
import { alter, checkEntries, manStation, siegeCheck, stationOf, titleOf } from "./station";

export const AIM_DC = 15;

const SERVES: Record<Exclude<AimEffect, "precise">, SiegeDamage[]> = {
  predict: ["impaling", "explosive"],
  trajectory: ["crushing"],
  collateral: ["explosive"],
};

/** Those that would still do something for this weapon. */
export function aimsOpenTo({ aims, damage }: ArtilleryData): AimEffect[] {
  return AIM_EFFECTS.filter((key) => key === "precise" || (SERVES[key].includes(damage.type) && !aims.includes(key)));
}

const orderSchema = v.object({ ...checkEntries, effect: v.optional(v.picklist(AIM_EFFECTS), "precise") });

export const rollSiegeAim: Procedure<v.InferOutput<typeof orderSchema>> = {
  kind: "rollSiegeAim",
  run(play, order) {
    const station = stationOf(play.stage, order);
    const { worker, gun } = station;
    const label = t(`siege.aim.${order.effect}`);
    const roll = siegeCheck(play, station, "int", { label, situation: order.situation });
    sayOutcome(play, { kind: "check", creature: worker, ability: "int" }, label, roll, AIM_DC);
    if (!succeeds(roll, AIM_DC)) return;
    alter(play, station, { aims: [...gun.aims, order.effect] });
    play.log?.say(worker, t(`siege.aimHint.${order.effect}`));
  },
};

export const aimSiege = defineAction({
  kind: "aimSiege",
  askedBy: "owner",
  acts: true,
  schema: orderSchema,
  worksOn: ({ weapon }) => weapon,
  title: ({ weapon }, stage) => titleOf("aim", weapon, stage),
  run(play, order) {
    const station = manStation(play, order);
    const { worker, weapon, gun, isUnnamed } = station;
    const most = Math.max(1, isUnnamed ? gun.skill : abilityModifier(worker, "int"));
    if (gun.aimer && gun.aimer !== worker.id) throw new Refusal("siegeOtherAimer", { name: weapon.name });
    if (gun.tries >= most) throw new Refusal("siegeAimedEnough", { name: worker.name, most });
    if (!aimsOpenTo(gun).includes(order.effect))
      throw new Refusal("siegeUselessAim", { effect: t(`siege.aim.${order.effect}`), name: weapon.name });
    if (!spend(play, worker, "action")) return;
    alter(play, station, { aimer: worker.id, tries: gun.tries + 1 });
    play.next(rollSiegeAim, order);
  },
});
