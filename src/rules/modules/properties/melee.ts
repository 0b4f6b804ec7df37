import { carriedShield } from "../../core/hands";
import { snares } from "../../core/holds";
import { findProperty } from "../../items";
import type { RuleModule } from "../../ruleset";
import { holds, type Trait } from "../../traits";
import { keyed } from "../../vocabulary";
import { isRuined } from "../degradation/levels";
import { concealWeapon, lookOver } from "./concealment";
import { MELEE_DICE } from "./damage-dice";
import { HANDLING } from "./handling";
import { plantedSaves, plantedShields, SHIELD_MOVES } from "./planted-shield";
import { grappling, ongoingBite, SNARE_MOVES } from "./snares";
import { TECHNIQUES } from "./techniques";
import { wounding, woundingOnCritical, woundingOnWound } from "./wounding";

/** These change no attack of the weapon's own. The snare moves, Deflect, Disarm and the hands ask for them by name. */
const ASKED_FOR = [
  "breakable",
  "concealed",
  "cover",
  "defensive",
  "freeHanded",
  "hooked",
  "ongoing",
  "parry",
  "preventing",
  "restraining",
  "suffocating",
  "worn",
] as const;

export const meleeProperties: RuleModule = {
  id: "melee-properties",
  default: true,
  brings: [plantedShields],
  traits: { ...keyed(ASKED_FOR, (): Trait => ({})), ...MELEE_DICE, ...HANDLING, ...TECHNIQUES, grappling, wounding },
  moves: { ...SNARE_MOVES, ...SHIELD_MOVES, concealWeapon, lookOver },
  on: {
    attackTraits(setup, into) {
      const shield = carriedShield(setup.attacker)?.system;
      if (shield && findProperty(shield, "cover")) into.push({ key: "behindShield", value: "" });
      const usesShieldHand = setup.weapon.bothHands || (setup.order.maneuver === "offHand" && !holds(setup, "bashing"));
      if (shield && findProperty(shield, "freeHanded") && usesShieldHand) into.push({ key: "shieldHand", value: "" });
    },
    // Fragile and Breakable break weapons even where nothing else degrades them.
    broken: isRuined,

    rollModifiers: plantedSaves,
    afterDamage: woundingOnCritical,
    woundOpened: woundingOnWound,
    turnStart(play, creature) {
      if (snares(creature).length > 0) play.next(ongoingBite, { actor: creature.id });
    },
  },
};
