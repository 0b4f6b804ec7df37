import { DUNGEONEER_OR_EXPLORER, fightingStyle, SHIELD_OR_SECOND_WEAPON, WARRIOR_TRAINING } from "../shared";
import { amount, asFirst, boon, type Class, choose, declared, feature, gain, power, uses } from "../table";

// biome-ignore format: one feature a line
export const fighter: Class = {
  name: "Fighter",
  icon: "swordman",
  description: "A master of every weapon and armor, who attacks more often than anyone. Strength or Dexterity matters most.",
  hitDie: 10,
  multiclass: "str/dex 13",
  improvements: [4, 6, 8, 12, 14, 16, 19],
  equipment: [
    "aketon + chainmail | leather-tunic + longbow + 20 arrow",
    SHIELD_OR_SECOND_WEAPON,
    // The rulebook prints arrows, which a crossbow cannot shoot.
    "light-crossbow + 20 quarrel | 2 handaxe",
    DUNGEONEER_OR_EXPLORER,
  ],
  levels: {
    1: [
      ...WARRIOR_TRAINING,
      ...asFirst(gain("save", "str", "con"), gain("armor", "cuirass"), choose(2, "skill", ["acr", "ani", "ath", "his", "ins", "itm", "prc", "sur"])),
      fightingStyle(),
      feature("Second Wind", "energy-breath", { limit: uses("1", "short"), power: power("bonus", { amounts: amount("1d10 + @level", "healing") }) }),
    ],
    2: [feature("Action Surge", "embrassed-energy", { limit: uses("1; 17: 2", "short"), power: power("free", { effects: { extraAction: "" } }) })],
    5: [feature("Extra Attack", "sword-array", { key: "extra-attack-fighter", boons: [boon("attacks", "2; 11: 3; 20: 4")] })],
    9: [feature("Indomitable", "stone-tower", { limit: uses("1; 13: 2; 17: 3", "long"), power: declared("free"), boons: [boon("rerollSave")] })],
  },
  subclass: {
    title: "Martial Archetype",
    name: "Champion",
    icon: "laurel-crown",
    description: "A fighter of sheer physical excellence, who lands critical hits more often.",
    levels: {
      3: [feature("Improved Critical", "bullseye", { boons: [boon("criticalRange", "19", "weapon")] })],
      7: [feature("Remarkable Athlete", "jump-across", { boons: [boon("halfProficiency", "up", "check str/dex/con")] })],
      10: [{ ...fightingStyle(), title: "Additional Fighting Style" }],
      15: [feature("Superior Critical", "deadly-strike", { boons: [boon("criticalRange", "18", "weapon")] })],
      18: [feature("Survivor", "heart-armor", { power: power("free", { amounts: amount("5 + @abilities.con.mod", "healing") }) })],
    },
  },
};
