import { ABILITIES } from "../../../src/rules/vocabulary";
import { DRAGONS } from "./dragons";
import { advantage, amount, boon, choose, feature, gain, type Origin, power, spellsOn, uses } from "./table";

const darkvision = feature("Darkvision", "night-vision", {
  sharedFrom: "hill-dwarf",
  boons: [boon("darkvision", "60")],
});
const feyAncestry = feature("Fey Ancestry", "fairy", { sharedFrom: "high-elf", boons: [advantage("save charm")] });

const BREATHS = { line: { shape: "line", size: 30, width: 5 }, cone: { shape: "cone", size: 15, width: 0 } } as const;

const ancestries = DRAGONS.map(([kind, damage, shape, save]) =>
  feature(`Draconic Ancestry: ${kind}`, "dragon-breath", {
    srd: ["Breath Weapon", "Damage Resistance"],
    note: `Your damage type is ${damage}, and your breath is a ${BREATHS[shape].size}-foot ${shape} with a ${save === "dex" ? "Dexterity" : "Constitution"} save.`,
    boons: [boon("resistance", damage)],
    limit: uses("1", "short"),
    power: power("action", {
      target: "area",
      area: BREATHS[shape],
      ability: "con",
      save,
      onSave: "half",
      amounts: amount("2d6; 6: 3d6; 11: 4d6; 16: 5d6", damage),
    }),
  }),
);

// biome-ignore format: one trait a line
export const RACES: Origin[] = [
  {
    name: "Dragonborn",
    icon: "dragon-head",
    description: "Tall, scaled and proud, with a dragon's breath.",
    levels: { 1: [gain("ability", "str 2", "cha 1"), gain("language", "Common", "Draconic"), choose(1, "feature", ancestries, "Draconic Ancestry")] },
  },
  {
    name: "Half-Elf",
    icon: "elf-ear",
    description: "Charming and adaptable, at home among two peoples and in neither.",
    levels: { 1: [
      gain("ability", "cha 2"),
      choose(2, "ability", ["str 1", "dex 1", "con 1", "int 1", "wis 1"]),
      gain("language", "Common", "Elvish"),
      choose(1, "language"),
      choose(2, "skill", [], "Skill Versatility"),
      darkvision,
      feyAncestry,
    ] },
  },
  {
    name: "Half-Orc",
    icon: "orc-head",
    description: "Strong, menacing and hard to put down.",
    levels: { 1: [
      gain("ability", "str 2", "con 1"),
      gain("language", "Common", "Orc"),
      gain("skill", "itm"),
      darkvision,
      feature("Relentless Endurance", "heart-beats", { boons: [boon("relentless")], limit: uses("1", "long") }),
      feature("Savage Attacks", "bloody-sword", { boons: [boon("criticalDice", "1", "melee weapon")] }),
    ] },
  },
  {
    name: "High Elf",
    icon: "woman-elf-face",
    description: "Graceful and long-lived, raised to the sword, the bow and a little magic.",
    levels: { 1: [
      gain("ability", "dex 2", "int 1"),
      gain("language", "Common", "Elvish"),
      choose(1, "language"),
      gain("skill", "prc"),
      gain("weapon", "longsword", "shortsword", "shortbow", "longbow"),
      choose(1, "innate", spellsOn("wizard", 0), "Wizard Cantrip"),
      darkvision,
      feyAncestry,
      feature("Trance", "meditation"),
    ] },
  },
  {
    name: "Hill Dwarf",
    icon: "dwarf-face",
    description: "Stout, shrewd and hardy. Heavy armor does not slow a dwarf.",
    speed: 25,
    levels: { 1: [
      gain("ability", "con 2", "wis 1"),
      gain("language", "Common", "Dwarvish"),
      gain("weapon", "battleaxe", "handaxe", "light-hammer", "warhammer"),
      choose(1, "tool", ["smith", "brewer", "mason"]),
      darkvision,
      feature("Dwarven Resilience", "beer-stein", { boons: [advantage("save poison"), boon("resistance", "poison")] }),
      feature("Stonecunning", "stone-wall"),
      feature("Dwarven Toughness", "anvil", { boons: [boon("hitPoints", "@level")] }),
    ] },
  },
  {
    name: "Human",
    icon: "person",
    description: "Ambitious, various, and a little better at everything.",
    levels: { 1: [gain("ability", ...ABILITIES.map((ability) => `${ability} 1`)), gain("language", "Common"), choose(1, "language")] },
  },
  {
    name: "Lightfoot Halfling",
    icon: "hobbit-door",
    description: "Small, brave, lucky and easily overlooked.",
    size: "sm",
    speed: 25,
    levels: { 1: [
      gain("ability", "dex 2", "cha 1"),
      gain("language", "Common", "Halfling"),
      feature("Lucky", "clover", { boons: [boon("lucky", "1", "attack/check/save")] }),
      feature("Brave", "lion", { boons: [advantage("save fear")] }),
      feature("Halfling Nimbleness", "barefoot"),
      feature("Naturally Stealthy", "hidden"),
    ] },
  },
  {
    name: "Rock Gnome",
    icon: "bad-gnome",
    description: "Small, curious and inventive, with a mind that resists magic.",
    size: "sm",
    speed: 25,
    levels: { 1: [
      gain("ability", "int 2", "con 1"),
      gain("language", "Common", "Gnomish"),
      gain("tool", "tinker"),
      darkvision,
      feature("Gnome Cunning", "brain", { boons: [advantage("save int/wis/cha magic")] }),
      feature("Artificer's Lore", "magnifying-glass"),
      feature("Tinker", "gears"),
    ] },
  },
  {
    name: "Tiefling",
    icon: "devil-mask",
    description: "Horned heirs of an infernal bargain, at ease in fire and darkness.",
    levels: {
      1: [
        gain("ability", "cha 2", "int 1"),
        gain("language", "Common", "Infernal"),
        gain("innate", "thaumaturgy"),
        darkvision,
        feature("Hellish Resistance", "fire-shield", { boons: [boon("resistance", "fire")] }),
        feature("Infernal Legacy", "pentagram-rose"),
      ],
      3: [gain("innate", "hellish-rebuke 2")],
      5: [gain("innate", "darkness")],
    },
  },
];
