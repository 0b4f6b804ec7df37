import * as v from "valibot";
import { CONDITION_KEYS } from "../content/conditions";
import { ENDINGS, isUnconscious, mortalCondition } from "../creature";
import { defineAction, reference } from "../engine/action";
import { Refusal, t } from "../text";
import { fallProne, stabilize } from "./life";

export const switchCondition = defineAction({
  kind: "switchCondition",
  askedBy: "owner",
  schema: v.object({
    actor: reference,
    key: v.picklist([...CONDITION_KEYS, "stable"]),
    on: v.boolean(),
    ends: v.optional(v.picklist(ENDINGS), "never"),
  }),
  title: () => t("step.switchCondition"),
  run(play, { actor, key, on, ends }) {
    const creature = play.creature(actor);
    const status = t(`status.${key}`);
    if (key === "stable") {
      if (!on) throw new Refusal("derivedStatus", { status });
      if (!mortalCondition(creature, "dying")) throw new Refusal("notDying", { name: creature.name });
      return stabilize(play, creature);
    }
    if (on) {
      if (ends !== "never" && !creature.inCombat) throw new Refusal("noTurns", { name: creature.name });
      if (creature.system.conditions.some((entry) => entry.key === key && entry.ends === ends)) return;
      play.addCondition(creature, key, "edited", { ends, manual: true });
      if (key === "unconscious") fallProne(play, creature);
      return play.log?.say(creature, t(`condition.began.${ends}`, { status }), "bad");
    }

    const held = creature.system.conditions.some((entry) => entry.key === key);
    play.removeCondition(creature, key, "edited");
    if (key === "unconscious" && !held && isUnconscious(creature))
      throw new Refusal("cannotWake", { name: creature.name });
    if (held) play.log?.say(creature, t("condition.ended", { status }), "good");
    if (held && key === "dead" && creature.system.attributes.hp.value <= 0) stabilize(play, creature);
  },
});
