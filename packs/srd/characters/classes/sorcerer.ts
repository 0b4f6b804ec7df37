import { DRAGONS } from "../dragons";
import { CHA, CROSSBOW_OR_SIMPLE, DUNGEONEER_OR_EXPLORER, MAGE_WEAPONS, POUCH_OR_FOCUS, spellcasting } from "../shared";
import { asFirst, boon, type Class, choose, declared, feature, gain, power, spends, uses } from "../table";

const points = (cost = 1) => spends("font-of-magic", cost);
const anyPoints = declared("free", { effects: { variableCost: "" } });

const metamagic = (name: string, icon: string, cost: number) =>
  feature(name, icon, { limit: points(cost), power: declared("free") });
const METAMAGIC = [
  metamagic("Careful Spell", "magic-shield", 1),
  metamagic("Distant Spell", "spyglass", 1),
  metamagic("Empowered Spell", "bolt-spell-cast", 1),
  metamagic("Extended Spell", "hourglass", 1),
  metamagic("Heightened Spell", "upgrade", 3),
  metamagic("Quickened Spell", "speedometer", 2),
  metamagic("Subtle Spell", "silence", 1),
  feature("Twinned Spell", "duality", { limit: points(), power: anyPoints }),
];

// The ancestor knows the damage type, so it carries Elemental Affinity's bonus.
const ancestors = DRAGONS.map(([kind, damage]) =>
  feature(`Dragon Ancestor: ${kind}`, "dragon-head", {
    srd: ["Dragon Ancestor"],
    note: `Its damage type is ${damage}.`,
    boons: [boon("damage", `6: ${CHA}`, `spell ${damage} once`)],
  }),
);

// biome-ignore format: one feature a line
export const sorcerer: Class = {
  name: "Sorcerer",
  icon: "fire-spell-cast",
  description: "A caster born to magic, who knows few spells and bends them at will. Charisma matters most.",
  hitDie: 6,
  multiclass: "cha 13",
  casting: {
    progression: "full",
    ability: "cha",
    cantrips: "4; 4: 5; 10: 6",
    known: "2; 2: 3; 3: 4; 4: 5; 5: 6; 6: 7; 7: 8; 8: 9; 9: 10; 10: 11; 11: 12; 13: 13; 15: 14; 17: 15",
  },
  equipment: [CROSSBOW_OR_SIMPLE, POUCH_OR_FOCUS, DUNGEONEER_OR_EXPLORER, "2 dagger"],
  levels: {
    1: [
      ...asFirst(gain("save", "con", "cha"), MAGE_WEAPONS, choose(2, "skill", ["arc", "dec", "ins", "itm", "per", "rel"])),
      spellcasting("Sorcerer", "You cast the sorcerer spells that you know with Charisma, with an arcane focus. At each level you may swap one spell."),
    ],
    2: [
      feature("Font of Magic", "magic-swirl", {
        srd: ["Font of Magic", "Creating Spell Slots", "Converting Spell Slot"],
        note: "Slots of levels 1 to 5 cost 2, 3, 5, 6 and 7 points.",
        limit: { ...uses("@level", "long"), cost: 0 },
        power: declared("bonus", { effects: { tradesSlots: "" } }),
      }),
    ],
    3: [feature("Metamagic", "spiral-bloom"), choose(2, "feature", METAMAGIC, "Metamagic")],
    10: [choose(1, "feature", METAMAGIC, "Metamagic")],
    17: [choose(1, "feature", METAMAGIC, "Metamagic")],
    20: [feature("Sorcerous Restoration", "regeneration")],
  },
  subclass: {
    title: "Sorcerous Origin",
    name: "Draconic Bloodline",
    icon: "dragon-spiral",
    description: "A sorcerer with a dragon's blood, tough skin and, in the end, wings.",
    levels: {
      1: [
        choose(1, "feature", ancestors, "Dragon Ancestor"),
        gain("language", "Draconic"),
        feature("Draconic Resilience", "dorsal-scales", { boons: [boon("hitPoints", "@level"), boon("baseAc", "13")] }),
      ],
      6: [feature("Elemental Affinity", "dragon-breath", { limit: points(), power: power("free", { seconds: 3600, grants: [boon("resistance", "acid/cold/fire/lightning/poison")] }) })],
      14: [feature("Dragon Wings", "bat-wing", { power: declared("bonus") })],
      18: [
        feature("Draconic Presence", "spiked-dragon-head", {
          limit: points(5),
          power: power("action", {
            target: "creatures", range: 60, ability: "cha", save: "wis", seconds: 60, concentration: true,
            effects: { inflicts: "charmed/frightened" },
          }),
        }),
      ],
    },
  },
};
