import { contextOf, rollTest, sayVerdict } from "../core/check";
import { type Due, dueConditions, HOUR, MINUTE, ROUND } from "../core/clock";
import { conditionThat } from "../core/conditions";
import { type Move, type MoveContext, why } from "../core/moves";
import { saveAgainst } from "../core/saves";
import { abilityModifier, type Condition, type Creature, condition, has } from "../creature";
import type { Play, Procedure } from "../engine/play";
import type { Blow } from "../ruleset";
import { t } from "../text";
import { capacityOf } from "./capacity";
import { loadOf } from "./load";

const EFFORT_DC = 15;
const HOLD_DC = 20;
const EXERTION_LASTS = 10 * MINUTE;
/** Stands in a mark's `item` once its period has been extended, or the try has failed. */
const ENDURED = "endured";

const SECONDS = { rounds: ROUND, minutes: MINUTE, hours: HOUR };
const FEATS = {
  liftOverhead: { times: 1, unit: "rounds" },
  deadlift: { times: 2, unit: "rounds" },
  pushOrPull: { times: 2, unit: "minutes" },
} as const;
type Feat = keyof typeof FEATS;

const timeOf = (unit: keyof typeof SECONDS, count: number) =>
  t(`feat.${unit}.${count === 1 ? "one" : "many"}`, { count });

function feat(id: Feat): Move {
  const { times, unit } = FEATS[id];
  return {
    costs: ["action"],
    amount({ actor }) {
      const { maximum } = capacityOf(actor);
      return { min: 1, max: maximum * times, initial: Math.min(maximum * times, 10_000) };
    },
    forbids: ({ actor }) => (has(actor, "heaving") ? why("alreadyHeaving") : undefined),
    run(play, { actor, amount, rules }) {
      const count = Math.max(1, abilityModifier(actor, "str"));
      const endsAt = play.stage.now + count * SECONDS[unit];
      play.addCondition(actor, "heaving", "load", { source: id, count: amount, endsAt });
      const { level } = loadOf(actor, rules.tuning);
      play.log?.say(actor, t(`feat.${id}`, { pounds: amount, time: timeOf(unit, count) }), "good", {
        ...(level !== "light" && { detail: t(`load.effect.${level}`) }),
        offer: "heaving",
      });
    },
  };
}

/** Returns how many times over it beat the DC by 5. */
function effort(play: Play, { actor, order }: MoveContext, skill: "ath" | "end"): number {
  const roll = rollTest(play, contextOf(actor, { kind: "skill", skill }), { situation: order.situation });
  const margin = roll.fails ? -1 : roll.total - EFFORT_DC;
  sayVerdict(play, actor, roll, { test: t(`skill.${skill}`), dc: EFFORT_DC, success: margin >= 0 });
  return Math.max(0, Math.floor(margin / 5));
}

const strainOn = (creature: Creature) => condition(creature, "heaving") ?? condition(creature, "laden");

function letWeightGo(play: Play, creature: Creature, weight: Condition, how: "lowers" | "drops"): void {
  play.remove(creature, "conditions", weight, "load");
  play.log?.say(creature, t(`feat.${how}`, { pounds: weight.count }), how === "drops" ? "bad" : undefined);
}

export const FEATS_OF_STRENGTH: Record<string, Move> = {
  liftOverhead: feat("liftOverhead"),
  deadlift: feat("deadlift"),
  pushOrPull: feat("pushOrPull"),
  putDown: {
    costs: [],
    forbids: ({ actor }) => (has(actor, "heaving") ? undefined : why("notHeaving")),
    run(play, { actor }) {
      const weight = condition(actor, "heaving");
      if (weight) letWeightGo(play, actor, weight, "lowers");
    },
  },
  exceedLimits: {
    costs: [],
    forbids: ({ actor }) => (has(actor, "exerted") ? why("exerted") : undefined),
    run(play, context) {
      const { actor } = context;
      const count = effort(play, context, "ath") * actor.system.abilities.str.value;
      play.addCondition(actor, "exerted", "load", { count, endsAt: play.stage.now + EXERTION_LASTS });
      const text =
        count > 0 ? t("feat.exceeds", { pounds: count, maximum: capacityOf(actor).maximum }) : t("feat.noGain");
      play.log?.say(actor, text, undefined, count > 0 ? { veiled: t("feat.exceedsVeiled") } : {});
    },
  },
  endureLoad: {
    costs: [],
    forbids({ actor }) {
      const strain = strainOn(actor);
      return !strain ? why("noStrain") : strain.item === ENDURED ? why("endured") : undefined;
    },
    run(play, context) {
      const { actor } = context;
      const strain = strainOn(actor);
      if (!strain) return;
      const count = effort(play, context, "end");
      const unit = strain.key === "laden" ? "hours" : FEATS[strain.source as Feat].unit;
      const endsAt = (strain.endsAt ?? play.stage.now) + count * SECONDS[unit];
      play.patch(actor, "conditions", strain, { endsAt, item: ENDURED }, "load");
      play.log?.say(actor, count > 0 ? t("feat.endures", { time: timeOf(unit, count) }) : t("feat.noGain"));
    },
  },
};

export const holdWeight: Procedure<{ actor: string; damage: number }> = {
  kind: "holdWeight",
  consequence: true,
  urgent: true,
  run(play, { actor, damage }) {
    const creature = play.creature(actor);
    const weight = condition(creature, "heaving");
    if (!weight) return;
    if (saveAgainst(play, creature, Math.max(HOLD_DC, damage), { label: t("feat.holdOn"), press: true }) < 0)
      letWeightGo(play, creature, weight, "drops");
  },
};

export function dropIfHelpless(play: Play, creature: Creature): void {
  const weight = condition(creature, "heaving");
  if (weight && conditionThat(creature, "incapacitates")) letWeightGo(play, creature, weight, "drops");
}

export function shakeWeight(play: Play, creature: Creature, { amount }: Blow): void {
  dropIfHelpless(play, creature);
  if (amount === 0 || !has(creature, "heaving")) return;
  if (["staggering", "crushing"].includes(loadOf(creature, play.rules.tuning).level))
    play.next(holdWeight, { actor: creature.id, damage: amount });
}

export function featClock(creature: Creature): Due[] {
  return dueConditions(
    creature,
    (key) => key === "heaving",
    (play, weight) => letWeightGo(play, creature, weight, "lowers"),
  );
}
