import type { Condition, Creature } from "../creature";
import type { Action } from "../engine/action";
import type { Play } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { findZone } from "./board";
import { exposeCaster, powerRefusal } from "./casting";
import { engagedWith, zoneOf } from "./position";
import { inZones, moveRefusal } from "./reach";
import { TACTICS } from "./tactics";
import { breakOff, moveOnBoard, placeOnBoard, takeSide } from "./travel";

/** An undo, or an edit of the board, can leave a mark that names a place which is gone or a foe that has left. */
function dropStrayMarks(play: Play, creature: Creature): void {
  const { board } = play.stage;
  if (!board) return;
  const drop = (isStray: (entry: Condition) => boolean) => {
    for (const entry of creature.system.conditions.filter(isStray)) play.expire(creature, entry);
  };
  const place = creature.system.conditions.find(({ key, source }) => key === "inZone" && findZone(board, source));
  drop((entry) => entry.key === "inZone" && entry !== place);
  const features = findZone(board, place?.source)?.features ?? [];
  drop(({ key, source, other }) => {
    if (key === "travelling") return !findZone(board, source);
    if (key === "atFeature") return !features.some(({ id }) => id === source);
    if (key !== "engaged") return false;
    const foe = play.stage.find(other);
    return !foe || zoneOf(foe) !== place?.source || !engagedWith(foe).includes(creature.id);
  });
}

const maplessCombat: RuleModule = {
  id: "mapless-combat",
  default: true,
  traits: { inZones },
  moves: TACTICS,
  on: {
    attackTraits({ attacker }, into) {
      // First, so that a refusal speaks of zones and not of feet.
      if (zoneOf(attacker)) into.unshift({ key: "inZones", value: "" });
    },
    forbidsPower: powerRefusal,
    forbidsMove: moveRefusal,
    powerUsed: exposeCaster,
    dashed: (play, creature) => breakOff(play, creature),
    settle: dropStrayMarks,
  },
};

export const ZONES_RULES: readonly RuleModule[] = [maplessCombat];
export const ZONES_ACTIONS = [moveOnBoard, placeOnBoard, takeSide] as Action[];
