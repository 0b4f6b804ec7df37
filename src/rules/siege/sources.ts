import { blankCreatureData } from "../blank";
import { IMMUNITY_KEYS } from "../content/conditions";
import type { CreatureData } from "../creature";
import { blankBasics } from "../item-basics";
import { isOneOf, SIZES, type Size } from "../vocabulary";
import type { ArtilleryData, ObjectData, ObjectSize } from "./data";

const OBJECT_AC = 10;

/** The nearest that ordinary attacks know. */
export function ordinarySize(size: ObjectSize): Size {
  return isOneOf(SIZES, size) ? size : size === "compact" ? "sm" : "grg";
}

/** What makes a creature's data an object's, whichever rules are on. */
export function objectData(object: Partial<ObjectData["object"]>, hitPoints: number): CreatureData {
  const system = blankCreatureData();
  const { attributes, details, traits, wounds } = system;
  Object.assign(system.object, object);
  Object.assign(attributes.hp, { value: hitPoints, max: hitPoints });
  attributes.ac.flat = OBJECT_AC;
  attributes.movement.walk = 0;
  details.type.value = "construct";
  wounds.suffers = false;
  traits.size = ordinarySize(system.object.size);
  traits.di.value = ["poison", "psychic"];
  traits.ci.value = IMMUNITY_KEYS.filter((key) => key !== "dead");
  return system;
}

export function blankArtillery(): ArtilleryData {
  return {
    ...blankBasics(),
    cost: 0,
    horses: 0,
    aim: 0,
    range: { min: 0, near: 100, long: 200 },
    damage: { count: 3, faces: 10, type: "impaling" },
    missile: "bolt",
    calibre: 0,
    crew: 1,
    loading: 1,
    mount: "fixed",
    facing: "unset",
    members: [],
    hands: 1,
    skill: 2,
    loaded: 0,
    aimer: "",
    tries: 0,
    aims: [],
  };
}
