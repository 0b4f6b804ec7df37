import {
  CHA,
  CHA_AT_LEAST_ONE,
  extraAttack,
  fightingStyle,
  SHIELD_OR_SECOND_WEAPON,
  spellcasting,
  turning,
  WARRIOR_TRAINING,
} from "../shared";
import {
  advantage,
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
  uses,
} from "../table";

const LIVING = { except: "undead, construct" };
const channel = spends("channel-divinity-paladin");

// biome-ignore format: one feature a line
export const paladin: Class = {
  name: "Paladin",
  icon: "templar-shield",
  description: "A sworn warrior who heals by touch and smites with holy power. Strength and Charisma matter most.",
  hitDie: 10,
  multiclass: "str 13, cha 13",
  casting: { progression: "half", ability: "cha", repertoire: "list", divine: true },
  equipment: [SHIELD_OR_SECOND_WEAPON, "5 javelin | any simple melee", "priests-pack | explorers-pack", "chainmail", "holy-symbol"],
  levels: {
    1: [
      ...WARRIOR_TRAINING,
      ...asFirst(gain("save", "wis", "cha"), gain("armor", "cuirass"), choose(2, "skill", ["ath", "ins", "itm", "med", "per", "rel"])),
      feature("Divine Sense", "all-seeing-eye", { limit: uses(`1 + ${CHA}`, "long"), power: declared("action") }),
      feature("Lay on Hands", "glowing-hands", {
        limit: uses("5 * @level", "long"),
        power: power("action", { ...oneWithin(5), amounts: amount("@spent", "healing"), effects: { variableCost: "", ...LIVING } }),
      }),
      feature("Lay on Hands: Cure", "caduceus", {
        srd: [],
        note: "Five points of Lay on Hands end one disease or one poison.",
        limit: spends("lay-on-hands", 5),
        power: power("action", { ...oneWithin(5), effects: { cures: "diseased/poisoned", ...LIVING } }),
      }),
    ],
    2: [
      fightingStyle(["Defense", "Dueling", "Great Weapon Fighting", "Protection"]),
      spellcasting("Paladin", "After a long rest you prepare as many paladin spells as your Charisma modifier plus half your paladin level. You cast them with Charisma. A holy symbol is your focus."),
      feature("Divine Smite", "shining-sword", { boons: [boon("divineSmite")] }),
    ],
    3: [
      feature("Divine Health", "health-normal", { boons: [boon("conditionImmunity", "diseased")] }),
      feature("Channel Divinity", "sunbeams", { key: "channel-divinity-paladin", limit: uses("1", "short"), power: declared("action") }),
    ],
    5: [extraAttack],
    6: [feature("Aura of Protection", "aura", { boons: [boon("bonus", CHA_AT_LEAST_ONE, "save")] })],
    10: [feature("Aura of Courage", "lion", { boons: [boon("conditionImmunity", "frightened")] })],
    11: [feature("Improved Divine Smite", "winged-sword", { boons: [boon("damage", "1d8 radiant", "melee weapon !unarmed")] })],
    14: [feature("Cleansing Touch", "magic-palm", { limit: uses(CHA, "long"), power: declared("action") })],
  },
  subclass: {
    title: "Sacred Oath",
    name: "Oath of Devotion",
    icon: "angel-wings",
    description: "A paladin sworn to honesty, courage, compassion, honor and duty.",
    levels: {
      3: [
        gain("spell", "protection-from-evil-and-good", "sanctuary"),
        feature("Sacred Weapon", "sparkling-sabre", {
          limit: channel,
          power: power("action", {
            seconds: 60,
            effects: { endsUnconscious: "" },
            grants: [boon("bonus", CHA_AT_LEAST_ONE, "attack weapon !unarmed"), boon("light", "20 20")],
          }),
        }),
        feature("Turn the Unholy", "holy-water", { limit: channel, power: turning("fiend, undead", "cha") }),
      ],
      5: [gain("spell", "lesser-restoration", "zone-of-truth")],
      7: [feature("Aura of Devotion", "heart-shield", { boons: [boon("conditionImmunity", "charmed")] })],
      9: [gain("spell", "beacon-of-hope", "dispel-magic")],
      13: [gain("spell", "freedom-of-movement", "guardian-of-faith")],
      15: [feature("Purity of Spirit", "dove", { boons: [boon("disadvantage", "", "attacked aberration/celestial/elemental/fey/fiend/undead")] })],
      17: [gain("spell", "commune", "flame-strike")],
      20: [
        feature("Holy Nimbus", "sun", {
          limit: uses("1", "long"),
          power: power("action", { seconds: 60, grants: [boon("light", "30 30"), advantage("save magic fiend/undead")] }),
        }),
      ],
    },
  },
};
