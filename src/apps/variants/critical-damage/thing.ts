import { activeRules } from "../../../active-rules";
import type { CreatureActor } from "../../../referee/actors";
import { presentAc } from "../../../rules/core/armor-class";
import type { Creature } from "../../../rules/creature";
import { deriveFigures } from "../../../rules/figures";
import { isThing, SUBSTANCES } from "../../../rules/siege/data";
import {
  armorPointsOf,
  objectArmorPoints,
  objects,
  SUBSTANCE_AC,
  THING_SIZES,
  thingHitPoints,
  thingSize,
} from "../../../rules/variants/critical-damage/objects";
import { DAMAGE_TYPES, isOneOf, type Size } from "../../../rules/vocabulary";
import { word } from "../../../words";
import { type Field, options } from "../../form";
import type { ObjectKind } from "../../rule-views";
import { fieldsOf } from "../../sheets/fields-of";

const isOn = ({ id }: { id: string }) => activeRules().active.has(id);

/** The choice that turns a structure into a single object, and back. */
function substanceField(actor: CreatureActor): Field[] {
  const isOffered = isOn(objects) || isOn(objectArmorPoints) || actor.system.object.substance !== "none";
  return isOffered && actor.type === "structure"
    ? [
        fieldsOf(actor._source)(
          "select",
          "object.substance",
          "substance",
          options(["none", ...SUBSTANCES], "substance"),
        ),
      ]
    : [];
}

/** What the object sheet shows for a single object, in place of a building's figures. */
function thingContext(actor: CreatureActor, thing: Creature) {
  if (!isThing(thing)) return undefined;
  const { object, traits } = thing.system;
  const rules = activeRules();
  const own = fieldsOf(actor._source);
  const hasPoints = isOn(objectArmorPoints);
  const tile = (label: string, value: number | string, hint = "") => ({
    label: word(label),
    value: String(value),
    hint,
  });
  const lists = { di: "immunities", dr: "resistances", dv: "vulnerabilities" } as const;
  const kinds = Object.keys(lists) as (keyof typeof lists)[];
  return {
    traits: [
      word(`size.${traits.size}`),
      word(`substance.${object.substance}`),
      word(object.resilient ? "thing.resilient" : "thing.fragile"),
    ],
    defenses: [
      tile("field.ac", presentAc(thing, deriveFigures(thing, rules).defense, rules).total),
      ...(hasPoints ? [tile("thing.armor", armorPointsOf(thing), word("hint.thingInches"))] : []),
      ...(isOn(objects) ? [tile("siege.sheet.dt", object.threshold, word("hint.thingThreshold"))] : []),
    ],
    tiles: kinds
      .filter((kind) => traits[kind].value.length > 0)
      .map((kind) =>
        tile(`field.${lists[kind]}`, traits[kind].value.map((type) => word(`damageType.${type}`)).join(", ")),
      ),
    fields: [
      ...substanceField(actor),
      own("select", "traits.size", "size", options(THING_SIZES, "size")),
      own("check", "object.resilient", "thingResilient"),
      hasPoints ? own("number", "object.inches", "thingInches") : own("number", "attributes.ac.flat", "ac"),
      ...(isOn(objects) ? [own("number", "object.threshold", "thingThreshold")] : []),
      ...kinds.map((kind) => own("chips", `traits.${kind}.value`, lists[kind], options(DAMAGE_TYPES, "damageType"))),
      own("notes", "details.notes", "notes"),
    ],
  };
}

/** The figures that follow from a change to what a single object is. It is whole again afterwards. */
function remade({ system }: CreatureActor, path: string, value: unknown): object | undefined {
  const now = <T>(field: string, old: T) => (path === `system.${field}` ? (value as T) : old);
  const substance = now("object.substance", system.object.substance);
  const shapes = ["object.substance", "object.resilient", "traits.size"].some((field) => path === `system.${field}`);
  if (!shapes || !isOneOf(SUBSTANCES, substance)) return undefined;
  const size = thingSize(now<Size>("traits.size", system.traits.size));
  const hitPoints = thingHitPoints(size, now("object.resilient", system.object.resilient));
  return {
    "system.traits.size": size,
    "system.object.size": size === "lg" ? "lg" : "med",
    ...(path === "system.object.substance" && { "system.attributes.ac.flat": SUBSTANCE_AC[substance] }),
    "system.attributes.hp.max": hitPoints,
    "system.attributes.hp.value": hitPoints,
    // So that a rule which reads it otherwise works its share out afresh.
    "system.vitality.scaledMax": 0,
  };
}

export const singleObject: ObjectKind = { choiceFields: substanceField, context: thingContext, knockOn: remade };
