import { NEAR } from "../../core/roll-effects";
import { figureIn, named } from "../../core/trait-tools";
import { bodyPieces } from "../../core/worn-armor";
import { marginOf, type Trait } from "../../traits";

const CALIBER_RANGE = 15;
const CALIBER_STEP = 3;

/** Properties that change the damage dice, or what the armor makes of them. */
export const MELEE_DICE: Record<string, Trait> = {
  brutal: {
    moreDice(dice, { outcome }) {
      if (outcome === "critical") dice.addDice(named("brutal"), 1);
    },
  },
  critical: {
    prepare({ weapon }) {
      weapon.maximizes = named("critical");
    },
  },
  vicious: {
    rerolls: (dice) => dice.reroll(named("vicious"), ({ result }) => result === 1),
  },
  weak: {
    landed(play, landing) {
      const isArmored = bodyPieces(play.creature(landing.swing.target)).some(
        ({ system }) => system.frame === "hauberk" || system.frame === "cuirass",
      );
      if (isArmored && landing.outcome === "hit") landing.resisted = named("weak");
    },
  },
};

export const caliber: Trait = {
  moreDice(dice, { swing, outcome }, value) {
    const earned = Number(swing.distance <= CALIBER_RANGE) + Math.max(0, Math.floor(marginOf(swing) / CALIBER_STEP));
    dice.addDice(named("caliber"), Math.min(figureIn(value, 1), earned) * (outcome === "critical" ? 2 : 1));
  },
};

export const pointBlankShot: Trait["moreDice"] = (dice, { swing, outcome }, value) => {
  if (swing.index === 0 && swing.distance <= NEAR)
    dice.addDice(named("buckshot"), figureIn(value, 1) * (outcome === "critical" ? 2 : 1));
};
