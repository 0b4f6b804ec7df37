import { iconPath } from "../../src/icons";
import type { ActorSource } from "../../src/rules/actor-source";
import { keyOf } from "../../src/rules/catalog";
import type { ArtilleryData, BuildingMaterial, ObjectSize, SiegeDamage } from "../../src/rules/siege/data";
import { blankArtillery, objectData } from "../../src/rules/siege/sources";
import { structureHitPoints } from "../../src/rules/siege/tables";
import { actorPack } from "../documents";
import { DIRECT, EARLY_GUNS, INDIRECT, LATE_GUNS, type Row } from "./weapons";

const SQUARES: Record<ObjectSize, number> = { compact: 1, med: 1, lg: 2, huge: 3, grg: 4, colossal: 6, titanic: 10 };

const ICON_BY_NAME: [RegExp, string][] = [
  [/Gastraphetes|Arbalest/, "crossbow"],
  [/allista|Scorpion|Springald/, "ballista"],
  [/Trebuchet/, "trebuchet"],
  [/Petrobolos|Monankon|Mangonel/, "catapult"],
  [/Rocket/, "firework-rocket"],
  [/Bombard|Tiger/, "mortar"],
  [/Ship|Swivel/, "pirate-cannon"],
  [/Field/, "field-gun"],
];

function tokenOf(name: string, src: string, size: ObjectSize) {
  const side = SQUARES[size];
  return { name, texture: { src }, width: side, height: side, disposition: 0, bar1: { attribute: "attributes.hp" } };
}

const weapon =
  (type: SiegeDamage, missile: ArtilleryData["missile"]) =>
  (row: Row): ActorSource => {
    const [
      family,
      calibre,
      cost,
      threshold,
      hitPoints,
      aim,
      [min, near, long],
      count,
      faces,
      crew,
      loading,
      size,
      horses,
    ] = row;
    const name = `${family}, ${calibre} lb.`;
    const img = iconPath(ICON_BY_NAME.find(([pattern]) => pattern.test(family))?.[1] ?? "cannon");
    const system: ArtilleryData = {
      ...blankArtillery(),
      key: keyOf(name),
      cost,
      horses,
      aim,
      range: { min, near, long },
      damage: { count, faces, type },
      missile,
      calibre,
      crew,
      hands: crew,
      loading,
      mount: /Carro|Field/.test(family) ? "wheels" : /Swivel/.test(family) ? "platform" : "fixed",
    };
    return {
      name,
      type: "siege",
      img,
      system: objectData({ kind: "siege", size, threshold }, hitPoints),
      items: [{ _id: "", name, type: "artillery", img, system }],
      prototypeToken: tokenOf(name, img, size),
    };
  };

type Building = [name: string, size: ObjectSize, thickness: number, icon: string];

const structure =
  (material: BuildingMaterial) =>
  ([name, size, thickness, icon]: Building): ActorSource => ({
    name,
    type: "structure",
    img: iconPath(icon),
    system: objectData({ kind: "structure", size, material, thickness }, structureHitPoints(material, thickness)),
    items: [],
    prototypeToken: tokenOf(name, iconPath(icon), size),
  });

const WOODEN: Building[] = [
  ["Wooden Door", "med", 0.25, "wooden-door"],
  ["Barricade", "lg", 0.5, "barricade"],
  ["Timber Gate", "huge", 1, "medieval-gate"],
  ["Timber House", "huge", 0.5, "viking-longhouse"],
  ["Palisade", "grg", 1, "palisade"],
  ["Siege Tower", "grg", 0.75, "siege-tower"],
];
const STONE: Building[] = [
  ["Stone Parapet", "lg", 1, "stone-wall"],
  ["Stone House", "huge", 1.5, "house"],
  ["Curtain Wall", "grg", 6, "defensive-wall"],
  ["Stone Tower", "colossal", 8, "stone-tower"],
  ["Castle", "titanic", 12, "castle"],
];
const IRON: Building[] = [
  ["Iron Door", "med", 0.25, "steel-door"],
  ["Portcullis", "lg", 0.25, "portculis"],
  ["Iron Gate", "huge", 0.5, "dungeon-gate"],
];

export const siege = actorPack("siege", "Siege Weapons and Structures", {
  "Bolt Throwers": DIRECT.map(weapon("impaling", "bolt")),
  "Stone Throwers": INDIRECT.map(weapon("crushing", "boulder")),
  "Medieval Guns": EARLY_GUNS.map(weapon("explosive", "stoneBall")),
  "Renaissance Guns": LATE_GUNS.map(weapon("explosive", "ironBall")),
  Structures: [...WOODEN.map(structure("wood")), ...STONE.map(structure("stone")), ...IRON.map(structure("iron"))],
});
