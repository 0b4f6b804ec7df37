import type { Stage } from "../engine/play";
import { conditionThat } from "./conditions";
import { meleeWeapons } from "./hands";
import { UNARMED } from "./weapon";

/** With no map, a foe is taken to be beside an ally that is on its feet and struck at it in melee on its last turn. */
export function isEngaged(stage: Stage, attacker: string, target: string): boolean {
  const kind = stage.find(attacker)?.kind;
  return stage.fighters().some((id) => {
    const ally = id === attacker ? undefined : stage.find(id);
    if (!ally || ally.kind !== kind || conditionThat(ally, "incapacitates")) return false;
    const inHand = [UNARMED, ...meleeWeapons(ally).map(({ _id }) => _id)];
    return ally.system.conditions.some(
      ({ key, other, item }) => key === "attackSpent" && other === target && inHand.includes(item),
    );
  });
}
