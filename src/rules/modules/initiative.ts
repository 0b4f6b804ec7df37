import * as v from "valibot";
import { rollTest } from "../core/check";
import { mark } from "../core/conditions";
import { contest } from "../core/contest";
import { type Move, why } from "../core/moves";
import { abilityModifier, type Creature, condition, has } from "../creature";
import { defineAction, references } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import { proficiencyPart } from "../figures";
import type { RuleModule } from "../ruleset";
import { Refusal, t } from "../text";

function setInitiative(play: Play, creature: Creature, value: number, reason: string): void {
  play.setInitiative(creature, value, reason);
  play.log?.say(creature, t("initiative.now", { value }));
}

/**
 * Changing the order in the middle of a round would give or cost somebody a turn. A raise is made at once only as far as
 * just behind whoever is acting, and only for a creature that has yet to act; otherwise it waits for the next round.
 */
export function raiseInitiative(play: Play, creature: Creature, by: number, reason: string): number {
  const { initiative, acted } = creature.place ?? { initiative: null, acted: false };
  if (initiative === null) return 0;
  const acting =
    play.stage
      .fighters()
      .flatMap((id) => play.stage.find(id)?.place ?? [])
      .find(({ current }) => current)?.initiative ?? Infinity;
  const now = acted ? 0 : Math.max(0, Math.min(by, acting - 1 - initiative));
  if (now > 0) setInitiative(play, creature, initiative + now, reason);
  return now;
}

export const rollOneInitiative: Procedure<{ actor: string }> = {
  kind: "rollOneInitiative",
  run(play, { actor }) {
    const creature = play.creature(actor);
    if (!creature.place) throw new Refusal("noTurns", { name: creature.name });
    const own = { label: t("part.initiative"), value: creature.system.attributes.init.bonus };
    const parts = [own, ...play.rules.on.initiative.flatMap((hook) => hook(creature))];
    const label = t("field.initiative");
    const mustReroll = play.rules.tuning.wittyInitiative ? abilityModifier(creature, "int") : 0;
    const roll = rollTest(
      play,
      { kind: "check", creature, ability: "dex", facts: ["initiative"] },
      { label, parts, mustReroll },
    );
    play.expireCondition(creature, "readyToStrike");
    play.setInitiative(creature, roll.total, "initiative");
    play.log?.say(creature, label, undefined, { total: roll.total, sum: roll.sum(), offer: "initiative" });
  },
};

export const rollInitiative = defineAction({
  kind: "rollInitiative",
  askedBy: "owners",
  schema: v.object({ actors: v.pipe(references, v.nonEmpty()) }),
  title: () => t("field.initiative"),
  run(play, { actors }) {
    for (const [index, actor] of actors.entries()) play.next(rollOneInitiative, { actor }, index, true);
  },
});

/** The marks that wait for a new round, and the initiative that each then gives. */
export const REORDERS: Record<string, (own: number, count: number, others: number[]) => number> = {
  toTop: (own, _, others) => Math.max(own, Math.max(...others) + 1),
  toBottom: (own, _, others) => Math.min(own, Math.min(...others) - 1),
  rising: (own, count) => own + count,
  rushing: (own, count) => own + count,
  fallingBack: (own, count) => own - count,
};

function reorder(play: Play, creature: Creature): void {
  const others = play.stage
    .fighters()
    .flatMap((id) => (id === creature.id ? [] : (play.stage.find(id)?.place?.initiative ?? [])));
  for (const entry of creature.system.conditions.filter(({ key }) => key in REORDERS)) {
    const own = creature.place?.initiative;
    if (typeof own !== "number") return;
    play.expire(creature, entry);
    setInitiative(play, creature, REORDERS[entry.key]?.(own, entry.count, others) ?? own, "initiative");
    if (entry.key === "rushing") startRush(play, creature, entry.count);
  }
}

function startRush(play: Play, creature: Creature, count: number): void {
  play.addCondition(creature, "fallingBack", "initiative", { ends: "fightEnd", count });
  play.addCondition(creature, "aboutToRush", "initiative", { ends: "fightEnd" });
}

/** A step of its own, so that rerolling the contest does not hand out a second action. */
export const releaseReadied: Procedure<{ actor: string }> = {
  kind: "releaseReadied",
  run(play, { actor }) {
    const creature = play.creature(actor);
    play.removeCondition(creature, "readied", "reaction");
    mark(play, creature, "readyToAct", { ends: "turnStart" });
  },
};

const rushLimit = (creature: Creature) => Math.max(1, 5 + abilityModifier(creature, "dex"));

const MOVES: Record<string, Move> = {
  rush: {
    costs: [],
    amount: ({ actor }) => ({ min: 1, max: rushLimit(actor), initial: rushLimit(actor) }),
    forbids({ actor }) {
      if (!actor.inCombat || actor.place?.current || actor.place?.initiative === null) return why("notBetweenTurns");
      return has(actor, "rushing") || has(actor, "aboutToRush") ? why("alreadyRushing") : undefined;
    },
    run(play, { actor, amount }) {
      if (actor.place?.acted) return mark(play, actor, "rushing", { ends: "fightEnd", count: amount });
      const gained = raiseInitiative(play, actor, amount, "initiative");
      if (gained > 0) startRush(play, actor, gained);
      else play.log?.say(actor, t("initiative.nextAlready"));
    },
  },

  ready: {
    costs: ["action"],
    variants: () => ["afterTrigger", "beforeTrigger"],
    run: (play, { actor, variant }) =>
      mark(play, actor, "readied", { ends: "turnStart", source: variant }, t(`variant.${variant}`)),
  },

  /** Getting in first takes a contest against the target. Either way, what was readied is then paid for. */
  useReadied: {
    costs: ["reaction"],
    target: "any",
    variants: ({ actor }) =>
      condition(actor, "readied")?.source === "beforeTrigger"
        ? ["ins", "slt"].filter((skill) => actor.system.skills[skill as "ins"].value > 0)
        : ["afterTrigger"],
    variantGroup: "readied",
    forbids({ actor, target, variant }) {
      if (!has(actor, "readied")) return why("nothingReadied");
      return variant === ""
        ? why("notTrained")
        : variant !== "afterTrigger" && target === actor
          ? why("needsTarget")
          : undefined;
    },
    run(play, context) {
      const { actor, variant } = context;
      const isFirst =
        variant !== "afterTrigger" &&
        contest(play, context, { using: [variant as "ins" | "slt"] }, ["prc", "dec"]).success;
      const timing = variant === "afterTrigger" ? "afterTrigger" : isFirst ? "beforeTrigger" : "afterTurn";
      play.log?.say(actor, t("condition.from", { text: t("status.readied"), source: t(`initiative.${timing}`) }));
      play.next(releaseReadied, { actor: actor.id });
    },
  },
};

export const initiative: RuleModule = {
  id: "initiative",
  default: true,
  tuning: { wittyInitiative: true },
  moves: MOVES,
  on: {
    initiative: (creature) =>
      has(creature, "readyToStrike") ? [{ ...proficiencyPart(creature), label: t("status.readyToStrike") }] : [],
    turnStart(play, creature) {
      if (has(creature, "aboutToRush")) play.next(beginRushedTurn, { actor: creature.id });
    },
  },
};

export const beginRushedTurn: Procedure<{ actor: string }> = {
  kind: "beginRushedTurn",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    play.removeCondition(creature, "aboutToRush", "turn");
    mark(play, creature, "rushed", { ends: "turnStart" });
  },
};

export const roundStart: Procedure<{ actor: string }> = {
  kind: "roundStart",
  consequence: true,
  run: (play, { actor }) => reorder(play, play.creature(actor)),
};
