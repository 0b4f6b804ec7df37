import type { Listed } from "../catalog";
import { blankBasics, type ItemBasics, type Ruled } from "../item-basics";
import type { Ability, Size } from "../vocabulary";

/**
 * What `from` lists for each kind:
 * - feature, subclass, spell: keys of items. A spell is always prepared; `innate` is one that takes no slot ("darkness",
 *   or with a level to cast it at "hellish-rebuke 2", once a long rest, and at will for a cantrip).
 * - list: keys of spells that join the class's spell list.
 * - skill, expertise, tool, language, save: their keys.
 * - ability: "str 2". armor and weapon: see `proficiency.ts`.
 * - improvement: nothing. It is two points of ability scores, or a feat.
 * A choice with an empty `from` is among all of its kind: for a spell, from any class's list.
 */
export const GRANT_KINDS = [
  "feature",
  "subclass",
  "spell",
  "innate",
  "list",
  "skill",
  "expertise",
  "tool",
  "language",
  "save",
  "ability",
  "armor",
  "weapon",
  "improvement",
] as const;
/** For a class: whether it is given only to a character's first class, or only to a later one. */
export const GRANT_LIMITS = ["always", "first", "multiclass"] as const;
export const PROGRESSIONS = ["none", "full", "half", "third", "pact", "artificer"] as const;
/** "known" learns a few, "list" prepares from its whole list, and "book" prepares from a spellbook. */
export const REPERTOIRES = ["known", "list", "book"] as const;

export interface Grant {
  /** In its class, or for a race or background the character's. */
  level: number;
  kind: (typeof GRANT_KINDS)[number];
  /** How many to choose. 0 gives them all. */
  choose: number;
  from: string[];
  only: (typeof GRANT_LIMITS)[number];
  /** What the choice is called, such as "Fighting Style". With no choice, it may name a feature that it goes with. */
  title: string;
}

/** A race, a background or a subclass. */
export interface OriginData extends ItemBasics, Ruled {
  grants: Grant[];
  /** A subclass's class. */
  class: string;
  /** A race's. */
  size: Size;
  speed: number;
  /**
   * Starting equipment, one line for each choice: "2 handaxe | any simple", "light-crossbow + 20 quarrel | 15 gp".
   * An entry is a count and an item's key, coins, or "any" and words as weapon training has them, or "any focus" or
   * "any instrument".
   */
  equipment: string[];
}

export interface ClassData extends ItemBasics, Pick<OriginData, "grants" | "equipment"> {
  hitDie: number;
  levels: number;
  /** What each level's Hit Die gave, without Constitution. A level with no figure takes the average. */
  hitPoints: number[];
  /** It is the character's first class, whose first Hit Die gives its maximum. */
  first: boolean;
  /** The scores that multiclassing into or out of it takes: "str 13, cha 13", or "str/dex 13". */
  multiclass: string;
  casting: {
    progression: (typeof PROGRESSIONS)[number];
    ability: Ability;
    repertoire: (typeof REPERTOIRES)[number];
    divine: boolean;
    rituals: boolean;
    /** The key of the class whose spell list it uses, where that is not its own. */
    list: string;
    /** Ladders: "3; 4: 4; 10: 5". For a spellbook, `known` is what levels have put in it. */
    cantrips: string;
    known: string;
  };
}

export function blankOriginData(): OriginData {
  return { ...blankBasics(), rule: "", grants: [], class: "", size: "med", speed: 30, equipment: [] };
}

export function blankClassData(): ClassData {
  return {
    ...blankBasics(),
    grants: [],
    equipment: [],
    hitDie: 8,
    levels: 1,
    hitPoints: [],
    first: false,
    multiclass: "",
    casting: {
      progression: "none",
      ability: "int",
      repertoire: "known",
      divine: false,
      rituals: false,
      list: "",
      cantrips: "",
      known: "",
    },
  };
}

/** One stored field that a level changed: of the creature, or with `item` of that item. */
export type Edit = { path: string; item?: string } & (
  | { by: number }
  | { added: string }
  | { before: unknown; after: unknown }
);

/** What one class, subclass, race or background gave at one time. */
export interface Gift {
  /** The id of that item. */
  source: string;
  /** The character level that it goes with. */
  level: number;
  edits: Edit[];
  given: string[];
  removed: Listed[];
  /** The rule that it was bought under. It is idle while that is off. */
  rule?: string;
}

/** The calls that store a plan. Each can be made twice. */
export interface Writes {
  user: string;
  create: Listed[];
  update: { _id: string; system: object }[];
  delete: string[];
  system: object;
}

/** The part of a creature's data that is about how it was built. */
export interface AdvancementData {
  advancement: {
    /** Levels that a GM has granted as milestones, and that are still to be taken. */
    milestones: number;
    /** Points of Ingenious Proficiency that are spent. */
    ingenuity: number;
    gifts: Gift[];
    /** Set while a level is being stored, so that one cut short can be finished. */
    pending: Writes | null;
  };
}

export function blankAdvancementData(): AdvancementData {
  return { advancement: { milestones: 0, ingenuity: 0, gifts: [], pending: null } };
}
