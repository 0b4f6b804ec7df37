import * as v from "valibot";
import { type Creature, VITALITY_COUNTS } from "../creature";
import { defineAction, reference } from "../engine/action";
import type { Gauge, Ruleset } from "../ruleset";
import { Refusal, t } from "../text";

export function gaugesOf(creature: Creature, rules: Ruleset): Gauge[] {
  return rules.on.gauges.flatMap((hook) => hook(creature, rules));
}

/** One up or down by hand, on the figure as the sheet shows it. */
export const stepGauge = defineAction({
  kind: "stepGauge",
  askedBy: "owner",
  schema: v.object({ actor: reference, counter: v.picklist(VITALITY_COUNTS), by: v.picklist([1, -1]) }),
  title: () => t("step.stepGauge"),
  run(play, { actor, counter, by }) {
    const creature = play.creature(actor);
    const gauge = gaugesOf(creature, play.rules).find((other) => other.counter === counter);
    if (!gauge) throw new Refusal("missingEntry");
    const [after, change] = [gauge.value + by, gauge.countsDown ? -by : by];
    const isPast =
      after < 0 || (by > 0 && after > (gauge.max?.total ?? Infinity)) || creature.system.vitality[counter] + change < 0;
    if (isPast) throw new Refusal("gaugeAtEnd", { label: gauge.label, value: gauge.value });
    play.add(creature, counter, change, "edited");
    play.log?.say(creature, t("edit.gauge", { label: gauge.label, before: gauge.value, after }), undefined, {
      veiled: gauge.label,
    });
    play.rules.vitality.settle(play, creature, true);
  },
});
