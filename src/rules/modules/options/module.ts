import { mark } from "../../core/conditions";
import { hasSpent } from "../../core/economy";
import { wielded } from "../../core/hands";
import { type Move, why } from "../../core/moves";
import { addDamage } from "../../core/trait-tools";
import { abilityModifier, has } from "../../creature";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { CLOSE_QUARTERS, shieldWithBody } from "./close-quarters";
import { FOOTWORK } from "./footwork";
import { deflect, deflected, giveGround, offerCounter } from "./reactions";
import { STEALTH } from "./stealth";
import { STRIKES, staggerOnDamage } from "./strikes";
import { SUNDERS } from "./sunder";

export const combatOptions: RuleModule = {
  id: "combat-options",
  default: true,
  tuning: { shovesWithPolearms: true },
  traits: { ...STRIKES, ...SUNDERS, deflected },
  moves: { ...FOOTWORK, ...CLOSE_QUARTERS, ...STEALTH },
  reactions: [deflect, giveGround],
  on: {
    forbidsOption(creature) {
      const weapons = wielded(creature);
      return weapons.length === 0 || weapons.some(({ system }) => system.proficient) ? undefined : why("notProficient");
    },
    missed: offerCounter,
    afterDamage: staggerOnDamage,
    aimTaken(play, attacker, aim) {
      shieldWithBody(play, attacker, aim);
      play.removeCondition(attacker, "braced", "released");
    },
  },
};

export const fightingStyles: RuleModule = {
  id: "fighting-styles",
  default: true,
  on: {
    forbidsOption({ system: { details } }, option) {
      return details.style.length === 0 || details.style.includes(option) ? undefined : why("notInStyle");
    },
  },
};

const powerStance: Move = {
  costs: [],
  variants: ({ actor }) => [has(actor, "powerStance") ? "leaveStance" : "enterStance"],
  forbids: ({ actor }) => (hasSpent(actor, "action") ? why("turnUnderWay") : undefined),
  run(play, { actor, variant }) {
    if (variant === "enterStance") return mark(play, actor, "powerStance", { ends: "fightEnd" });
    play.removeCondition(actor, "powerStance", "released");
    play.log?.say(actor, t("variant.leaveStance"));
  },
};

export const twoHandedStrength: RuleModule = {
  id: "two-handed-strength",
  default: false,
  moves: { powerStance },
  traits: {
    fullStrength: {
      prepare: (setup) =>
        addDamage(setup, t("status.powerStance"), Math.max(0, Math.ceil(abilityModifier(setup.attacker, "str") / 2))),
    },
  },
  on: {
    attackTraits({ attacker, weapon }, into) {
      if (weapon.melee && weapon.bothHands && has(attacker, "powerStance"))
        into.push({ key: "fullStrength", value: "" });
    },
    forbidsOption: (creature) =>
      has(creature, "powerStance") ? why("unable", { status: t("status.powerStance") }) : undefined,
  },
};
