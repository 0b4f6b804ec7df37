import * as v from "valibot";
import type { Creature } from "../../creature";
import { defineAction, reference } from "../../engine/action";
import type { Stage } from "../../engine/play";
import { t } from "../../text";
import { livingMembers, requireParty } from "../company";
import { householdOf, keptHousehold } from "./household";
import { hasUpkeep } from "./upkeep";

export function withoutHousehold(stage: Stage, party: Creature): Creature[] {
  return livingMembers(stage, party).filter((member) => hasUpkeep(member, stage.rules) && !keptHousehold(member));
}

/** It has no card. A household that downtime made would go on Undo, with whatever its player had set in it since. */
export const openHouseholds = defineAction({
  kind: "openHouseholds",
  askedBy: "gm",
  schema: v.object({ party: reference }),
  title: () => t("step.openHouseholds"),
  run(play, { party }) {
    for (const member of withoutHousehold(play.stage, requireParty(play.stage, party)))
      play.insert(member, "items", householdOf(member), "downtime");
  },
});
