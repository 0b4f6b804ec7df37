import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { marginOf } from "../../traits";
import type { Variant } from "../variant";
import { armorPointsRule } from "./defense";
import { GUARDS } from "./guards";
import { OPENING_HOOKS, OPENING_MOVES, OPENING_TRAITS } from "./openings";
import { readGuards } from "./readings";

const DEGREE = 5;
const MOST_DEGREES = 3;

const dodgeAndParry: RuleModule = {
  id: "dodge-and-parry",
  default: false,
  requires: ["armor-points"],
  reactions: GUARDS,
  moves: OPENING_MOVES,
  traits: OPENING_TRAITS,
  on: { ...OPENING_HOOKS, read: readGuards },
};

const hitDegree: RuleModule = {
  id: "hit-degree",
  default: false,
  traits: {
    hitDegree: {
      moreDice: (dice, { swing }) =>
        dice.addDice(t("rule.hit-degree.name"), Math.min(MOST_DEGREES, Math.floor(marginOf(swing) / DEGREE))),
    },
  },
  on: { attackTraits: (_setup, into) => void into.push({ key: "hitDegree", value: "" }) },
};

export const ARMOR_POINTS: Variant = {
  rules: [armorPointsRule, dodgeAndParry, hitDegree],
  actions: [],
  steps: [],
  preset: {
    "armor-points": true,
    "dodge-and-parry": true,
    "hit-degree": true,
    // Of the options that the book asks for, those that we have.
    "action-options": true,
    "healers-kit-dependency": true,
    "hitting-cover": true,
    morale: true,
    sanity: true,
    // The book has its own way to aim, feint, parry, use a shield and reward a good roll.
    "combat-options": false,
    "raise-shield": false,
    "exceptional-success": false,
  },
};
