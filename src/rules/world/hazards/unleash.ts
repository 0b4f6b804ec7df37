import * as v from "valibot";
import { HOUR, ROUND } from "../../core/clock";
import { type Creature, condition } from "../../creature";
import { defineAction, references, wholeNumber } from "../../engine/action";
import type { Play } from "../../engine/play";
import { requireRule } from "../../require-rule";
import { Refusal, t } from "../../text";
import { SIZES } from "../../vocabulary";
import { rowFor } from "../table";
import { rollAmount } from "../trial";
import { HAZARD_IDS, HAZARDS, type Hazard, hasDc, hazardName } from "./data";
import { getOut, warnOfFooting } from "./escape";
import { creatingHazards } from "./hazards";
import { DANGER_TERMS, DANGERS, diceFor, LIGHTNING, TIERS } from "./severity";
import { hazardStrikes, sayGuarded, WARM, wears } from "./strike";
import { victimsAmong } from "./victims";

export const MAX_STORM_HOURS = 48;
export const MAX_HAZARD_DC = 40;

const aimed = { hazard: v.picklist(HAZARD_IDS), targets: references };
const orderSchema = v.object({
  ...aimed,
  danger: v.optional(v.picklist(DANGERS)),
  dc: v.optional(wholeNumber(1, MAX_HAZARD_DC)),
  tier: v.optional(wholeNumber(1, TIERS.length)),
  hours: v.optional(wholeNumber(1, MAX_STORM_HOURS), 1),
  /** Those that have the hazard's `guard`, and those in warm clothing, besides what their gear shows. */
  guarded: v.optional(references, []),
  warm: v.optional(references, []),
});
type Order = v.InferOutput<typeof orderSchema>;

export const isWarmlyDressed = (creature: Creature): boolean => wears(creature, /\b(warm|winter|cold-weather|furs?)\b/);

export function termsOfHazard({ hazard, danger = HAZARDS[hazard].danger, dc = DANGER_TERMS[danger].dc }: Order) {
  return { danger, dc };
}

/** The GM names each one that is struck, or leaves the rest to the dice. */
function struckByLightning(play: Play, exposed: readonly Creature[]): readonly Creature[] {
  const { faces } = rowFor(LIGHTNING, rollAmount(play, null, "1d20", hazardName("lightningStorm"), "storm"));
  const count = faces && rollAmount(play, null, `1d${faces}`, t("hazard.bolts"), "bolts");
  play.log?.say(null, count > 0 ? t("hazard.strikes", { count }) : t("hazard.noStrike"), count > 0 ? "bad" : "good");
  if (count >= exposed.length) return exposed;
  const left = [...exposed];
  let chosen = "";
  return Array.from({ length: count }).flatMap((_, bolt) => {
    const [key, label] = [`bolt${bolt}`, t("hazard.whoIsStruck")];
    const named = left.map((one) => ({
      id: String(exposed.indexOf(one)),
      label: one.hidden ? t("hazard.unseen") : one.name,
    }));
    const options = [{ id: "random", label: t("hazard.atRandom") }, ...named];
    if (chosen !== "random") chosen = play.choose({ key, actor: null, label, options, fallback: "random" });
    const index =
      chosen === "random"
        ? play.rollTotal({ key: `${key}Roll`, actor: null, label, count: 1, faces: left.length }) - 1
        : named.findIndex(({ id }) => id === chosen);
    return left.splice(index, 1);
  });
}

function isTooBig({ system }: Creature, { carries }: Hazard): boolean {
  return carries !== undefined && SIZES.indexOf(system.traits.size) > SIZES.indexOf(carries);
}

/** Leaves the mark of being in it. What strikes only at the end of a turn needs none where there are no turns. */
function engulf(play: Play, creature: Creature, order: Order, dc: number, dice: number): void {
  const { mark: key, again, carries, isWeather } = HAZARDS[order.hazard];
  const isForTurns = again === "turn" && !carries;
  if (!key || (isForTurns && !creature.inCombat && !creature.place)) return;
  const isWarm = order.hazard === "blizzard" && (order.warm.includes(creature.id) || isWarmlyDressed(creature));
  // A storm outlasts its last hour by a moment, so that this hour's save comes before its end.
  const endsAt = isWeather ? play.stage.now + order.hours * HOUR + (again ? ROUND : 0) : null;
  play.removeCondition(creature, key, "condition");
  const terms = { count: dc, item: String(dice), source: isWarm ? WARM : "" };
  play.addCondition(creature, key, "condition", { ...terms, endsAt, ends: isForTurns ? "fightEnd" : "never" });
  play.log?.say(creature, t(`status.${key}`), "warning", {
    detail: t(`mark.${key}`),
    offer: carries ? "swept" : "inHazard",
  });
}

export const unleashHazard = defineAction({
  kind: "unleashHazard",
  askedBy: "gm",
  icon: "hazard",
  schema: orderSchema,
  title: ({ hazard }) => hazardName(hazard),
  run(play, order) {
    requireRule(play.rules, creatingHazards);
    const { hazard: id, tier } = order;
    const hazard = HAZARDS[id];
    const { danger, dc } = termsOfHazard(order);
    const victims = victimsAmong(play, order.targets);
    const detail = hazard.say ? t(hazard.say) : undefined;
    const level = t(`hazard.danger.${danger}`);
    play.log?.say(null, hasDc(hazard) ? t("hazard.terms", { danger: level, dc }) : level, undefined, { detail });

    const isGuarded = (creature: Creature) => hazard.guard !== undefined && order.guarded.includes(creature.id);
    for (const creature of victims.filter(isGuarded)) sayGuarded(play, creature, id);
    // Goggles keep off only the blindness.
    const exposed = victims.filter((creature) => !isGuarded(creature) || hazard.guard === "goggles");
    for (const [index, creature] of (id === "lightningStorm" ? struckByLightning(play, exposed) : exposed).entries()) {
      const dice = diceFor(creature, danger, tier);
      if (isTooBig(creature, hazard)) play.log?.say(creature, t("hazard.tooBig"), "good");
      else engulf(play, creature, order, dc, dice);
      if (id === "unsteadyGround") warnOfFooting(play, creature);
      const isSpared = isGuarded(creature) || (isTooBig(creature, hazard) && hazard.negates);
      if (isSpared || hazard.again === "hour" || !(hazard.save || hazard.damage)) continue;
      const { depth } = DANGER_TERMS[danger];
      play.next(hazardStrikes, { actor: creature.id, hazard: id, dc, dice, depth }, index);
    }
  },
});

/** The mark of those that are in a hazard, where it leaves one. */
export const markOf = ({ mark, onFailure }: Hazard): string | undefined => (onFailure === "buried" ? onFailure : mark);

export const endHazard = defineAction({
  kind: "endHazard",
  askedBy: "gm",
  icon: "hazard",
  schema: v.object(aimed),
  title: ({ hazard }) => hazardName(hazard),
  run(play, { hazard, targets }) {
    const caught = targets.flatMap((id) => {
      const creature = play.creature(id);
      const entry = condition(creature, markOf(HAZARDS[hazard]) ?? "");
      return entry ? { creature, entry } : [];
    });
    if (caught.length === 0) throw new Refusal("nobodyInHazard", { hazard: hazardName(hazard) });
    for (const { creature, entry } of caught) getOut(play, creature, entry);
  },
});
