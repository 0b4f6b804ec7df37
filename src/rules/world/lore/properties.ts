import { mark } from "../../core/conditions";
import { attempt } from "../../core/contest";
import { hasSpent } from "../../core/economy";
import { grantedMove, offerFollowUp } from "../../core/follow-up";
import type { Move, MoveOrder } from "../../core/moves";
import { named, waive } from "../../core/trait-tools";
import { has, isDead, proficiencyBonus } from "../../creature";
import { grab, graspRefusal } from "../../modules/actions/grappling";
import { resistsShove } from "../../modules/actions/shoving";
import { healthAt } from "../../modules/combat-conditions";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { t } from "../../text";
import { type Landing, marginOf, type Trait } from "../../traits";

const STATUS_MARGIN = 5;
const BLOODLESS = ["construct", "elemental"];

const ensnaring: Trait = {
  after(play, { actor, swing: { target }, weapon }) {
    const attacker = play.creature(actor);
    if (hasSpent(attacker, "bonus")) return;
    const source = named("ensnaring");
    const order: Partial<MoveOrder> = {
      target,
      with: weapon.item,
      costs: ["bonus"],
      edges: [{ label: source, sign: -1 }],
    };
    const hint = t("followUp.bonus", { source });
    offerFollowUp(play, attacker, "ensnaring", [
      grantedMove(attacker, "ensnare", order, hint),
      grantedMove(attacker, "disarm", order, hint),
      grantedMove(attacker, "shove", { ...order, variant: "trip" }, hint),
    ]);
  },
};

/** A grapple that is rolled with the weapon, and needs no free hand. */
const ensnare: Move = {
  costs: ["bonus"],
  target: "other",
  followUpOnly: true,
  forbids: graspRefusal,
  run(play, context) {
    const { actor, target, weapon } = context;
    if (weapon && attempt(play, context, { using: weapon, tags: ["grapple"] }, resistsShove(context)).success)
      grab(play, actor, target);
  },
};

const finisher: Trait = {
  landed(play, landing) {
    const target = play.creature(landing.swing.target);
    const isAtMercy = has(target, "prone") && healthAt(target.system.attributes.hp) === "beaten";
    if (play.recall("finisher", isAtMercy)) landing.riders.push("finisher");
  },
  moreDice(dice, { riders, outcome }) {
    if (riders.includes("finisher")) dice.addDice(named("finisher"), outcome === "critical" ? 2 : 1);
  },
};

const proneFighting: Trait = { aim: (aiming) => waive(aiming, "status.prone", named("proneFighting")) };

const statusOf = ({ swing, outcome, terms }: Landing) =>
  outcome === "critical" || marginOf(swing) >= STATUS_MARGIN ? terms[0]?.type : undefined;

const status: Trait = {
  landed(play, landing) {
    const target = play.creature(landing.swing.target);
    if (statusOf(landing) !== "slashing" || isObject(target) || BLOODLESS.includes(target.system.details.type.value))
      return;
    const formula = { dice: [], flat: proficiencyBonus(play.creature(landing.actor)) };
    landing.terms = [...landing.terms, { type: "necrotic", formula, bonuses: [], source: named("status") }];
  },
  after(play, landing) {
    const type = statusOf(landing);
    const key = type === "bludgeoning" ? "faltering" : type === "piercing" ? "laidOpen" : undefined;
    const target = play.creature(landing.swing.target);
    if (key && !isDead(target)) mark(play, target, key, { ends: "fightEnd" }, named("status"));
  },
};

export const droppedProperties: RuleModule = {
  id: "dropped-properties",
  default: false,
  traits: { ensnaring, finisher, proneFighting, status },
  moves: { ensnare },
};
