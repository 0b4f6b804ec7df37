import type { Creature } from "../creature";
import type { Play, Procedure, Stage } from "../engine/play";
import { isPhrase, type Text, t, unlessRefused } from "../text";
import { type AttackOrder, attackOrder, declareAttack } from "./attack";
import { setUpAttack } from "./attack-setup";
import { canReact } from "./economy";
import { meleeWeapons } from "./hands";
import { type MoveOrder, makeMove, moveContext, moveName, moveOrder, moveRefusal } from "./moves";

export type FollowUp = { label: Text; hint?: Text } & ({ attack: AttackOrder } | { move: MoveOrder });

function isLegal(stage: Stage, option: FollowUp): boolean | undefined {
  if ("attack" in option) return unlessRefused(() => Boolean(setUpAttack(stage, option.attack)));
  const move = stage.rules.moves[option.move.move];
  return move && unlessRefused(() => !moveRefusal(move, moveContext(stage, move, option.move)));
}

const OPPORTUNITY = t("action.opportunity");

/** An opportunity attack at its usual cost is named as it is declared. */
const namesItself = (option: FollowUp) =>
  "attack" in option && !option.attack.costs && isPhrase(option.label, OPPORTUNITY.key);

interface Offer {
  actor: string;
  turn: string;
  options: FollowUp[];
  /** It takes a reaction against this creature. */
  reactsTo?: string;
  opportunity?: boolean;
}

/** Buttons for something that a creature may do next. They hold nothing up, and lapse with the turn. */
export const followUp: Procedure<Offer> = {
  kind: "followUp",
  run(play, { actor, turn, options: all, reactsTo, opportunity }) {
    const creature = play.creature(actor);
    if (turn !== play.stage.turn || (reactsTo && !canReact(creature, reactsTo, opportunity))) return;
    const options = all.flatMap((option, index) =>
      isLegal(play.stage, option) ? { id: String(index), label: option.label, hint: option.hint } : [],
    );
    if (options.length === 0) return;
    const chosen =
      all[Number.parseInt(play.choose({ key: "followUp", actor, label: creature.name, options, optional: true }), 10)];
    if (!chosen) return;
    if (!namesItself(chosen)) play.log?.say(creature, chosen.label);
    if ("attack" in chosen) play.next(declareAttack, chosen.attack);
    else play.next(makeMove, chosen.move);
  },
};

export function offerFollowUp(
  play: Play,
  creature: Creature,
  name: string,
  options: FollowUp[],
  more: Partial<Offer> = {},
): void {
  // A simulation has nobody to press the button.
  if (play.log && options.length > 0)
    play.next(followUp, { actor: creature.id, turn: play.recall("turn", play.stage.turn), options, ...more }, name);
}

/** A move that a card grants, and that Fighting Styles therefore do not narrow. */
export function grantedMove(actor: Creature, move: string, more: Partial<MoveOrder>, hint?: Text): FollowUp {
  const label = more.variant ? t(`variant.${more.variant}`) : moveName(move);
  return { label, hint, move: moveOrder(actor, move, { granted: true, ...more }) };
}

/** One button for each melee weapon in hand, or for a bare hand. */
export function attacksOn(attacker: Creature, target: string, label: Text, more: Partial<AttackOrder>): FollowUp[] {
  const weapons = meleeWeapons(attacker).map(({ _id, name }) => ({ item: _id, hint: name as Text }));
  return (weapons.length > 0 ? weapons : [{ item: "unarmed", hint: t("weapon.unarmed") }]).map(({ item, hint }) => ({
    label,
    hint,
    attack: attackOrder(attacker, item, [target], more),
  }));
}

/** Lets `provoked` answer with an opportunity attack, or with what the rules allow in its place. */
export function provoke(
  play: Play,
  provoked: Creature,
  provoker: Creature,
  more: Partial<AttackOrder> = {},
  others: FollowUp[] = [],
): void {
  if (!play.log || provoked === provoker) return;
  const target = provoker.id;
  const instead = more.sure
    ? []
    : ["opportunityGrapple", "opportunityShove"].map(
        (move): FollowUp => ({ label: moveName(move), move: moveOrder(provoked, move, { target }) }),
      );
  const options = [...attacksOn(provoked, target, OPPORTUNITY, { opportunity: true, ...more }), ...instead, ...others];
  const name = `provoked${play.sequels.length}`;
  offerFollowUp(play, provoked, name, play.recall(name + provoked.id, options), {
    reactsTo: target,
    opportunity: true,
  });
}
