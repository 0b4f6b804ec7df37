import * as v from "valibot";
import { EFFECTS } from "../content/conditions";
import { ENDINGS, isUnconscious, mortalCondition } from "../creature";
import { parseFormula } from "../dice/formula";
import { defineAction, flag, reference, wholeNumber, words } from "../engine/action";
import { Refusal, t } from "../text";
import { DAMAGE_TYPES } from "../vocabulary";
import { MINUTE } from "./clock";
import { cannotConcentrate } from "./concentration";
import { endConditions, isCondition, mark } from "./conditions";
import { dropLostHolds, letGo } from "./holds";
import { cannotBeStabilized, fallProne, stabilize } from "./life";

export const MAX_MINUTES = 1_000_000;

export const switchCondition = defineAction({
  kind: "switchCondition",
  askedBy: "owner",
  schema: v.object({
    actor: reference,
    key: v.picklist([...EFFECTS.keys(), "stable"]),
    on: v.boolean(),
    /** The one entry to end, where it bears several. */
    id: v.optional(reference),
    ends: v.optional(v.picklist(ENDINGS)),
    minutes: v.optional(wholeNumber(1, MAX_MINUTES)),
    /** Who caused it, and the DC of saves against it. */
    other: v.optional(reference),
    dc: v.optional(wholeNumber(1, 100)),
    aggravated: flag,
    /** For Susceptible: the type, and the formula of the extra damage. */
    type: v.optional(v.picklist(DAMAGE_TYPES), "fire"),
    extra: v.optional(words, "5"),
  }),
  title: () => t("step.switchCondition"),
  run(play, { actor, key, on, id, ends, minutes, other, dc = 0, aggravated, type, extra }) {
    const creature = play.creature(actor);
    const status = t(`status.${key}`);
    if (key === "stable") {
      if (!on) throw new Refusal("derivedStatus", { status });
      if (!mortalCondition(creature, "dying")) throw new Refusal("notDying", { name: creature.name });
      const why = cannotBeStabilized(creature);
      if (why) throw new Refusal("illegal", { name: creature.name, what: status, why });
      return stabilize(play, creature);
    }
    if (on) {
      if (!isCondition(key)) throw new Refusal("derivedStatus", { status });
      if (ends && ends !== "never" && !creature.inCombat && !creature.place)
        throw new Refusal("noTurns", { name: creature.name });
      if (aggravated && dc === 0) throw new Refusal("aggravatedNeedsDc");
      const hindrance = key === "concentrating" && cannotConcentrate(creature);
      if (hindrance) {
        const why = t("illegal.unable", { status: hindrance });
        throw new Refusal("illegal", { name: creature.name, what: status, why });
      }
      parseFormula(extra);
      if (extra.includes("@")) throw new Refusal("noReferences", { formula: extra });
      const lasting = minutes ? { ends: ends ?? "never", endsAt: play.stage.now + minutes * MINUTE } : { ends };
      const details = key === "susceptible" ? { source: type, item: extra } : { count: key === "suffocating" ? 0 : dc };
      mark(play, creature, key, { ...lasting, ...details, other, aggravated: aggravated ? dc : 0, manual: true });
      if (key === "unconscious" && isUnconscious(creature)) fallProne(play, creature);
      return dropLostHolds(play, creature);
    }

    if (id) return endConditions(play, creature, (entry) => entry.id === id);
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
