import { hitDiceOf } from "../../advancement/classes";
import { healsPoorly, hitDiceLeft } from "../../core/body";
import { abilityModifier, type Creature, isDead } from "../../creature";
import { type DiceHealing, regainedOvernight } from "../../modules/rest/hit-dice";
import { BOOK_RESTS, restingOf } from "../../modules/rest/resting";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { explained, t } from "../../text";
import { hitDieWorth } from "./hit-points";

const damageTaken = ({ system }: Creature) => system.attributes.hp.max - system.attributes.hp.value;
const isHeavilyDamaged = (creature: Creature) => 2 * damageTaken(creature) >= creature.system.attributes.hp.max;

/** One at a time, so that none is spent once the creature is whole. */
const heal: DiceHealing = (play, creature, { bestDice }, most, before) => {
  const { hd } = creature.system.attributes;
  const dice = hitDiceOf(creature);
  const constitution = Math.max(0, abilityModifier(creature, "con"));
  let [count, value] = [0, 0];
  for (; count < most && (count > 0 ? value + constitution : 0) < damageTaken(creature); count++) {
    const faces = dice[(hd.spent + before + count) % dice.length] ?? hd.faces;
    value += healsPoorly(creature) ? 1 : bestDice ? faces : hitDieWorth(faces);
  }
  if (count === 0) return 0;
  const sum = explained([
    { label: t("critical.part.hitDice", { count }), value },
    { label: t("ability.con"), value: constitution },
  ]);
  play.log?.explain(creature, { label: t("field.hitDice"), ...sum });
  play.rules.vitality.heal(play, creature, sum.total);
  return count;
};

const NIGHT = {
  heal,
  regained: regainedOvernight,
  diceAllowed: (creature: Creature) => Math.min(creature.system.details.level, BOOK_RESTS.long.diceAllowed(creature)),
};

export const damageStates: RuleModule = {
  id: "damage-states",
  default: false,
  excludes: ["gritty-realism", "rests"],
  resting: restingOf({
    short: {
      ...BOOK_RESTS.short,
      hint: t("critical.rest.short"),
      heal,
      diceAllowed: hitDiceLeft,
      healingDice: (creature) => (isHeavilyDamaged(creature) ? 0 : Infinity),
    },
    long: { ...BOOK_RESTS.long, ...NIGHT, hint: t("critical.rest.long") },
    // The book has no such rest, but its injuries ask for days of one.
    full: { ...BOOK_RESTS.full, ...NIGHT, hint: t("critical.rest.full"), healsFully: false },
  }),
  on: {
    gauges(creature) {
      const value = damageTaken(creature);
      // At 0 hit points the model of the body has more to say.
      if (value <= 0 || creature.system.attributes.hp.value === 0 || isDead(creature) || isObject(creature)) return [];
      const note = t(isHeavilyDamaged(creature) ? "critical.state.heavy" : "critical.state.light");
      return [{ label: t("critical.damageTaken"), value, note }];
    },
  },
};
