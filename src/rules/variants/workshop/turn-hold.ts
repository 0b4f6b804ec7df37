import { hasSpent } from "../../core/economy";
import { type Move, why } from "../../core/moves";
import { type Creature, has, isDead } from "../../creature";
import type { Play, Stage } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

const HELD = "turnHeld";

const othersThan = (stage: Stage, { id }: Creature) =>
  stage.fighters().flatMap((other) => (other === id ? [] : (stage.find(other) ?? [])));

const holdTurn: Move = {
  costs: [],
  forbids({ stage, actor }) {
    if (!actor.place?.current || actor.place.initiative === null) return why("notOwnTurn");
    if (has(actor, HELD) || (["action", "bonus", "movement"] as const).some((cost) => hasSpent(actor, cost)))
      return why("turnBegun");
    return othersThan(stage, actor).some((other) => !other.place?.acted && !isDead(other))
      ? undefined
      : why("lastInRound");
  },
  run(play, { actor }) {
    play.addCondition(actor, HELD, "condition", { ends: "turnStart" });
    play.log?.say(actor, t("workshop.holdsTurn"));
  },
};

/**
 * Its row moves only once the tracker has gone on, as the turn would otherwise move with it. The tracker then stops on
 * it last, without starting its turn twice, and the mark "rising" gives its place back as the next round opens.
 */
function dropToBottom(play: Play, creature: Creature, own: boolean): void {
  const { place } = creature;
  if (!own || !has(creature, HELD) || !place?.acted || place.initiative === null) return;
  const last = Math.min(...othersThan(play.stage, creature).flatMap((other) => other.place?.initiative ?? []));
  if (last > place.initiative) return;
  play.addCondition(creature, "rising", "initiative", { ends: "fightEnd", count: place.initiative - last + 1 });
  play.setInitiative(creature, last - 1, "initiative");
  play.log?.say(creature, t("workshop.actsLast"));
}

export const turnHold: RuleModule = {
  id: "turn-hold",
  default: false,
  moves: { holdTurn },
  on: { turnEnd: dropToBottom },
};
