import { extraAttack } from "../shared";
import { advantage, asFirst, boon, type Class, choose, feature, gain, oneWithin, power, strikes, uses } from "../table";

// biome-ignore format: one feature a line
export const barbarian: Class = {
  name: "Barbarian",
  icon: "barbarian",
  description: "A warrior who fights on fury and shrugs off blows. Strength and Constitution matter most.",
  hitDie: 12,
  multiclass: "str 13",
  equipment: ["greataxe | any martial melee", "2 handaxe | any simple", "explorers-pack + 4 javelin"],
  levels: {
    1: [
      gain("armor", "shield"),
      gain("weapon", "simple", "martial"),
      ...asFirst(gain("save", "str", "con"), gain("armor", "jack", "hauberk"), choose(2, "skill", ["ani", "ath", "itm", "nat", "prc", "sur"])),
      feature("Rage", "enrage", {
        note: "Rages: 2, then 3 at level 3, 4 at 6, 5 at 12, 6 at 17 and no limit at 20. Damage: +2, then +3 at level 9 and +4 at 16.",
        limit: uses("2; 3: 3; 6: 4; 12: 5; 17: 6; 20:", "long"),
        power: power("bonus", {
          seconds: 60,
          effects: { endsUnconscious: "" },
          grants: [
            advantage("check/save str !heavyArmor"),
            boon("damage", "2; 9: 3; 16: 4", "melee weapon str !heavyArmor"),
            boon("resistance", "bludgeoning, piercing, slashing", "!heavyArmor"),
            boon("noSpells"),
            boon("endsIdle"),
          ],
        }),
      }),
      feature("Unarmored Defense", "muscular-torso", { key: "unarmored-defense-barbarian", boons: [boon("baseAc", "10 + @abilities.con.mod")] }),
    ],
    2: [
      feature("Reckless Attack", "axe-swing", {
        power: power("free", { effects: { until: "casterTurnStart" }, grants: [advantage("attack melee weapon str !opportunity"), advantage("attacked")] }),
      }),
      feature("Danger Sense", "awareness", { boons: [advantage("save dex")] }),
    ],
    5: [extraAttack, feature("Fast Movement", "sprint", { boons: [boon("speed", "10", "!heavyArmor")] })],
    7: [feature("Feral Instinct", "wolf-head", { boons: [advantage("initiative")] })],
    9: [feature("Brutal Critical", "skull-crack", { boons: [boon("criticalDice", "1; 13: 2; 17: 3", "melee weapon")] })],
    11: [feature("Relentless Rage", "heart-beats")],
    15: [feature("Persistent Rage", "burning-passion", { boons: [boon("neverIdle")] })],
    18: [feature("Indomitable Might", "biceps")],
    20: [feature("Primal Champion", "muscle-up", { boons: [boon("scoreBonus", "str 4"), boon("scoreBonus", "con 4")] })],
  },
  subclass: {
    title: "Primal Path",
    name: "Path of the Berserker",
    icon: "battle-axe",
    description: "A barbarian who trades exhaustion for more attacks, and whom nothing frightens in a rage.",
    levels: {
      3: [feature("Frenzy", "crossed-axes", { power: strikes("bonus", "1 weapon") })],
      6: [feature("Mindless Rage", "screaming")],
      10: [
        feature("Intimidating Presence", "terror", {
          power: power("action", { ...oneWithin(30), ability: "cha", save: "wis", effects: { inflicts: "frightened", until: "casterTurnEnd" } }),
        }),
      ],
      14: [feature("Retaliation", "sword-clash", { power: strikes("reaction", "1 weapon") })],
    },
  },
};
