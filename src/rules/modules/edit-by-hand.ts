import * as v from "valibot";
import { type Creature, isDead, suffersWounds } from "../creature";
import { defineAction, reference } from "../engine/action";
import { listOf } from "../engine/changes";
import type { Play, Procedure } from "../engine/play";
import { Refusal, t } from "../text";
import { DAMAGE_TYPES, type DamageType } from "../vocabulary";
import { gainToken } from "./injuries/tokens";
import { callIfAtRisk } from "./wounds/confirmation";
import { openWound } from "./wounds/open-wounds";

export const EDITABLE_LISTS = ["risks", "wounds", "tokens"] as const;

const basics = { actor: reference, list: v.picklist(EDITABLE_LISTS) };
const title = () => t("step.addEntry");

interface Extra {
  list: (typeof EDITABLE_LISTS)[number];
  type: DamageType;
  source: string;
}

function addHurt(play: Play, creature: Creature, { list, type, source }: Extra, cause: "edited" | "blow"): void {
  const hurt = { type, source, secret: cause === "blow" && Boolean(play.log?.secret) };
  if (list === "tokens") gainToken(play, creature, type, cause);
  else if (list === "wounds") openWound(play, creature, hurt, cause);
  else {
    play.insert(
      creature,
      "risks",
      { id: play.stage.newId(), ...hurt, damage: 0, critical: false, riders: [], due: "", missedTurns: 0 },
      cause,
    );
    play.log?.say(creature, t("wound.risk"), "bad");
  }
  play.rules.vitality.settle(play, creature);
}

/** A risk, wound or token that an attack gives beyond what its damage does. */
export const extraHurt: Procedure<Extra & { actor: string }> = {
  kind: "extraHurt",
  run(play, { actor, ...extra }) {
    const creature = play.creature(actor);
    const isKept = extra.list === "tokens" ? play.rules.on.trauma.length > 0 : play.figures(creature).wounds;
    if (isDead(creature) || !suffersWounds(creature) || !isKept) return;
    addHurt(play, creature, extra, "blow");
    if (!creature.inCombat) callIfAtRisk(play, creature);
  },
};

export const addEntry = defineAction({
  kind: "addEntry",
  askedBy: "gm",
  schema: v.object({ ...basics, type: v.picklist(DAMAGE_TYPES) }),
  title,
  run(play, { actor, list, type }) {
    const creature = play.creature(actor);
    if (!suffersWounds(creature)) throw new Refusal("noWounds", { name: creature.name });
    addHurt(play, creature, { list, type, source: "" }, "edited");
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
