import * as v from "valibot";
import { EFFECTS } from "../content/conditions";
import { ENDINGS, isUnconscious, mortalCondition } from "../creature";
import { defineAction, reference } from "../engine/action";
import { Refusal, t } from "../text";
import { isCondition, mark } from "./conditions";
import { dropLostHolds, letGo } from "./holds";
import { fallProne, stabilize } from "./life";

export const switchCondition = defineAction({
  kind: "switchCondition",
  askedBy: "owner",
  schema: v.object({
    actor: reference,
    key: v.picklist([...EFFECTS.keys(), "stable"]),
    on: v.boolean(),
    ends: v.optional(v.picklist(ENDINGS)),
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
      if (!isCondition(key)) throw new Refusal("derivedStatus", { status });
      if (ends && ends !== "never" && !creature.inCombat && !creature.place)
        throw new Refusal("noTurns", { name: creature.name });
      if (
        creature.system.conditions.some((entry) => entry.key === key && entry.manual && (!ends || entry.ends === ends))
      )
        return;
      mark(play, creature, key, { ends, manual: true });
      if (key === "unconscious") fallProne(play, creature);
      return dropLostHolds(play, creature);
    }

    const held = creature.system.conditions.some((entry) => entry.key === key);
    for (const entry of creature.system.conditions.filter((other) => other.key === key && other.other)) {
      if (key === "holding") letGo(play, creature.id, entry.other, entry.item);
      else if (key === "grappled" || key.startsWith("snared")) letGo(play, entry.other, creature.id, entry.item);
    }
    play.removeCondition(creature, key, "edited");
    if (key === "unconscious" && !held && isUnconscious(creature))
      throw new Refusal("cannotWake", { name: creature.name });
    if (held) play.log?.say(creature, t("condition.ended", { status }), "good");
    if (held && key === "dead" && creature.system.attributes.hp.value <= 0) stabilize(play, creature);
  },
});
