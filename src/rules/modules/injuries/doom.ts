import * as v from "valibot";
import type { InjuryRoll } from "../../content/types";
import { die } from "../../core/life";
import { type Condition, type Creature, condition, mortalCondition } from "../../creature";
import { defineAction, reference } from "../../engine/action";
import type { Play, Procedure } from "../../engine/play";
import { Refusal, t } from "../../text";
import { DAMAGE_TYPES, isOneOf } from "../../vocabulary";
import { type Peril, rollInjury } from "./injury-roll";

const ROUNDS_TO_LIVE = 3;
const EXTREME: InjuryRoll = { grade: "extreme", adds: "nothing", faces: 12, edge: -1 };

export function startCountdown(play: Play, creature: Creature, { actor, type, mild }: Peril): void {
  if (condition(creature, "doomed")) return;
  play.addCondition(creature, "doomed", "severity", { count: ROUNDS_TO_LIVE, source: type, item: mild ? "mild" : "" });
  play.next(countdown, { actor });
}

function loseRound(play: Play, creature: Creature, doom: Condition): boolean {
  const count = doom.count - 1;
  if (count <= 0) die(play, creature, "doom");
  else {
    play.patch(creature, "conditions", doom, { count }, "turn");
    play.log?.say(creature, t(count > 1 ? "doom.rounds" : "doom.lastRound", { count }), "grave");
  }
  return count > 0;
}

/** Never automatic: each round is the GM's to pass, as is the choice to spare the creature. */
export const countdown = defineAction({
  kind: "countdown",
  askedBy: "gm",
  consequence: true,
  schema: v.object({ actor: reference }),
  title: () => t("status.doomed"),
  run(play, { actor }): void {
    const creature = play.creature(actor);
    const doom = mortalCondition(creature, "doomed");
    if (!doom) return;
    play.use(doom);
    const options = ["nextRound", "avert", "dismiss"].map((id) => ({ id, label: t(`choice.${id}`) }));
    const chosen = play.choose({
      key: "doom",
      actor: null,
      label: t("choice.doom", { name: creature.name, count: doom.count }),
      options,
    });
    if (chosen === "nextRound") {
      if (loseRound(play, creature, doom)) play.next(countdown, { actor });
    } else if (chosen !== "") {
      play.remove(creature, "conditions", doom, "spared");
      play.log?.say(creature, t(`doom.${chosen}`), "good");
      if (chosen !== "avert") return;
      if (!isOneOf(DAMAGE_TYPES, doom.source)) throw new Refusal("unknownStep", { kind: doom.source });
      play.next(rollInjury, { actor, type: doom.source, mild: doom.item === "mild", exhaustion: 0, roll: EXTREME });
    }
  },
});

/** Where a new combat starts before the countdown has run out, its turns count it down. */
export const doomTurn: Procedure<{ actor: string }> = {
  kind: "doomTurn",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const doom = mortalCondition(creature, "doomed");
    if (doom) loseRound(play, creature, doom);
  },
};
