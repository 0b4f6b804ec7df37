import type { RollEffect } from "../content/roll-effects";
import { type Condition, type Creature, has } from "../creature";
import type { Modifiers, RollContext } from "../ruleset";
import type { Text } from "../text";

export const NEAR = 5;

/** Stands in the `item` of a condition that has had its once for this turn. */
export const USED = "used";

const isOffTurn = ({ inCombat, place }: Creature) => inCombat && place?.current === false;

function fits(effect: RollEffect, context: RollContext, counterpart: Creature | undefined, entry?: Condition): boolean {
  const { ability, skill, tags = [], distance = NEAR } = context;
  if (effect.abilities && !effect.abilities.includes(ability)) return false;
  if (effect.skills && !(skill && effect.skills.includes(skill))) return false;
  if ((effect.tag && !tags.includes(effect.tag)) || (effect.unlessTag && tags.includes(effect.unlessTag))) return false;
  if ((effect.unlessSkilled && skill) || (effect.skilled && !skill)) return false;
  if (effect.oncePerTurn && (entry?.item === USED || isOffTurn(context.creature))) return false;
  if (effect.distance && (effect.distance === "near") !== distance <= NEAR) return false;
  const hasAttacked = ({ key, other }: Condition) => key === "attackSpent" && other === context.other?.id;
  if (effect.firstAttack && context.creature.system.conditions.some(hasAttacked)) return false;
  // A condition switched on by hand names nobody, so nobody is "anyone else" either.
  if (effect.with) return Boolean(entry?.other) && (effect.with === "other") === (entry?.other === counterpart?.id);
  return true;
}

/** Adds the effects that fit a roll. `bearer` is the roller, or the creature that the roll is made against. */
export function applyRollEffects(
  effects: readonly RollEffect[],
  label: Text,
  bearer: Creature,
  context: RollContext,
  into: Modifiers,
  entry?: Condition,
): void {
  const isOwn = bearer === context.creature;
  const kind = isOwn ? context.kind : { attack: "attacked", check: "contested", save: "savedAgainst" }[context.kind];
  for (const effect of effects) {
    if (effect.on !== kind || !fits(effect, context, isOwn ? context.other : context.creature, entry)) continue;
    if (effect.needsSight && has(bearer, "blinded")) continue;
    const on = effect.situational === "on";
    if (effect.sign === "fails" && effect.situational) into.switches.push({ label, sign: -1, on, fails: true });
    else if (effect.sign === "fails") into.fails = label;
    else if (effect.situational) into.switches.push({ label, sign: effect.sign, on });
    else into.edges.push({ label, sign: effect.sign });
    if (entry && (effect.once || effect.oncePerTurn)) into.consumes.push([bearer, entry, effect.oncePerTurn]);
  }
}
