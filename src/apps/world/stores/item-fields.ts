import type { ItemOf } from "../../../rules/items";
import { COINS } from "../../../rules/vocabulary";
import { DIETS, MOUNT_KINDS } from "../../../rules/world/party/data";
import type { Section } from "../../dialogs/prompt";
import { type Field, options } from "../../form";
import { fieldsOf } from "../../sheets/fields-of";

export function mountSections(item: ItemOf<"mount">): Section[] {
  const of = fieldsOf(item);
  const own =
    item.system.kind === "vehicle"
      ? [of("number", "weight", "weight"), of("check", "broken", "brokenWheel")]
      : [
          of("select", "diet", "diet", options(DIETS, "diet")),
          of("number", "stamina", "mountStamina"),
          of("number", "survival", "mountSurvival"),
          of("number", "exhaustion", "mountExhaustion"),
          of("number", "unfed", "mountUnfed"),
          of("check", "barded", "barded"),
        ];
  const fields = [
    of("select", "kind", "mountKind", options(MOUNT_KINDS, "mount.kind")),
    of("number", "speed", "mountSpeed"),
    of("number", "miles", "mountMiles"),
    of("number", "capacity", "mountCapacity"),
    of("number", "seats", "mountSeats"),
    of("number", "price.value", "price"),
    of("select", "price.denomination", "coin", options(COINS, "coin")),
  ];
  return [{ fields }, { fields: own }, { fields: [of("notes", "description", "description")] }];
}

export function provisionFields(item: ItemOf<"equipment">): Field[] {
  const of = fieldsOf(item);
  switch (item.system.kind) {
    case "ration":
      return [of("check", "fresh", "freshFood"), of("check", "tainted", "spoiledFood")];
    case "water":
      return [of("check", "tainted", "dirtyWater")];
    case "waterskin":
      return [of("number", "drunk", "pintsDrunk"), of("check", "tainted", "dirtyWater")];
    case "feed":
      return [of("select", "diet", "diet", options(DIETS, "diet"))];
    default:
      return [];
  }
}
