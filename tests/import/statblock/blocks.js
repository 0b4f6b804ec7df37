import { catalog } from "../../../packs/srd/index.ts";
import { convertStatBlock } from "../../../src/import/statblock/convert/index.ts";
import { readStatBlock } from "../../../src/import/statblock/read/index.ts";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { english } from "../../rules/support/index.js";

export function paste(text) {
  const { actor, report } = convertStatBlock(readStatBlock(text), catalog);
  const under = (outcome) =>
    report.under(outcome).map(({ subject, notes }) => [subject, ...notes].map(english).join(" "));
  const item = (name) => actor.items.find((each) => each.name === name)?.system;
  return { actor, system: actor.system, creature: creatureFrom(actor), under, item };
}

export const TITLE = ["Mire Warden", "Large monstrosity, neutral evil"];
export const FIGURES = [
  ["Armor Class", "16 (natural armor)"],
  ["Hit Points", "85 (10d10 + 30)"],
  ["Speed", "30 ft., swim 40 ft."],
];
export const NAMES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];
export const SCORES = ["18 (+4)", "12 (+1)", "16 (+3)", "7 (-2)", "14 (+2)", "10 (+0)"];
export const DETAILS = [
  ["Saving Throws", "Con +6, Wis +6"],
  ["Skills", "Perception +5, Stealth +7"],
  ["Damage Resistances", "cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"],
  ["Damage Immunities", "poison"],
  ["Condition Immunities", "exhaustion, poisoned"],
  ["Senses", "darkvision 60 ft., passive Perception 15"],
  ["Languages", "Common, Sylvan"],
  ["Challenge", "5 (1,800 XP)"],
];
// biome-ignore format: one entry a line
export const SECTIONS = {
  "": [
    ["Legendary Resistance (2/Day)", "If the warden fails a saving throw, it can choose to succeed instead."],
    ["Magic Resistance", "The warden has advantage on saving throws against spells and other magical effects."],
    ["Reed Cloak", "Wading birds take the warden for a bank of reeds, and nest on it in spring."],
  ],
  Actions: [
    ["Multiattack", "The warden makes three attacks: one with its bite and two with its claws."],
    ["Bite", "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 15 (2d10 + 4) piercing damage plus 3 (1d6) acid damage."],
    ["Claw", "Melee Weapon Attack: +8 to hit, reach 10 ft., one target. Hit: 9 (1d8 + 5) slashing damage, and the target must succeed on a DC 14 Strength saving throw or be knocked prone."],
    ["Marsh Breath (Recharge 5-6)", "The warden belches gas in a 30-foot cone. Each creature there must make a DC 13 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one."],
  ],
  "Legendary Actions": [
    ["", "The warden can take 2 legendary actions."],
    ["Swipe (Costs 2 Actions)", "The warden makes one claw attack."],
  ],
};

/** The same creature in any layout. */
export function layOut({ title, field, scores, heading, entry }) {
  const sections = Object.entries(SECTIONS).flatMap(([name, entries]) => [
    ...(name ? [heading(name)] : []),
    ...entries.map(([name, text]) => (name ? entry(name, text) : text)),
  ]);
  const fields = (pairs) => pairs.map((pair) => field(...pair));
  return [title(...TITLE), ...fields(FIGURES), scores, ...fields(DETAILS), ...sections].join("\n");
}

export const PLAIN = {
  title: (name, kind) => `${name}\n${kind}`,
  field: (label, value) => `${label} ${value}`,
  scores: `${NAMES.join(" ")}\n${SCORES.join(" ")}`,
  heading: (name) => name,
  entry: (name, text) => `${name}. ${text}`,
};

export const WARDEN = layOut(PLAIN);

/** A creature with no training and +2 in everything, and these lines under its figures. */
export const plainWith = (...lines) =>
  `Thing\nMedium humanoid\nAC 12\nHP 40\nSpeed 30 ft.\n${NAMES.map((name) => `${name} 14`).join(" ")}\nCR 1\n${lines.join("\n")}`;
