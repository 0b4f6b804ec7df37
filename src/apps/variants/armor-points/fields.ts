import type { Stage } from "../../../rules/engine/play";
import { bodyPlanOf, hasLocation } from "../../../rules/variants/armor-points/body-plan";
import { locationsOf } from "../../../rules/variants/armor-points/locations";
import { word } from "../../../words";
import { type Field, field, options } from "../../form";

/** Offers the locations that all the targets have. */
export function calledShotField(stage: Stage, targets: readonly string[], chosen: string | undefined): Field | false {
  const [first, ...others] = stage.rules.active.has("armor-points")
    ? targets.flatMap((id) => stage.find(id) ?? [])
    : [];
  if (!first) return false;
  const shared = locationsOf(bodyPlanOf(first)).filter((location) =>
    others.every((other) => hasLocation(other, location)),
  );
  return field("select", "calledShot", "calledShot", chosen, {
    options: [{ value: "", label: word("armorPoints.rolled") }, ...options(shared, "location")],
  });
}
