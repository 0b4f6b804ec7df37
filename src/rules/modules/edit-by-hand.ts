import * as v from "valibot";
import { suffersWounds } from "../creature";
import { defineAction, reference } from "../engine/action";
import { listOf } from "../engine/changes";
import { Refusal, t } from "../text";
import { DAMAGE_TYPES } from "../vocabulary";
import { gainToken } from "./injuries/tokens";
import { openWound } from "./wounds/open-wounds";

export const EDITABLE_LISTS = ["risks", "wounds", "tokens"] as const;

const basics = { actor: reference, list: v.picklist(EDITABLE_LISTS) };
const title = () => t("step.addEntry");

export const addEntry = defineAction({
  kind: "addEntry",
  askedBy: "gm",
  schema: v.object({ ...basics, type: v.picklist(DAMAGE_TYPES) }),
  title,
  run(play, { actor, list, type }) {
    const creature = play.creature(actor);
    if (!suffersWounds(creature)) throw new Refusal("noWounds", { name: creature.name });
    const hurt = { type, source: "", secret: false };
    if (list === "tokens") gainToken(play, creature, type, "edited");
    else if (list === "wounds") openWound(play, creature, hurt, "edited");
    else {
      play.insert(
        creature,
        "risks",
        { id: play.stage.newId(), ...hurt, damage: 0, critical: false, riders: [], due: "", missedTurns: 0 },
        "edited",
      );
      play.log?.say(creature, t("wound.risk"), "bad");
    }
    play.rules.vitality.settle(play, creature);
  },
});

export const removeEntry = defineAction({
  kind: "removeEntry",
  askedBy: "gm",
  schema: v.object({ ...basics, id: reference }),
  title,
  run(play, { actor, list, id }) {
    const creature = play.creature(actor);
    const entry = listOf(creature, list).find((other) => other.id === id);
    if (!entry) throw new Refusal("missingEntry");
    play.remove(creature, list, entry, "edited");
    play.log?.say(
      creature,
      t("edit.removed", { entry: t(`entry.${list}`), type: t(`damageType.${entry.type}`) }),
      "good",
    );
    play.rules.vitality.settle(play, creature);
  },
});
