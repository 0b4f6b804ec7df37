import { ABILITIES, type Ability, keyed, type Mastery, type Skill } from "../../src/rules/vocabulary";

export interface Fighter {
  name: string;
  icon: string;
  /** Strength to Charisma. */
  scores: [number, number, number, number, number, number];
  hp: number;
  hitDie: number;
  /** For an NPC, its number of Hit Dice. */
  level: number;
  saves?: Ability[];
  skills?: Partial<Record<Skill, number>>;
  gear: string[];
  attacks?: number;
  /** Its Combat Options. Left out, it has them all. */
  style?: string[];
  subskills?: Record<string, Mastery>;
  notes: string;
}

export const PARTY: (Fighter & { player: string })[] = [
  {
    name: "Brenna",
    player: "player1",
    icon: "swordwoman",
    scores: [16, 14, 14, 10, 12, 10],
    hp: 44,
    hitDie: 10,
    level: 5,
    skills: { ath: 1, end: 1, itm: 1, prc: 1 },
    gear: ["Longsword", "Dagger", "Aketon", "Coat of Plates", "Chain Shirt", "Chain Coif"],
    subskills: { Climbing: "expert", "Pain Tolerance": "trained", Guarding: "trained" },
    attacks: 2,
    notes: "A caravan guard who has buried two employers and means to keep the third.",
  },
  {
    name: "Osric",
    player: "player2",
    icon: "visored-helm",
    scores: [17, 10, 15, 9, 11, 13],
    hp: 40,
    hitDie: 10,
    level: 4,
    saves: ["str", "con"],
    skills: { ath: 1, his: 1, per: 1, ani: 1 },
    gear: [
      "Warhammer",
      "Shield",
      "Gambeson",
      "Brigandine",
      "Chainmail",
      "Steel Bracers",
      "Gardbraces & Faulds",
      "Light Cloak",
    ],
    subskills: { Heraldry: "trained", Horsemanship: "trained" },
    notes: "A knight with no land, one horse and very good armor.",
  },
  {
    name: "Wren",
    player: "player1",
    icon: "hood",
    scores: [11, 17, 12, 13, 14, 10],
    hp: 27,
    hitDie: 8,
    level: 4,
    saves: ["dex", "int"],
    skills: { ste: 2, acr: 1, prc: 1, sur: 1, slt: 1 },
    gear: [
      "Shortbow",
      "Arrow",
      "Broadhead Arrow",
      "Shortsword",
      "Leather Tunic",
      "Boiled Leather",
      "Padded Limb Guards",
      "Light Cloak",
    ],
    subskills: { Camouflage: "expert", Tracking: "trained" },
    notes: "A poacher, pardoned on condition of being useful.",
  },
  {
    name: "Maud",
    player: "player2",
    icon: "nun-face",
    scores: [14, 10, 14, 12, 16, 12],
    hp: 31,
    hitDie: 8,
    level: 4,
    saves: ["wis", "cha"],
    skills: { med: 2, ins: 1, rel: 1 },
    gear: ["Mace", "Light Shield", "Aketon", "Buff Coat", "Scale Mail", "Padded Coif", "Healer's Kit", "Surgeon's Kit"],
    subskills: { Apothecary: "trained", Empathy: "trained" },
    notes: "A field surgeon. She is the one to stop the bleeding.",
  },
];

export const BRIGANDS: (Fighter & { cr: number; tokens: string[]; important?: boolean })[] = [
  {
    name: "Brigand Captain",
    tokens: ["Brigand Captain"],
    important: true,
    cr: 2,
    icon: "barbute",
    scores: [16, 13, 14, 11, 11, 14],
    hp: 45,
    hitDie: 8,
    level: 7,
    saves: ["str"],
    skills: { ath: 1, itm: 1 },
    gear: ["Battleaxe", "Shield", "Jack of Plates", "Chain Shirt", "Chain Coif", "Fur Cloak"],
    attacks: 2,
    style: ["powerAttack", "raiseShield", "driveBack"],
    notes: "Marked important, so he rolls death saves and injuries.",
  },
  {
    name: "Brigand",
    tokens: ["Brigand 1", "Brigand 2", "Brigand 3"],
    cr: 0.5,
    icon: "viking-head",
    scores: [15, 12, 12, 9, 10, 9],
    hp: 22,
    hitDie: 8,
    level: 4,
    gear: ["Broadaxe", "Gambeson", "Padded Jack"],
    style: ["powerAttack", "charge"],
    notes: "",
  },
  {
    name: "Brigand Crossbowman",
    tokens: ["Crossbowman 1", "Crossbowman 2"],
    cr: 0.5,
    icon: "cowled",
    scores: [11, 15, 11, 10, 12, 9],
    hp: 16,
    hitDie: 8,
    level: 3,
    skills: { prc: 1, ste: 1 },
    gear: ["Heavy Crossbow", "Handaxe", "Leather Tunic", "Light Cloak"],
    style: ["aim"],
    notes: "",
  },
];

export function abilitiesOf({ scores, saves = [] }: Fighter) {
  return keyed(ABILITIES, (key) => ({
    value: scores[ABILITIES.indexOf(key)] ?? 10,
    proficient: Number(saves.includes(key)),
  }));
}
