import { keyOf } from "../../catalog";
import type { Creature } from "../../creature";
import type { CreatureType } from "../../vocabulary";
import { type BodyPlan, type Location, locationsOf } from "./locations";

// biome-ignore format: one body plan a line
const WORDS: [BodyPlan, string][] = [
  ["abomination", "swarm mist air water wisp mouther mimic roper otyugh xorn shrieker fungus mound rug sword darkmantle cloaker lemure"],
  ["humanoid", "human ape baboon owlbear"],
  ["humanoidPlus", "hybrid ettin lizardfolk kobold sahuagin devil imp quasit balor fiend glabrezu marilith vrock nalfeshnee erinyes succubus deva planetar solar gargoyle mephit harpy sprite homunculus"],
  ["eightLegged", "spider spiders scorpion crab octopus kraken drider centipede remorhaz behir basilisk"],
  ["sixLegged", "beetle wasp ant ankheg stirge chuul centaur lamia"],
  ["serpentine", "snake serpent worm eel naga couatl grick"],
  ["dibrachium", "shark whale quipper fish sea-horse merfolk merrow salamander aboleth plesiosaurus bat"],
  ["bipedal", "tyrannosaurus tarrasque beak eagle hawk owl raven vulture roc cockatrice wyvern"],
  ["draconic", "pegasus griffon hippogriff manticore chimera androsphinx gynosphinx"],
  ["fourLegged", "turtle wolf worg dog hound horse warhorse nightmare unicorn bear boar rat tiger bulette gorgon hydra rust"],
];

const BY_TYPE: Partial<Record<CreatureType, BodyPlan>> = {
  aberration: "abomination",
  beast: "fourLegged",
  dragon: "draconic",
  ooze: "abomination",
};

export function guessBodyPlan(name: string, type: CreatureType): BodyPlan {
  const key = `-${keyOf(name)}-`;
  // A bandit called Wolf is a man, and a werewolf only sometimes.
  const isPerson = type === "humanoid" && !/-(form|lizardfolk|kobold|sahuagin|merfolk)-/.test(key);
  const named = isPerson
    ? undefined
    : WORDS.find(([, words]) => words.split(" ").some((word) => key.includes(`-${word}-`)));
  return named?.[0] ?? BY_TYPE[type] ?? "humanoid";
}

const guesses = new Map<string, BodyPlan>();

/** What its sheet says, or else a guess from an NPC's name and type. */
export function bodyPlanOf({ name, kind, system: { details } }: Creature): BodyPlan {
  if (details.bodyPlan !== "auto") return details.bodyPlan;
  if (kind === "character") return "humanoid";
  const key = `${details.type.value} ${name}`;
  const plan = guesses.get(key) ?? guessBodyPlan(name, details.type.value);
  guesses.set(key, plan);
  return plan;
}

export const hasLocation = (creature: Creature, location: string | undefined): location is Location =>
  locationsOf(bodyPlanOf(creature)).some((one) => one === location);
