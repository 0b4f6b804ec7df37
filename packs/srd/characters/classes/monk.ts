import { ABILITIES, DAMAGE_TYPES, type Tool } from "../../../../src/rules/vocabulary";
import { CHAINS, DUNGEONEER_OR_EXPLORER, evasion, extraAttack } from "../shared";
import {
  amount,
  asFirst,
  boon,
  type Class,
  choose,
  declared,
  feature,
  gain,
  oneWithin,
  power,
  spends,
  strikes,
  uses,
} from "../table";

const SPEARS = ["longspear", "spear", "boar-spear", "hooked-spear", "talon-spear", "weighted-spear"];
// biome-ignore format: a list of words
const CRAFTS: Tool[] = [
  "alchemist", "brewer", "calligrapher", "carpenter", "cartographer", "cobbler", "cook", "glassblower", "jeweler",
  "leatherworker", "mason", "painter", "potter", "smith", "tinker", "weaver", "woodcarver", "instrument",
];
const UNBURDENED = "!armored !shield";
const ki = (cost = 1) => spends("ki", cost);

// biome-ignore format: one feature a line
export const monk: Class = {
  name: "Monk",
  icon: "meditation",
  description: "A swift, unarmored fighter who strikes with hands and feet. Dexterity and Wisdom matter most.",
  hitDie: 8,
  multiclass: "dex 13, wis 13",
  equipment: ["shortsword | any simple", DUNGEONEER_OR_EXPLORER, "10 dart"],
  levels: {
    1: [
      gain("weapon", "simple", "blade light"),
      ...asFirst(gain("save", "str", "dex"), gain("weapon", ...CHAINS, ...SPEARS, "blowgun", "large-blowgun")),
      ...asFirst(choose(2, "skill", ["acr", "ath", "his", "ins", "rel", "ste"]), choose(1, "tool", CRAFTS)),
      feature("Unarmored Defense", "kimono", { key: "unarmored-defense-monk", boons: [boon("baseAc", "10 + @abilities.wis.mod", "!shield")] }),
      feature("Martial Arts", "high-kick", {
        note: "The die: d4, then d6 at level 5, d8 at 11 and d10 at 17.",
        boons: [boon("martialArts", "1d4; 5: 1d6; 11: 1d8; 17: 1d10", UNBURDENED)],
        power: strikes("bonus", "1 unarmed"),
      }),
    ],
    2: [
      feature("Ki", "yin-yang", { limit: uses("@level", "short"), power: declared("free", { effects: { variableCost: "" } }) }),
      feature("Flurry of Blows", "fulguro-punch", { limit: ki(), power: strikes("bonus", "2 unarmed") }),
      feature("Patient Defense", "dodging", { limit: ki(), power: power("bonus", { effects: { inflicts: "dodging", until: "casterTurnStart" } }) }),
      feature("Step of the Wind", "wingfoot", { limit: ki(), power: declared("bonus") }),
      feature("Unarmored Movement", "run", {
        note: "The bonus: 15 feet at level 6, 20 at 10, 25 at 14 and 30 at 18.",
        boons: [boon("speed", "10; 6: 15; 10: 20; 14: 25; 18: 30", UNBURDENED)],
      }),
    ],
    3: [feature("Deflect Missiles", "divert", { boons: [boon("deflection", "1d10 + @abilities.dex.mod + @level", "ranged weapon")] })],
    4: [feature("Slow Fall", "falling", { power: declared("reaction") })],
    5: [
      extraAttack,
      feature("Stunning Strike", "knockout", {
        limit: ki(),
        power: power("hit", { ...oneWithin(5), ability: "wis", save: "con", effects: { inflicts: "stunned", until: "casterTurnEnd" } }),
      }),
    ],
    6: [feature("Ki-Empowered Strikes", "fire-punch", { srd: ["Ki Empowered Strikes"], boons: [boon("magicStrikes", "", "unarmed")] })],
    7: [evasion, feature("Stillness of Mind", "lotus", { power: power("action", { effects: { cures: "charmed/frightened" } }) })],
    10: [feature("Purity of Body", "water-drop", { boons: [boon("immunity", "poison"), boon("conditionImmunity", "poisoned, diseased")] })],
    13: [feature("Tongue of the Sun and Moon", "eclipse")],
    14: [feature("Diamond Soul", "cut-diamond", { boons: [boon("saveProficiency", ABILITIES.join(", "))], limit: ki(), power: declared("free") })],
    15: [feature("Timeless Body", "hourglass", { key: "timeless-body-monk" })],
    18: [
      feature("Empty Body", "invisible", {
        limit: ki(4),
        power: power("action", {
          seconds: 60,
          effects: { inflicts: "invisible" },
          grants: [boon("resistance", DAMAGE_TYPES.filter((type) => type !== "force").join(", "))],
        }),
      }),
    ],
    20: [feature("Perfect Self", "inner-self")],
  },
  subclass: {
    title: "Monastic Tradition",
    name: "Way of the Open Hand",
    icon: "open-palm",
    description: "A monk who trips and shoves with every flurry, and mends their own body.",
    levels: {
      3: [
        feature("Open Hand Technique", "palm", {
          note: "Using it from the sheet tries to knock the target prone.",
          power: power("free", { ...oneWithin(5), ability: "wis", save: "dex", effects: { inflicts: "prone" } }),
        }),
      ],
      6: [feature("Wholeness of Body", "body-balance", { limit: uses("1", "long"), power: power("action", { amounts: amount("3 * @level", "healing") }) })],
      11: [feature("Tranquility", "peace-dove")],
      17: [feature("Quivering Palm", "hand-of-god", { limit: ki(3), power: declared("free") })],
    },
  },
};
