import { featureWithKey } from "../../catalog";
import { why } from "../../core/moves";
import { addToHit } from "../../core/trait-tools";
import { t } from "../../text";
import type { Trait } from "../../traits";
import { hasLocation } from "./body-plan";

const PENALTY = -5;

/** The value is the location. */
export const calledShot: Trait = {
  prepare(setup) {
    const { attacker, weapon } = setup;
    if (weapon.melee || !featureWithKey(attacker, weapon.spell ? "spell-sniper" : "sharpshooter"))
      addToHit(setup, t("field.calledShot"), PENALTY);
  },
  forbidsTarget: ({ target }, location) =>
    hasLocation(target, location) ? undefined : why("noSuchLocation", { name: target.name }),
  landed(_play, landing, location) {
    landing.location = location;
  },
};
