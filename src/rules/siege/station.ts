import * as v from "valibot";
import { rollTest } from "../core/check";
import { requireAbleToAct } from "../core/conditions";
import { type Creature, isDead } from "../creature";
import { type Situation, situationSchema } from "../dice/d20";
import { reference } from "../engine/action";
import type { Play, Stage } from "../engine/play";
import type { Edge } from "../engine/record";
import { proficiencyPart } from "../figures";
import type { ItemOf } from "../items";
import { requireRule } from "../require-rule";
import { type Part, Refusal, type Text, t } from "../text";
import type { Ability } from "../vocabulary";
import { type ArtilleryData, isObject } from "./data";
import { siegeWeapons } from "./module";

/** `actor` does the work. For the unnamed crew it is the weapon itself. */
export const stationEntries = { actor: reference, weapon: reference, item: v.optional(reference) };
export const checkEntries = { ...stationEntries, situation: situationSchema };

export interface Posting {
  actor: string;
  weapon: string;
  item?: string;
}

/** Somebody at work on a siege weapon. */
export interface Station {
  worker: Creature;
  weapon: Creature;
  item: ItemOf<"artillery">;
  gun: ArtilleryData;
  isUnnamed: boolean;
}

export const UNAIMED: Pick<ArtilleryData, "aimer" | "tries" | "aims"> = { aimer: "", tries: 0, aims: [] };

export function artilleryOf({ items }: Creature, id?: string): ItemOf<"artillery"> | undefined {
  return items.find((item): item is ItemOf<"artillery"> => item.type === "artillery" && (!id || item._id === id));
}

export function stationOf(stage: Stage, order: Posting): Station {
  const [worker, weapon] = [stage.find(order.actor), stage.find(order.weapon)];
  if (!worker || !weapon) throw new Refusal("missingCreature");
  const item = artilleryOf(weapon, order.item);
  if (!item || weapon.system.object.kind !== "siege") throw new Refusal("siegeNoWeapon", { name: weapon.name });
  return { worker, weapon, item, gun: item.system, isUnnamed: worker === weapon };
}

/** Refuses work that cannot begin. */
export function manStation(play: Play, order: Posting): Station {
  requireRule(play.rules, siegeWeapons);
  const station = stationOf(play.stage, order);
  const { worker, weapon, gun, isUnnamed } = station;
  if (isDead(weapon)) throw new Refusal("siegeDestroyed", { name: weapon.name });
  if (isUnnamed && unnamedHands(play.stage, gun) === 0) throw new Refusal("siegeNoHands", { name: weapon.name });
  if (!isUnnamed) requireWorker(worker);
  return station;
}

export function requireWorker(worker: Creature): void {
  if (isObject(worker)) throw new Refusal("siegeNoWorker", { name: worker.name });
  requireAbleToAct(worker);
}

/** The dead and the deleted give up their places. */
export function livingMembers(stage: Stage, gun: ArtilleryData): string[] {
  return gun.members.filter((id) => {
    const member = stage.find(id);
    return member && !isDead(member);
  });
}

/** Named members take their places first. */
export function unnamedHands(stage: Stage, gun: ArtilleryData): number {
  return Math.max(0, Math.min(gun.hands, gun.crew - livingMembers(stage, gun).length));
}

export function alter(play: Play, { weapon, item }: Station, fields: Partial<ArtilleryData>): void {
  play.patchItem(weapon, item._id, fields, "siege");
}

export function titleOf(key: string, weapon: string, stage: Stage): Text {
  return t(`siege.title.${key}`, { name: stage.find(weapon)?.name ?? "" });
}

export function training({ worker, gun, isUnnamed }: Pick<Station, "worker" | "gun" | "isUnnamed">): Part {
  return isUnnamed
    ? { label: t("siege.unnamed"), value: gun.skill }
    : proficiencyPart(worker, Number(worker.system.siegeProficient));
}

/** A check to which proficiency with siege weapons applies. */
export function siegeCheck(
  play: Play,
  station: Station,
  ability: Ability,
  { parts = [], ...more }: { label: Text; situation: Situation; parts?: Part[]; edges?: Edge[] },
) {
  const { worker: creature } = station;
  const facts = creature.system.siegeProficient ? ["proficient"] : [];
  return rollTest(play, { kind: "check", creature, ability, facts }, { ...more, parts: [training(station), ...parts] });
}
