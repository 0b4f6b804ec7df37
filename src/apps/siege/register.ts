import { ICONS, iconPath, SYSTEM_ID } from "../../icons";
import { isCreature } from "../../referee/actors";
import { blankArtillery, objectData } from "../../rules/siege/sources";
import { structureHitPoints } from "../../rules/siege/tables";
import { ObjectSheet } from "./object-sheet";

const NEW_WEAPON = { threshold: 10, hitPoints: 50 };

/** One made from the sidebar starts as an object, under whatever its maker gave. */
function makeObject(actor: Actor.Implementation, given: object): void {
  if (!isCreature(actor as unknown) || (actor.type !== "siege" && actor.type !== "structure")) return;
  const { expandObject, getProperty, mergeObject } = foundry.utils;
  const data = expandObject(given) as { system?: object; items?: unknown[] };
  if (getProperty(data, "system.object.kind") === actor.type) return;
  const isWeapon = actor.type === "siege";
  const hitPoints = Number(getProperty(data, "system.attributes.hp.max"));
  const blank = isWeapon
    ? objectData({ threshold: NEW_WEAPON.threshold }, hitPoints || NEW_WEAPON.hitPoints)
    : objectData({ thickness: 1 }, hitPoints || structureHitPoints("wood", 1));
  const system = mergeObject(mergeObject(blank, data.system ?? {}), { object: { kind: actor.type } });
  const artillery = {
    _id: foundry.utils.randomID(),
    name: actor.name,
    type: "artillery",
    img: iconPath(ICONS.artillery),
    system: blankArtillery(),
  };
  actor.updateSource({ system, ...(isWeapon && !data.items?.length && { items: [artillery] }) } as never);
}

export function registerSiege(): void {
  Hooks.on("preCreateActor", makeObject);
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, ObjectSheet as never, {
    makeDefault: true,
    label: "GG.siege.sheet.label",
    types: ["siege", "structure"],
  });
}
