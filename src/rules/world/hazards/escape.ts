import { rollTest, sayVerdict, testName } from "../../core/check";
import { endConditions } from "../../core/conditions";
import { fallProne } from "../../core/life";
import { type Move, type MoveContext, why } from "../../core/moves";
import { type Condition, type Creature, condition, has } from "../../creature";
import type { Situation } from "../../dice/d20";
import { succeeds } from "../../dice/margin";
import type { Play, Procedure } from "../../engine/play";
import { t } from "../../text";
import { SKILL_ABILITIES } from "../../vocabulary";
import { breatheIfFree, useUpAir } from "./burial";
import { exposuresOf } from "./data";
import { blinkAwaySand, sandInEyes, strikeAgain } from "./strike";

function passes(play: Play, creature: Creature, skill: "ath" | "acr", dc: number, situation?: Situation): boolean {
  const context = { kind: "check", creature, skill, ability: SKILL_ABILITIES[skill] } as const;
  const test = testName(context);
  const roll = rollTest(play, context, { label: t("roll.against", { test, dc }), situation });
  const success = succeeds(roll, dc);
  sayVerdict(play, creature, roll, { test, dc, success });
  return success;
}

/** Ends what a hazard does to a creature only while that is in it. Safe to repeat. */
export function recoverOutside(play: Play, creature: Creature): void {
  breatheIfFree(play, creature);
  const sand = sandInEyes(creature);
  if (sand && !has(creature, "inSandstorm")) endConditions(play, creature, (entry) => entry === sand);
}

export function getOut(play: Play, creature: Creature, entry: Condition): void {
  play.remove(creature, "conditions", entry, "released");
  play.log?.say(creature, t("hazard.left", { status: t(`status.${entry.key}`) }), "good");
  recoverOutside(play, creature);
}

export const keepFooting: Procedure<{ actor: string; situation?: Situation }> = {
  kind: "keepFooting",
  run(play, { actor, situation }) {
    const creature = play.creature(actor);
    const ground = condition(creature, "onUnsteadyGround");
    if (ground && !passes(play, creature, "acr", ground.count, situation)) fallProne(play, creature, true);
  },
};

export function warnOfFooting(play: Play, creature: Creature): void {
  if (has(creature, "onUnsteadyGround"))
    play.log?.say(creature, t("hazard.unsteady"), "warning", { offer: "unsteady" });
}

const currentAround = (creature: Creature) => exposuresOf(creature).find(({ hazard }) => hazard.carries);
const walkable = (creature: Creature) => exposuresOf(creature).filter(({ hazard }) => !hazard.carries);
const needs = (isMet: (context: MoveContext) => unknown, key: string) => (context: MoveContext) =>
  isMet(context) ? undefined : why(key);

export const HAZARD_MOVES: Record<string, Move> = {
  digFree: {
    costs: ["action"],
    target: "any",
    forbids: needs(
      ({ actor, target }) => has(target, "buried") && (actor === target || !has(actor, "buried")),
      "notBuried",
    ),
    run(play, { actor, target, order }) {
      const entry = condition(target, "buried");
      if (!entry) return;
      const count = Number(entry.item) - Number(passes(play, actor, "ath", entry.count, order.situation));
      if (count < 1) return getOut(play, target, entry);
      play.patch(target, "conditions", entry, { item: String(count) }, "effort");
      play.log?.say(target, t("hazard.toDig", { count, dc: entry.count }), "warning", { offer: "buried" });
      if (!target.inCombat) useUpAir(play, target);
    },
  },
  swimOut: {
    costs: ["action"],
    forbids: needs(({ actor }) => currentAround(actor), "notSwept"),
    run(play, { actor, order }) {
      const current = currentAround(actor);
      if (!current) return;
      if (passes(play, actor, "ath", current.entry.count, order.situation)) return getOut(play, actor, current.entry);
      play.log?.say(actor, t("hazard.carriedOn"), "bad", { offer: "swept" });
      if (current.hazard.again && !actor.inCombat) strikeAgain(play, actor, current);
    },
  },
  pickWay: {
    costs: [],
    forbids: needs(({ actor }) => has(actor, "onUnsteadyGround"), "firmGround"),
    run: (play, { actor, order }) => keepFooting.run(play, { actor: actor.id, situation: order.situation }),
  },
  clearEyes: {
    costs: [],
    forbids: needs(({ actor }) => sandInEyes(actor) && !actor.inCombat, "noSand"),
    run: (play, { actor }) => blinkAwaySand.run(play, { actor: actor.id }),
  },
  leaveHazard: {
    costs: [],
    variantGroup: "status",
    variants: ({ actor }) => walkable(actor).map(({ entry }) => entry.key),
    forbids: needs(({ actor }) => walkable(actor).length > 0, "inNoHazard"),
    run(play, { actor, variant }) {
      const entry = condition(actor, variant);
      if (entry) getOut(play, actor, entry);
    },
  },
};
