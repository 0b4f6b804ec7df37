import type { ItemOf } from "../../rules/items";
import { FACINGS, MISSILES, MOUNTS, SIEGE_DAMAGE } from "../../rules/siege/data";
import type { Section } from "../dialogs/prompt";
import { type Field, options } from "../form";
import { fieldsOf } from "../sheets/fields-of";

/** What differs from one emplacement to the next. */
export function crewFields(item: Pick<ItemOf<"artillery">, "system">): Field[] {
  const own = fieldsOf(item);
  return [
    own("number", "hands", "siegeHands"),
    own("number", "skill", "siegeSkill"),
    own("select", "facing", "siegeFacing", options(FACINGS, "siege.facing")),
    own("select", "mount", "siegeMount", options(MOUNTS, "siege.mount")),
  ];
}

export function artillerySections(item: ItemOf<"artillery">): Section[] {
  const own = fieldsOf(item);
  const fields = [
    own("number", "damage.count", "siegeDice"),
    own("number", "damage.faces", "siegeFaces"),
    own("select", "damage.type", "damageType", options(SIEGE_DAMAGE, "siege.damage")),
    own("number", "aim", "siegeAim"),
    own("number", "range.min", "siegeMin"),
    own("number", "range.near", "siegeNear"),
    own("number", "range.long", "siegeLong"),
    own("number", "crew", "siegeCrew"),
    own("number", "loading", "siegeLoading"),
    own("number", "loaded", "siegeLoaded"),
    own("select", "missile", "siegeMissile", options(MISSILES, "siege.missile")),
    own("number", "calibre", "siegeCalibre"),
    own("number", "cost", "siegeCost"),
    own("number", "horses", "siegeHorses"),
  ];
  return [{ fields: [...fields, ...crewFields(item), own("notes", "description", "description")] }];
}
