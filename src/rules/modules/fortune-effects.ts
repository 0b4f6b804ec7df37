import type { FortuneEffect } from "../content/fortune-effects";
import { INJURY_TABLES } from "../content/injuries";
import { isAverted, rollTest, sayVerdict, testName } from "../core/check";
import { MINUTE } from "../core/clock";
import { mark } from "../core/conditions";
import { takeDamage } from "../core/damage";
import { hasSpent } from "../core/economy";
import { gainExhaustion } from "../core/exhaustion";
import { attacksOn, grantedMove, offerFollowUp, provoke } from "../core/follow-up";
import { hasFreeHand, isHeldInHand, wielded } from "../core/hands";
import { dropLostHolds } from "../core/holds";
import { fallProne } from "../core/life";
import type { WeaponUse } from "../core/weapon";
import { type Creature, isDead, suffersWounds } from "../creature";
import { rollFormula } from "../dice/formula";
import { succeeds } from "../dice/margin";
import { fightersOn } from "../engine/find";
import type { Play, Procedure } from "../engine/play";
import { sumOf, t } from "../text";
import type { DamageType } from "../vocabulary";
import { dropItem } from "./actions/disarming";
import { sufferInjury } from "./injuries/course";

interface Fortune {
  /** The attacker. */
  actor: string;
  target: string;
  weapon: WeaponUse;
  /** Its name, written out, as the conditions that it brings are stored with it. */
  row: string;
  turn: string;
  effect: FortuneEffect;
}

/**
 * A step for each effect, so that one which waits for a button holds up none of the others.
 * Each is named for its row, so that a row picked in its place inherits none of its answers.
 */
export function applyEffects(play: Play, fortune: Omit<Fortune, "effect">, effects: readonly FortuneEffect[]): void {
  for (const [index, effect] of effects.entries())
    if (effect.do !== "moreDice") play.next(fortuneEffect, { ...fortune, effect }, `${fortune.row}${index}`);
}

export function isOwnEffect(effect: FortuneEffect): boolean {
  return "on" in effect ? effect.on === "self" : !["exhaust", "maim", "sleep", "fling"].includes(effect.do);
}

function putToSleep(play: Play, creature: Creature, row: string): void {
  mark(play, creature, "unconscious", { source: "asleep", endsAt: play.stage.now + MINUTE }, row);
  fallProne(play, creature);
  dropLostHolds(play, creature);
}

function maim(play: Play, victim: Creature, type: DamageType, row: string): void {
  if (!suffersWounds(victim)) return;
  const rows = INJURY_TABLES[type];
  const options = rows.map(({ key, name }) => ({ id: key, label: name }));
  const chosen = play.choose({
    key: "injury",
    actor: null,
    label: t("fortune.pickInjury", { row, name: victim.name }),
    options,
    optional: true,
    asks: true,
  });
  const injury = rows.find(({ key }) => key === chosen);
  if (injury) sufferInjury(play, victim, type, injury);
}

function offerMoves(
  play: Play,
  attacker: Creature,
  { target, row, weapon }: Fortune,
  { moves, sure }: Extract<FortuneEffect, { do: "offer" }>,
): void {
  if (!play.log) return;
  const isAtTarget = moves.some((move) => play.rules.moves[move]?.target === "other");
  if (isAtTarget && isDead(play.creature(target))) return;
  // A free hand grapples, and full hands shove.
  const fitting = moves.length > 1 ? [hasFreeHand(attacker, play.rules) ? "grapple" : "shove"] : moves;
  const order = { target, costs: [], sure, with: weapon.melee && moves.includes("disarm") ? weapon.item : undefined };
  const ways = fitting.flatMap((move) =>
    (move === "shove" ? ["trip", "push"] : [undefined]).map((variant) =>
      grantedMove(attacker, move, { ...order, variant }, row),
    ),
  );
  offerFollowUp(play, attacker, "fortune", ways);
}

export const fortuneEffect: Procedure<Fortune> = {
  kind: "fortuneEffect",
  run(play, fortune) {
    const { effect, weapon, row, turn } = fortune;
    const [attacker, target] = [play.creature(fortune.actor), play.creature(fortune.target)];
    const [bearer, other] = isOwnEffect(effect) ? [attacker, target] : [target, attacker];
    if (isDead(bearer)) return;

    switch (effect.do) {
      case "mark":
        mark(play, bearer, effect.key, { ends: effect.ends, other: other.id, turns: effect.turns ?? 1 }, row);
        return dropLostHolds(play, bearer);
      case "prone":
        return fallProne(play, bearer, true);
      case "exhaust":
        return gainExhaustion(play, bearer, "critical");
      case "maim":
        return maim(play, bearer, weapon.damage[0]?.type ?? "bludgeoning", row);
      case "offer":
        return offerMoves(play, attacker, fortune, effect);
      case "knockOut":
        return putToSleep(play, bearer, row);
      case "smoke":
        return mark(play, bearer, "smoke", { endsAt: play.stage.now + MINUTE }, row);
      case "byRange":
        return applyEffects(play, fortune, weapon.melee ? effect.melee : effect.ranged);
      case "drop": {
        const held = wielded(bearer).find((item) => item._id === weapon.item && isHeldInHand(item));
        return held && dropItem(play, bearer, held);
      }
      case "fling": {
        const held = wielded(bearer).find(isHeldInHand);
        if (!held) return;
        const feet = 5 * play.rollTotal({ key: "feet", actor: attacker.id, label: row, count: 1, faces: 6 });
        const hour = play.rollTotal({ key: "direction", actor: attacker.id, label: row, count: 1, faces: 12 });
        dropItem(play, bearer, held);
        return play.log?.say(bearer, t("fortune.flung", { feet, hour }));
      }
      case "sleep": {
        const total = play.rollTotal({ key: "sleep", actor: attacker.id, label: row, count: 10, faces: 8 });
        const sleeps = bearer.system.attributes.hp.value < total;
        play.log?.say(bearer, t(sleeps ? "fortune.sleeps" : "fortune.staysAwake"), sleeps ? "bad" : "good", { total });
        return sleeps ? putToSleep(play, bearer, row) : undefined;
      }
      case "endTurn":
        for (const cost of ["action", "bonus", "movement", "interaction"] as const) {
          if (bearer.inCombat && (cost === "action" || !hasSpent(bearer, cost)))
            play.addCondition(bearer, `${cost}Spent`, "turn", { ends: "turnStart" });
        }
        return play.log?.say(bearer, t("fortune.turnOver"), "bad");
      case "ifWished": {
        const options = [{ id: "take", label: t("fortune.take", { row }) }];
        const isWished =
          turn === play.stage.turn &&
          play.choose({ key: "wish", actor: attacker.id, label: row, options, optional: true }) === "take";
        return isWished ? applyEffects(play, fortune, effect.effects) : undefined;
      }
      case "provoke": {
        if (effect.against === "self") return provoke(play, target, attacker);
        const allies = fightersOn(play.stage).filter(
          (ally) => ally.kind === attacker.kind && ally !== attacker && ally !== target && !isDead(ally),
        );
        const options = allies.flatMap((ally) =>
          attacksOn(target, ally.id, t("fortune.strikeAlly", { name: ally.name }), { opportunity: true }).slice(0, 1),
        );
        return offerFollowUp(play, target, "allies", options, { reactsTo: attacker.id });
      }
      case "hurt": {
        const damage = Object.entries(effect.dice).map(([type, count]) => {
          return {
            type: type as DamageType,
            value: play.rollTotal({ key: type, actor: bearer.id, label: row, count, faces: 6 }),
          };
        });
        return play.next(takeDamage, { actor: bearer.id, damage, source: row, halved: Boolean(effect.halved) });
      }
      case "ownSpell": {
        const damage = weapon.damage.map(({ type, formula, bonuses }, index) => {
          return {
            type,
            value:
              rollFormula(play, formula, { key: `own${index}-`, actor: bearer.id, label: row }).total + sumOf(bonuses),
          };
        });
        return play.next(takeDamage, { actor: bearer.id, damage, source: weapon.name });
      }
      case "test": {
        const { kind, ability, dc } = effect;
        const test = testName({ kind, ability });
        const keepsFeet = effect.fail.some((outcome) => outcome.do === "prone");
        const roll = rollTest(
          play,
          { kind, creature: bearer, ability, tags: keepsFeet ? ["footing"] : [] },
          { label: t("roll.against", { test, dc }) },
        );
        const passes = succeeds(roll, dc);
        sayVerdict(play, bearer, roll, { test, dc, success: passes });
        const isSpared = passes || isAverted(play, { kind, creature: bearer });
        return applyEffects(play, fortune, isSpared ? (effect.pass ?? []) : effect.fail);
      }
    }
  },
};
