import { CHA, CHAINS, CROSSBOW_OR_SIMPLE, POUCH_OR_FOCUS } from "../shared";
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
  spellsOn,
  uses,
} from "../table";
import { INVOCATIONS } from "./invocations";

const invocations = (count = 1) => choose(count, "feature", INVOCATIONS, "Eldritch Invocations");
const arcanum = (level: number) => choose(1, "innate", spellsOn("warlock", level), "Mystic Arcanum");

// biome-ignore format: one feature a line
export const warlock: Class = {
  name: "Warlock",
  icon: "warlock-hood",
  description: "A caster who bargained for power, with few slots that return after a short rest. Charisma matters most.",
  hitDie: 8,
  multiclass: "cha 13",
  casting: {
    progression: "pact",
    ability: "cha",
    cantrips: "2; 4: 3; 10: 4",
    known: "2; 2: 3; 3: 4; 4: 5; 5: 6; 6: 7; 7: 8; 8: 9; 9: 10; 11: 11; 13: 12; 15: 13; 17: 14; 19: 15",
  },
  equipment: [CROSSBOW_OR_SIMPLE, POUCH_OR_FOCUS, "scholars-pack | dungeoneers-pack", "leather-tunic + any simple + 2 dagger"],
  levels: {
    1: [
      gain("armor", "jack"),
      gain("weapon", "simple"),
      ...asFirst(gain("save", "wis", "cha"), gain("weapon", ...CHAINS), choose(2, "skill", ["arc", "dec", "his", "itm", "inv", "nat", "rel"])),
      feature("Pact Magic", "pentacle", {
        note: "You cast the warlock spells that you know with Charisma, with an arcane focus. Your slots are all of one level, and a short rest restores them. At each level you may swap one spell.",
      }),
    ],
    2: [feature("Eldritch Invocations", "warlock-eye"), invocations(2)],
    3: [choose(1, "feature", [
      feature("Pact of the Blade", "rune-sword", { power: declared("action") }),
      feature("Pact of the Chain", "imp"),
      feature("Pact of the Tome", "black-book"),
    ], "Pact Boon")],
    5: [invocations()],
    7: [invocations()],
    9: [invocations()],
    11: [feature("Mystic Arcanum", "magic-portal"), arcanum(6)],
    12: [invocations()],
    13: [arcanum(7)],
    15: [arcanum(8), invocations()],
    17: [arcanum(9)],
    18: [invocations()],
    20: [feature("Eldritch Master", "crowned-skull", { limit: uses("1", "long"), power: declared("time", { minutes: 1, effects: { regainsSlots: "pact" } }) })],
  },
  subclass: {
    title: "Otherworldly Patron",
    name: "The Fiend",
    icon: "daemon-skull",
    description: "A warlock whose patron is a devil or a demon, and who grows stronger with each kill.",
    levels: {
      1: [
        feature("Expanded Spell List", "burning-book", {
          srd: [],
          note: "You may learn these as warlock spells.\n1st: Burning Hands, Command\n2nd: Blindness/Deafness, Scorching Ray\n3rd: Fireball, Stinking Cloud\n4th: Fire Shield, Wall of Fire\n5th: Flame Strike, Hallow",
        }),
        gain("list", "burning-hands", "command", "blindness-deafness", "scorching-ray", "fireball", "stinking-cloud", "fire-shield", "wall-of-fire", "flame-strike", "hallow"),
        feature("Dark One's Blessing", "horned-skull", { power: power("free", { amounts: amount(`${CHA} + @level`, "temphp") }) }),
      ],
      6: [feature("Dark One's Own Luck", "dice-fire", { limit: uses("1", "short"), power: power("free", { seconds: 6, grants: [boon("bonus", "1d10", "check/save next")] }) })],
      10: [feature("Fiendish Resilience", "fire-shield")],
      14: [
        feature("Hurl Through Hell", "fire-zone", {
          limit: uses("1", "long"),
          power: power("free", { ...oneWithin(600), amounts: amount("10d10", "psychic"), effects: { except: "fiend" } }),
        }),
      ],
    },
  },
};
