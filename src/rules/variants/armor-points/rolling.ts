import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import { bodyPlanOf } from "./body-plan";
import { type Location, locationAt, locationName } from "./locations";

export function rollLocation(play: Play, creature: Creature, roller: string | null, key = "location"): Location {
  const total = play.rollTotal({ key, actor: roller, label: t("armorPoints.location"), count: 1, faces: 20 });
  const location = locationAt(bodyPlanOf(creature), total);
  play.log?.say(creature, t("armorPoints.struck", { location: locationName(location) }), undefined, { total });
  return location;
}
