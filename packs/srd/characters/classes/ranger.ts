import {
  DUNGEONEER_OR_EXPLORER,
  evasion,
  extraAttack,
  fightingStyle,
  landsStride,
  spellcasting,
  uncannyDodge,
  WARRIOR_TRAINING,
} from "../shared";
import {
  advantage,
  asFirst,
  asLater,
  boon,
  type Class,
  choose,
  declared,
  feature,
  gain,
  power,
  strikes,
  uses,
} from "../table";

const RANGER_SKILLS = ["ani", "ath", "ins", "inv", "nat", "prc", "ste", "sur"];

// biome-ignore format: one feature a line
export const ranger: Class = {
  name: "Ranger",
  icon: "archer",
  description: "A hunter and tracker of the borderlands, with a little magic. Dexterity and Wisdom matter most.",
  hitDie: 10,
  multiclass: "dex 13, wis 13",
  casting: { progression: "half", ability: "wis", divine: true, known: "2: 2; 3: 3; 5: 4; 7: 5; 9: 6; 11: 7; 13: 8; 15: 9; 17: 10; 19: 11" },
  equipment: [
    "leather-tunic + scale-mail | leather-tunic + light-cloak",
    "2 shortsword | any simple melee + any simple melee",
    DUNGEONEER_OR_EXPLORER,
    "longbow + 20 arrow",
  ],
  levels: {
    1: [
      ...WARRIOR_TRAINING,
      ...asFirst(gain("save", "str", "dex"), choose(3, "skill", RANGER_SKILLS)),
      ...asLater(choose(1, "skill", RANGER_SKILLS)),
      feature("Favored Enemy", "hunter-eyes", { boons: [advantage("check sur/int sometimes")] }),
      feature("Natural Explorer", "compass"),
    ],
    2: [
      fightingStyle(["Archery", "Defense", "Dueling", "Two-Weapon Fighting"]),
      spellcasting("Ranger", "You cast the ranger spells that you know with Wisdom. At each level you may swap one spell."),
    ],
    3: [feature("Primeval Awareness", "third-eye")],
    5: [extraAttack],
    8: [landsStride],
    10: [feature("Hide in Plain Sight", "hidden", { power: power("time", { minutes: 1, effects: { endsOnAttack: "" }, grants: [boon("bonus", "10", "check ste next")] }) })],
    14: [feature("Vanish", "cloak", { power: declared("bonus") })],
    18: [feature("Feral Senses", "beast-eye")],
    20: [feature("Foe Slayer", "target-arrows", { boons: [boon("damage", "@abilities.wis.mod", "weapon once sometimes")] })],
  },
  subclass: {
    title: "Ranger Archetype",
    name: "Hunter",
    icon: "hunting-horn",
    description: "A ranger who picks tactics to suit the quarry, from hordes to giants.",
    levels: {
      3: [choose(1, "feature", [
        feature("Colossus Slayer", "giant", { boons: [boon("damage", "1d8", "weapon wounded once")] }),
        feature("Giant Killer", "ogre", { power: strikes("reaction", "1 weapon") }),
        feature("Horde Breaker", "minions", { limit: uses("1", "turn"), power: { ...strikes("free", "1 weapon"), range: 600 } }),
      ], "Hunter's Prey")],
      7: [choose(1, "feature", [
        feature("Escape the Horde", "run", { boons: [boon("disadvantage", "", "attacked opportunity")] }),
        feature("Multiattack Defense", "arrows-shield"),
        feature("Steel Will", "brain", { boons: [advantage("save fear")] }),
      ], "Defensive Tactics")],
      11: [choose(1, "feature", [feature("Volley", "striking-arrows"), feature("Whirlwind Attack", "sword-spin")], "Multiattack")],
      15: [choose(1, "feature", [evasion, feature("Stand Against the Tide", "wave-strike", { power: declared("reaction") }), uncannyDodge], "Superior Hunter's Defense")],
    },
  },
};
