import * as v from "valibot";
import { defineAction, flag, MAX_AMOUNT, reference, wholeNumber } from "../engine/action";
import { t } from "../text";
import { loseHitPoints } from "./hit-points";

/** Hit points typed on a sheet or a token's bar. No armor applies and no wound follows. */
export const editHitPoints = defineAction({
  kind: "editHitPoints",
  askedBy: "owner",
  schema: v.object({ actor: reference, value: wholeNumber(-MAX_AMOUNT, MAX_AMOUNT), relative: flag }),
  title: () => t("step.editHitPoints"),
  run(play, { actor, value, relative }) {
    const creature = play.creature(actor);
    const { hp } = creature.system.attributes;
    const [before, tempBefore] = [hp.value, hp.temp];
    if (relative && value < 0) loseHitPoints(play, creature, -value, "edited");
    else {
      const after = Math.max(0, Math.min(hp.max, relative ? before + value : value));
      play.add(creature, "hp", after - before, "edited");
      if (after < before) for (const hook of play.rules.on.hitPointsLost) hook(play, creature, before);
    }
    if (hp.value === before && hp.temp === tempBefore) return;
    play.log?.say(creature, t("edit.hitPoints", { before, after: hp.value }), undefined, {
      veiled: t("step.editHitPoints"),
    });
    play.rules.vitality.settle(play, creature);
  },
});
