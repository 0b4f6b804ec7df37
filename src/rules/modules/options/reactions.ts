import { hasSpent } from "../../core/economy";
import { attacksOn, offerFollowUp } from "../../core/follow-up";
import { carriedShield, meleeWeapons } from "../../core/hands";
import { optionRefusal } from "../../core/options";
import { speedOf } from "../../core/speed";
import { named, workingProperty } from "../../core/trait-tools";
import { type Creature, has } from "../../creature";
import { parseFormula, rollFormula } from "../../dice/formula";
import type { Play } from "../../engine/play";
import type { ItemOf } from "../../items";
import type { Reaction, Ruleset } from "../../ruleset";
import { sumOf, t } from "../../text";
import { marginOf, type Swing, type Trait } from "../../traits";

const COUNTER_MARGIN = -10;

const trained = (creature: Creature) => meleeWeapons(creature).filter(({ system }) => system.proficient);
const parries = (weapon: ItemOf<"weapon">, rules: Ruleset) => workingProperty(weapon, "parry", rules) !== undefined;
const isNimble = (weapon: ItemOf<"weapon">, rules: Ruleset) => workingProperty(weapon, "finesse", rules) !== undefined;

function deflectingWeapon({ rules }: Play, defender: Creature, { dominance }: Swing) {
  const able = trained(defender).filter(({ system }) => system.damage.formula !== "" && system.category !== "natural");
  return (
    able.find((weapon) => parries(weapon, rules)) ??
    able.find((weapon) => dominance === "defender" && !isNimble(weapon, rules))
  );
}

export const deflect: Reaction = {
  id: "deflect",
  option: "deflect",
  superiority: true,
  offer(play, defender, { swing, weapon }) {
    const own =
      swing.melee && !weapon.flexible && !has(defender, "blinded")
        ? deflectingWeapon(play, defender, swing)
        : undefined;
    return (
      own &&
      t("reaction.takesOff", {
        formula: own.system.damage.formula,
        source: parries(own, play.rules) ? named("parry") : t("field.dominance"),
      })
    );
  },
  take(play, defender, landing, bonus) {
    const own = deflectingWeapon(play, defender, landing.swing);
    if (!own) return;
    const formula = { dice: parseFormula(own.system.damage.formula, defender).dice, flat: 0 };
    const isDefensive = workingProperty(own, "defensive", play.rules) !== undefined && !carriedShield(defender);
    const rolls = [t("reaction.deflect"), ...(isDefensive ? [named("defensive")] : [])].map((label) => {
      return {
        label,
        value: rollFormula(play, formula, { key: `${label.key}${landing.swing.index}-`, actor: defender.id, label })
          .total,
      };
    });
    const parts = [...rolls, ...bonus];
    const total = sumOf(parts);
    play.log?.say(defender, t("reaction.deflects", { item: own.name }), "good", {
      total,
      sum: { label: t("reaction.deflect"), total, parts },
    });
    landing.reductions.push(...parts.map(({ label, value }) => ({ label, value: -value })));
    if (parries(own, play.rules)) landing.traits = [...landing.traits, { key: "deflected", value: own._id }];
  },
};

/** Joins an attack that a Parry weapon deflected. The value is that weapon. */
export const deflected: Trait = {
  after(play, { actor, swing, reductions }, item, rolled) {
    if (rolled + sumOf(reductions) > 0) return;
    const defender = play.creature(swing.target);
    const options = attacksOn(defender, actor, t("reaction.riposte"), { costs: [] }).filter(
      (option) => "attack" in option && option.attack.item === item,
    );
    offerFollowUp(play, defender, "riposte", options);
  },
};

export const giveGround: Reaction = {
  id: "giveGround",
  option: "giveGround",
  superiority: true,
  offer({ rules }, defender, { swing }) {
    const isFooted = !hasSpent(defender, "movement") && !has(defender, "prone") && speedOf(defender, rules).total > 0;
    return swing.melee && defender.inCombat && isFooted && trained(defender).length > 0
      ? t("reaction.stepsBack")
      : undefined;
  },
  take(play, defender, landing, bonus) {
    const label = t("reaction.giveGround");
    const parts = [
      { label, value: play.rollTotal({ key: "giveGround", actor: defender.id, label, count: 1, faces: 6 }) },
      ...bonus,
    ];
    play.log?.say(defender, t("reaction.givesGround"), "good", { total: sumOf(parts) });
    landing.reductions.push(...parts.map((part) => ({ ...part, value: -part.value })));
    landing.least = 1;
  },
};

/** Nothing is waiting to land, so these buttons hold nothing up. */
export function offerCounter(play: Play, swing: Swing): void {
  const { rules } = play;
  if (!swing.melee || marginOf(swing) > COUNTER_MARGIN || swing.dominance !== "defender") return;
  const defender = play.creature(swing.target);
  if (has(defender, "dodging") || optionRefusal(defender, "counter", rules)) return;
  const able = trained(defender).filter((weapon) => parries(weapon, rules) || isNimble(weapon, rules));
  const plain = attacksOn(defender, swing.actor, t("reaction.counter"), { costs: ["reaction"] });
  const boosted = attacksOn(defender, swing.actor, t("reaction.withSuperiority", { reaction: t("reaction.counter") }), {
    costs: ["reaction"],
    superiority: true,
  });
  const options = [...plain, ...(defender.system.resources.superiority.value > 0 ? boosted : [])];
  const legal = options.filter((option) => "attack" in option && able.some(({ _id }) => _id === option.attack.item));
  offerFollowUp(play, defender, `counter${swing.index}`, legal, { reactsTo: swing.actor });
}
