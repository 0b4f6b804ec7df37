import { attackOrder, declareAttack } from "../../core/attack";
import { MINUTE } from "../../core/clock";
import { type Move, makeMove, moveOrder, why } from "../../core/moves";
import { wield } from "../../core/weapon";
import { type Creature, condition } from "../../creature";
import type { Procedure } from "../../engine/play";
import { findProperty, type ItemOf, itemsOfType } from "../../items";
import { tierOf } from "../../powers/tier";
import { type Text, t } from "../../text";
import type { Ability } from "../../vocabulary";
import { type Casting, offer } from "./spell-tools";

const POUNDS_A_HAND = 5;
/** Only the fourth tier's hands fight. */
const FIGHTING_HANDS = 4;

export const conjureHands: Casting = (play, { user, figures }) => {
  const count = tierOf(user);
  play.expireCondition(user, "mageHands");
  play.addCondition(user, "mageHands", "cast", { count, source: figures.ability, endsAt: play.stage.now + MINUTE });
  play.log?.say(user, t("casting.hands", { count, pounds: POUNDS_A_HAND * count }), "good");
};

function blowOf(caster: Creature, weapon: ItemOf<"weapon">, target: string, ability: Ability) {
  const item = { ...weapon, system: { ...weapon.system, ability, equipped: true } };
  const { toHit, damage, magic } = wield(caster, item);
  const cast = { item, use: { toHit, damage, magic }, facts: [] };
  return attackOrder(caster, weapon._id, [target], { costs: [], cast });
}

/** One hand at a time, so that each can wait to see how the last one did. */
export const handActs: Procedure<{ actor: string; target: string; ability: Ability; hand: number }> = {
  kind: "handActs",
  run(play, input) {
    const { actor, target, ability, hand } = input;
    const caster = play.creature(actor);
    const weapons = itemsOfType(caster, "weapon").filter(
      ({ system }) => findProperty(system, "light") && !system.ranged && system.category !== "natural",
    );
    const named = (deed: Text) => t("casting.hand", { hand, deed });
    const chosen = offer<{ id?: string; label: Text; weapon?: ItemOf<"weapon"> }>(play, actor, caster.name, [
      { label: named(t("casting.helps")) },
      ...weapons.map((weapon) => ({ id: weapon._id, label: named(weapon.name), weapon })),
    ]);
    if (!chosen) return;
    play.log?.say(caster, chosen.label);
    if (chosen.weapon) play.next(declareAttack, blowOf(caster, chosen.weapon, target, ability));
    else play.next(makeMove, moveOrder(caster, "harry", { target, costs: [] }));
    if (hand < FIGHTING_HANDS) play.next(handActs, { ...input, hand: hand + 1 });
  },
};

export const commandHands: Move = {
  costs: ["action"],
  target: "other",
  forbids: ({ actor }) => (condition(actor, "mageHands")?.count === FIGHTING_HANDS ? undefined : why("noMageHands")),
  run(play, { actor, target }) {
    const ability = condition(actor, "mageHands")?.source as Ability;
    play.next(handActs, { actor: actor.id, target: target.id, ability, hand: 1 });
  },
};
