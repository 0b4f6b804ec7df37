import { CROSSBOW_OR_SIMPLE, spellcasting, turning } from "../shared";
import { asFirst, boon, type Class, choose, declared, feature, gain, spends, uses } from "../table";

const FLAILS = ["flail", "peasant-flail", "dire-flail", "heavy-flail", "staff-flail"];
const channel = spends("channel-divinity");

// biome-ignore format: one feature a line
export const cleric: Class = {
  name: "Cleric",
  icon: "holy-symbol",
  description: "An armored servant of a god, who heals wounds and drives off the dead. Wisdom matters most.",
  hitDie: 8,
  multiclass: "wis 13",
  casting: { progression: "full", ability: "wis", repertoire: "list", divine: true, rituals: true, cantrips: "3; 4: 4; 10: 5" },
  equipment: [
    ["mace", "any bludgeon", ...FLAILS].join(" | "),
    CROSSBOW_OR_SIMPLE,
    "leather-tunic + scale-mail | aketon + chainmail | jack-of-plates + light-cloak",
    "priests-pack | explorers-pack",
    "shield + holy-symbol",
  ],
  levels: {
    1: [
      gain("armor", "jack", "hauberk", "shield"),
      ...asFirst(gain("save", "wis", "cha"), gain("weapon", "simple", "martial bludgeon", ...FLAILS), choose(2, "skill", ["his", "ins", "med", "per", "rel"])),
      spellcasting("Cleric", "After a long rest you prepare as many cleric spells as your Wisdom modifier plus your cleric level. You cast them with Wisdom, and may cast them as rituals. A holy symbol is your focus."),
    ],
    2: [
      feature("Channel Divinity", "sunbeams", { limit: uses("1; 6: 2; 18: 3", "short"), power: declared("action") }),
      feature("Turn Undead", "holy-water", { limit: channel, power: turning("undead", "wis", { destroys: "5: 0.5; 8: 1; 11: 2; 14: 3; 17: 4" }) }),
    ],
    5: [feature("Destroy Undead", "broken-skull", { note: "Challenge rating: 1/2, then 1 at level 8, 2 at 11, 3 at 14 and 4 at 17." })],
    10: [feature("Divine Intervention", "prayer", { limit: uses("1", "long"), power: declared("action") })],
  },
  subclass: {
    title: "Divine Domain",
    name: "Life Domain",
    icon: "healing",
    description: "The best of healers, trained in the heaviest armor.",
    levels: {
      1: [
        gain("armor", "cuirass"),
        gain("spell", "bless", "cure-wounds"),
        feature("Disciple of Life", "heart-plus", { boons: [boon("healingBonus", "2 + @slot")] }),
      ],
      2: [feature("Preserve Life", "life-support", { limit: channel, power: declared("action") })],
      3: [gain("spell", "lesser-restoration", "spiritual-weapon")],
      5: [gain("spell", "beacon-of-hope", "revivify")],
      6: [feature("Blessed Healer", "glowing-hands")],
      7: [gain("spell", "death-ward", "guardian-of-faith")],
      8: [feature("Divine Strike", "thor-hammer", { boons: [boon("damage", "1d8 radiant; 14: 2d8 radiant", "weapon once")] })],
      9: [gain("spell", "mass-cure-wounds", "raise-dead")],
      17: [feature("Supreme Healing", "holy-grail")],
    },
  },
};
