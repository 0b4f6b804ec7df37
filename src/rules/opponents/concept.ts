import * as v from "valibot";
import { COMBAT_OPTIONS } from "../core/options";
import { parseInput, reference, references, wholeNumber, words } from "../engine/action";
import { ABILITIES, keysOf } from "../vocabulary";
import { AGES, BUILT_CHALLENGES, PEAK_DICE } from "./scaling";

export const SIZE_DICE = { sm: 6, med: 8, lg: 10 };
/** How many scores are rolled with a fourth die, and what the six come to unrolled. */
export const COMPETENCE = {
  ordinary: { better: 1, scores: [14, 12, 11, 10, 9, 8] },
  competent: { better: 3, scores: [15, 13, 12, 11, 10, 9] },
  heroic: { better: 6, scores: [16, 14, 14, 12, 10, 8] },
};
/** The damage each round that they cost. */
export const HURT_COSTS = { woundRisk: 10, openWound: 10, injuryToken: 20 };
export const CONDITION_COST = 10;
export const TIERS = ["none", "elite", "boss", "legendary", "epic"];

/** What may be picked for each of a concept's plain choices. Their words are under "opponent.<name>". */
export const CHOICES = {
  race: keysOf(PEAK_DICE),
  age: keysOf(AGES),
  size: keysOf(SIZE_DICE),
  competence: keysOf(COMPETENCE),
  trigger: ["advantage", "prone", "grappled", "allyBeside", "wounded", "save"],
  hurts: keysOf(HURT_COSTS),
} as const;
export const INFLICTED = ["prone", "blinded", "dazed", "frightened", "poisoned", "restrained", "stunned"] as const;

/** The book's bounds. Hit points and damage are in percent. */
export const TOUCHES = { ac: 3, hp: 30, attack: 2, damage: 50, dc: 2 };
export const MOST = { tier: 8, improved: 2, setAside: 40, score: 20, hitDice: 30 };

const touch = (key: keyof typeof TOUCHES) => v.optional(wholeNumber(-TOUCHES[key], TOUCHES[key]), 0);
const suggested = <Schema extends v.GenericSchema>(schema: Schema) => v.optional(v.nullable(schema), null);

/** All that a GM decides about an opponent. Where something is null, the builder suggests it. Items go by their keys. */
const conceptSchema = v.object({
  name: v.optional(words, ""),
  cr: v.optional(v.picklist(BUILT_CHALLENGES), 1),
  class: v.optional(reference, "fighter"),
  subclass: suggested(words),
  /** The number of its legendary actions. */
  tier: v.optional(wholeNumber(0, MOST.tier), 0),
  race: v.optional(v.picklist(CHOICES.race), "human"),
  age: v.optional(v.picklist(CHOICES.age), "prime"),
  size: v.optional(v.picklist(CHOICES.size), "med"),
  competence: v.optional(v.picklist(CHOICES.competence), "competent"),
  /** Strength to Charisma. */
  scores: suggested(v.pipe(v.array(wholeNumber(1, MOST.score)), v.length(ABILITIES.length))),
  /** The first is in hand. */
  weapons: suggested(v.pipe(references, v.minLength(1))),
  armor: suggested(references),
  style: v.optional(v.array(v.picklist(COMBAT_OPTIONS)), []),
  /** Points of attack bonus that go to the improved attack. */
  improved: v.optional(wholeNumber(0, MOST.improved), 0),
  /** Damage each round that is conditional although the attacks could carry it. */
  setAside: v.optional(wholeNumber(0, MOST.setAside), 0),
  trigger: v.optional(v.picklist(CHOICES.trigger), "advantage"),
  save: v.optional(v.picklist(ABILITIES), "con"),
  conditions: v.optional(v.array(v.picklist(INFLICTED)), []),
  hurts: v.optional(v.array(v.picklist(CHOICES.hurts)), []),
  abilities: suggested(references),
  spells: suggested(references),
  ac: touch("ac"),
  hp: touch("hp"),
  attack: touch("attack"),
  damage: touch("damage"),
  dc: touch("dc"),
});

export type Concept = v.InferOutput<typeof conceptSchema>;
export type RawConcept = v.InferInput<typeof conceptSchema>;

export const readConcept = (raw: unknown): Concept => parseInput(conceptSchema, raw);
