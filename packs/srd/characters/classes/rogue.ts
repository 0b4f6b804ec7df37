import { SKILLS } from "../../../../src/rules/vocabulary";
import { evasion, uncannyDodge } from "../shared";
import { advantage, asFirst, asLater, boon, type Class, choose, declared, feature, gain, uses } from "../table";

const ROGUE_SKILLS = ["acr", "ath", "dec", "ins", "itm", "inv", "prc", "prf", "per", "slt", "ste"];
const expertise = choose(2, "expertise", [...SKILLS, "thieves"]);

// biome-ignore format: one feature a line
export const rogue: Class = {
  name: "Rogue",
  icon: "rogue",
  description: "An expert in stealth and many skills, who strikes where it hurts most. Dexterity matters most.",
  hitDie: 8,
  multiclass: "dex 13",
  improvements: [4, 8, 10, 12, 16, 19],
  equipment: [
    "rapier | shortsword",
    "shortbow + 20 arrow | shortsword",
    "burglars-pack | dungeoneers-pack | explorers-pack",
    "leather-tunic + light-cloak + 2 dagger + thieves-tools",
  ],
  levels: {
    1: [
      gain("armor", "jack"),
      gain("tool", "thieves"),
      gain("language", "Thieves' Cant"),
      ...asFirst(gain("save", "dex", "int"), gain("weapon", "simple", "martial finesse", "shortbow"), choose(4, "skill", ROGUE_SKILLS)),
      ...asLater(choose(1, "skill", ROGUE_SKILLS)),
      expertise,
      feature("Sneak Attack", "backstab", {
        note: "It gains a die at every odd level.",
        boons: [boon("damage", "1d6; 3: 2d6; 5: 3d6; 7: 4d6; 9: 5d6; 11: 6d6; 13: 7d6; 15: 8d6; 17: 9d6; 19: 10d6", "sneak once")],
      }),
      feature("Thieves' Cant", "conversation"),
    ],
    2: [feature("Cunning Action", "fox-head", { power: declared("bonus") })],
    5: [uncannyDodge],
    6: [expertise],
    7: [evasion],
    11: [feature("Reliable Talent", "juggler", { boons: [boon("leastRoll", "10", "check proficient")] })],
    14: [feature("Blindsense", "human-ear")],
    15: [feature("Slippery Mind", "brain", { boons: [boon("saveProficiency", "wis")] })],
    18: [feature("Elusive", "shadow-follower")],
    20: [feature("Stroke of Luck", "clover", { limit: uses("1", "short"), power: declared("free") })],
  },
  subclass: {
    title: "Roguish Archetype",
    name: "Thief",
    icon: "robber",
    description: "A burglar with quick hands, who climbs well and can work any magic item.",
    levels: {
      3: [feature("Fast Hands", "snatch", { power: declared("bonus") }), feature("Second-Story Work", "ladder")],
      9: [feature("Supreme Sneak", "hood", { boons: [advantage("check ste sometimes")] })],
      13: [feature("Use Magic Device", "crystal-wand")],
      17: [feature("Thief's Reflexes", "sprint")],
    },
  },
};
