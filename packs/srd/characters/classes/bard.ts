import { CHA, spellcasting } from "../shared";
import {
  advantage,
  amount,
  asFirst,
  asLater,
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

const DIE = "1d6; 5: 1d8; 10: 1d10; 15: 1d12";
const inspiration = spends("bardic-inspiration");
const secrets = choose(2, "spell", [], "Magical Secrets");

// biome-ignore format: one feature a line
export const bard: Class = {
  name: "Bard",
  icon: "lyre",
  description: "A performer whose magic heartens friends and who can turn a hand to anything. Charisma matters most.",
  hitDie: 8,
  multiclass: "cha 13",
  casting: {
    progression: "full",
    ability: "cha",
    rituals: true,
    cantrips: "2; 4: 3; 10: 4",
    // The SRD's column also counts Magical Secrets, which are chosen apart.
    known: "4; 2: 5; 3: 6; 4: 7; 5: 8; 6: 9; 7: 10; 8: 11; 9: 12; 11: 13; 13: 14; 15: 15; 17: 16",
  },
  equipment: ["rapier | bastard-sword | any simple", "diplomats-pack | entertainers-pack", "lute | any instrument", "leather-tunic + dagger"],
  levels: {
    1: [
      gain("armor", "jack"),
      gain("tool", "instrument"),
      ...asFirst(gain("save", "dex", "cha"), gain("weapon", "simple", "martial finesse", "bastard-sword"), choose(3, "skill")),
      ...asLater(choose(1, "skill")),
      spellcasting("Bard", "You cast the bard spells that you know with Charisma, and may cast them as rituals. An instrument is your focus. At each level you may swap one spell."),
      feature("Bardic Inspiration", "musical-notes", {
        limit: uses(CHA, "long"),
        power: power("bonus", { ...oneWithin(60), seconds: 600, effects: { notSelf: "" }, grants: [boon("bonus", DIE, "attack/check/save next sometimes")] }),
      }),
    ],
    2: [
      feature("Jack of All Trades", "juggler", { boons: [boon("halfProficiency", "down", "check")] }),
      feature("Song of Rest", "harp", {
        power: power("free", { target: "creatures", range: 60, amounts: amount("1d6; 9: 1d8; 13: 1d10; 17: 1d12", "healing") }),
      }),
    ],
    3: [choose(2, "expertise")],
    5: [feature("Font of Inspiration", "fountain", { boons: [boon("shortRecovery", "bardic-inspiration")] })],
    6: [
      feature("Countercharm", "sing", {
        power: power("action", { target: "creatures", range: 30, effects: { until: "casterTurnEnd" }, grants: [advantage("save fear/charm")] }),
      }),
    ],
    10: [choose(2, "expertise"), feature("Magical Secrets", "secret-book"), secrets],
    14: [secrets],
    18: [secrets],
    20: [feature("Superior Inspiration", "sparkles")],
  },
  subclass: {
    title: "Bard College",
    name: "College of Lore",
    icon: "scroll-quill",
    description: "A bard of wide learning and a sharp tongue, who borrows spells from other traditions early.",
    levels: {
      3: [choose(3, "skill", [], "Bonus Proficiencies"), feature("Cutting Words", "shouting", { limit: inspiration, power: declared("reaction") })],
      6: [feature("Additional Magical Secrets", "secret-book"), { ...secrets, title: "Additional Magical Secrets" }],
      14: [feature("Peerless Skill", "laurels", { limit: inspiration, power: power("free", { seconds: 6, grants: [boon("bonus", DIE, "check next")] }) })],
    },
  },
};
