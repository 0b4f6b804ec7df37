import type { CreatureData } from "../../../rules/creature";
import { findAll } from "../../../rules/engine/find";
import type { Stage } from "../../../rules/engine/play";
import { bodyPlanOf, hasLocation } from "../../../rules/variants/armor-points/body-plan";
import { locationsOf } from "../../../rules/variants/armor-points/locations";
import { BODY_PLAN_CHOICES } from "../../../rules/vocabulary";
import { word } from "../../../words";
import { type Field, field, options } from "../../form";
import { fieldsOf } from "../../sheets/fields-of";

/** Offers the locations that all the targets have. */
export function calledShotFields(stage: Stage, targets: readonly string[], order: { calledShot?: string }): Field[] {
  const [first, ...others] = findAll(stage, targets);
  if (!first) return [];
  const shared = locationsOf(bodyPlanOf(first)).filter((location) =>
    others.every((other) => hasLocation(other, location)),
  );
  const choices = [{ value: "", label: word("armorPoints.rolled") }, ...options(shared, "location")];
  return [field("select", "calledShot", "calledShot", order.calledShot, { options: choices })];
}

export function bodyFields(source: CreatureData): Field[] {
  const of = fieldsOf({ system: source });
  return [
    of("select", "details.bodyPlan", "bodyPlan", options(BODY_PLAN_CHOICES, "bodyPlan")),
    ...(source.attributes.ac.flat === null ? [] : [of("text", "attributes.ac.worn", "statedArmor")]),
  ];
}
