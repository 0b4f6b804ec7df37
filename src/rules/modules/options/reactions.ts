import { hasMoved } from "../../core/economy";
import { attacksOn, type FollowUp, offerFollowUp } from "../../core/follow-up";
import { carriedShield, meleeWeapons, wielded } from "../../core/hands";
import { optionRefusal } from "../../core/options";
import { sees } from "../../core/senses";
import { speedOf } from "../../core/speed";
import { isBroken, named, workingProperty } from "../../core/trait-tools";
import { type Creature, has } from "../../creature";
import { parseFormula, rollFormula } from "../../dice/formula";
import type { Play } from "../../engine/play";
import type { ItemOf } from "../../items";
import type { Reaction, Ruleset } from "../../ruleset";
import { sumOf, t } from "../../text";
import { marginOf, type Swing, type Trait } from "../../traits";

const COUNTER_MARGIN = -10;

const trained = (creature: Creature, rules: Ruleset) =>
  meleeWeapons(creature).filter((weapon) => weapon.system.proficient && !isBroken(weapon, rules));
const parries = (weapon: ItemOf<"weapon">, rules: Ruleset) => workingProperty(weapon, "parry", rules) !== undefined;
const isNimble = (weapon: ItemOf<"weapon">, rules: Ruleset) => workingProperty(weapon, "finesse", rules) !== undefined;

function deflectingWeapon({ rules }: Play, defender: Creature, { dominance }: Swing) {
  const able = trained(defender, rules).filter(
    ({ system }) => system.damage.formula !== "" && system.category !== "natural",
  );
  return (
    able.find((weapon) => parries(weapon, rules)) ??
    able.find((weapon) => dominance === "defender" && !isNimble(weapon, rules))
  );
}

/** All that a deflection needs of its weapon, which may be gone by the time that the attack is amended. */
function guardOf(play: Play, defender: Creature, swing: Swing) {
  const own = deflectingWeapon(play, defender, swing);
  if (!own) return null;
  return {
    item: own._id,
    name: own.name,
    dice: parseFormula(own.system.damage.formula, defender).dice,
    isDefensive: workingProperty(own, "defensive", play.rules) !== undefined && !carriedShield(defender),
    ripostes: parries(own, play.rules),
  };
}

export const deflect: Reaction = {
  id: "deflect",
  option: "deflect",
  superiority: true,
  offer(play, defender, { swing, weapon }) {
    const seesIt = sees(defender, play.stage.find(swing.actor));
    const own = swing.melee && !weapon.flexible && seesIt ? deflectingWeapon(play, defender, swing) : undefined;
    return (
      own &&
      t("reaction.takesOff", {
        formula: own.system.damage.formula,
        source: parries(own, play.rules) ? named("parry") : t("field.dominance"),
      })
    );
  },
  take(play, defender, landing, bonus) {
    const own = play.recall("guard", guardOf(play, defender, landing.swing));
    if (!own) return;
    const formula = { dice: own.dice, flat: 0 };
    const rolls = [t("reaction.deflect"), ...(own.isDefensive ? [named("defensive")] : [])].map((label) => {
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
    if (own.ripostes) landing.traits = [...landing.traits, { key: "deflected", value: own.item }];
    const used = wielded(defender).find(({ _id }) => _id === own.item);
    if (used) for (const hook of play.rules.on.weaponUsed) hook(play, defender, used);
  },
};

/** Joins an attack that a Parry weapon deflected. The value is that weapon. */
export const deflected: Trait = {
  after(play, { actor, swing, reductions }, item, rolled) {
    if (rolled + sumOf(reductions) > 0) return;
    const defender = play.creature(swing.target);
    const options = attacksOn(defender, actor, t("reaction.riposte"), { costs: [], distance: swing.distance }).filter(
      (option) => "attack" in option && option.attack.item === item,
    );
    offerFollowUp(play, defender, "riposte", play.recall("riposte", options));
  },
};

export const giveGround: Reaction = {
  id: "giveGround",
  option: "giveGround",
  superiority: true,
  offer({ rules }, defender, { swing }) {
    const isFooted = !hasMoved(defender) && !has(defender, "prone") && speedOf(defender, rules).total > 0;
    const isArmed = wielded(defender).some(({ system }) => system.proficient && system.category !== "spell");
    return swing.melee && defender.inCombat && isFooted && isArmed ? t("reaction.stepsBack") : undefined;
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

function counters(defender: Creature, { actor, distance }: Swing, rules: Ruleset): FollowUp[] {
  if (has(defender, "dodging") || optionRefusal(defender, "counter", rules)) return [];
  const able = trained(defender, rules).filter((weapon) => parries(weapon, rules) || isNimble(weapon, rules));
  const label = t("reaction.counter");
  const boosted = t("reaction.withSuperiority", { reaction: label });
  return (defender.system.resources.superiority.value > 0 ? [false, true] : [false])
    .flatMap((superiority) =>
      attacksOn(defender, actor, superiority ? boosted : label, { costs: ["reaction"], distance, superiority }),
    )
    .filter((option) => "attack" in option && able.some(({ _id }) => _id === option.attack.item));
}

/** Nothing is waiting to land, so these buttons hold nothing up. */
export function offerCounter(play: Play, swing: Swing): void {
  if (!swing.melee || marginOf(swing) > COUNTER_MARGIN || swing.dominance !== "defender") return;
  const defender = play.creature(swing.target);
  const name = `counter${swing.index}`;
  const options = play.recall(name, counters(defender, swing, play.rules));
  offerFollowUp(play, defender, name, options, { reactsTo: swing.actor });
}
