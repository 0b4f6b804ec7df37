import type { AttackOrder } from "./core/attack";
import type { Damage } from "./core/damage";
import type { Cost } from "./core/economy";
import type { DamageTerm, WeaponUse } from "./core/weapon";
import type { WeaponDice } from "./core/weapon-dice";
import type { Creature } from "./creature";
import type { Play } from "./engine/play";
import type { Edge } from "./engine/record";
import type { ItemOf } from "./items";
import type { Modifiers, Ruleset } from "./ruleset";
import type { Part, Phrase, Text } from "./text";

/** A trait as one attack has it. `value` is the bracketed figure of a property, such as "2" for Sundering (2). */
export interface Held {
  key: string;
  value: string;
}

/** An attack being worked out. Nothing has been rolled or paid, so a dialog can build one for every choice it offers. */
export interface Setup {
  rules: Ruleset;
  attacker: Creature;
  item: ItemOf<"weapon">;
  order: AttackOrder;
  weapon: WeaponUse;
  traits: Held[];
  costs: Cost[];
}

/** Who has Dominance between two creatures, and why. */
export interface Dominance {
  holder: "attacker" | "defender" | "nobody";
  why: Text;
}

/** A target as it stood when the attack was declared. */
export interface Aim {
  target: string;
  distance: number;
  ac: Part[];
  parts: Part[];
  edges: Edge[];
  helpless: boolean;
  dominance: Dominance;
  /** The creature that gives it cover, and is struck by a blow that only the cover stops. */
  behind: string;
  /** Cover that it holds for itself, such as a body. */
  shelter?: Part;
  dice?: Modifiers["dice"];
  mustReroll?: number;
  /** A foe of the target's, other than the attacker, is within 5 feet of it. */
  allyBeside?: boolean;
  /** Its friends within 5 feet, where a map shows them. */
  guards?: string[];
}

export interface Aiming {
  setup: Setup;
  target: Creature;
  /** 0 for the first target. */
  index: number;
  aim: Aim;
  modifiers: Modifiers;
}

/** An attack roll that has been read against one target. */
export interface Swing extends Pick<Aim, "allyBeside" | "guards"> {
  actor: string;
  target: string;
  index: number;
  melee: boolean;
  spell: boolean;
  distance: number;
  natural: number;
  total: number;
  ac: number;
  /** All that was added to the d20, and the sources of advantage: enough to make the same roll again. */
  parts: Part[];
  edges: Edge[];
  dominance: Dominance["holder"];
  helpless: boolean;
  /** Why it misses, or hits, whatever the total. */
  fails?: Text;
  sure?: Text;
  /** Why it cannot be a critical or reroll a die. */
  blunted?: Text;
  /** The lowest d20 that is a critical, where that is not 20. */
  criticalFrom?: number;
}

export type Outcome = "miss" | "hit" | "exceptional" | "critical";

/** A hit on its way to becoming damage. */
export interface Landing {
  /** The attacker. */
  actor: string;
  swing: Swing;
  outcome: Outcome;
  weapon: WeaponUse;
  traits: Held[];
  terms: DamageTerm[];
  /** What each of the terms came to, once they are rolled. */
  damage?: Damage[];
  confirmed: boolean;
  nonlethal: boolean;
  /** What a reaction takes off before the armor, as negative parts. */
  reductions: Part[];
  /** The least that those leave. */
  least?: number;
  halvedBy?: Text;
  location?: string;
  /** Its damage is not for the target's body. */
  harmless?: boolean;
  /** Keys that travel with the damage to the wound that it may open. */
  riders: string[];
  resisted?: Text;
  vulnerable?: Text;
}

/**
 * Anything that changes how one attack goes: a weapon property, a kind of ammunition, a level of degradation, a combat
 * option. Its hooks are listed in the order that they run.
 */
export interface Trait {
  /** Present where the attacker chooses it. `option` marks the book's Combat Options, which Fighting Styles narrow. */
  maneuver?: {
    option?: string;
    superiority?: boolean;
    /** The key of its explanation, where a rule has changed what it does. */
    hint?: string;
  };
  /** Why the attack cannot be made. */
  forbids?(setup: Setup, value: string): Phrase | undefined;
  prepare?(setup: Setup, value: string): void;
  aim?(aiming: Aiming, value: string): void;
  forbidsTarget?(aiming: Aiming, value: string): Phrase | undefined;
  /** Returning false calls the attack off, with what was paid so far spent. */
  pay?(play: Play, setup: Setup, value: string): unknown;
  /** Before the outcomes are read. */
  rolled?(play: Play, swings: Swing[], weapon: WeaponUse, value: string): void;
  /** Returns true where it has dealt with this target itself, hit or miss. */
  resolves?(play: Play, swing: Swing, outcome: Outcome, weapon: WeaponUse): boolean;
  landed?(play: Play, landing: Landing, value: string): void;
  moreDice?(dice: WeaponDice, landing: Landing, value: string): void;
  rerolls?(dice: WeaponDice, landing: Landing, value: string): void;
  /** Returns true where the damage rolled goes to something other than the target. */
  diverts?(play: Play, landing: Landing, damage: readonly Damage[]): boolean;
  /** Once the damage has been taken. `rolled` is the damage before any reduction. */
  after?(play: Play, landing: Landing, value: string, rolled: number): void;
}

export function heldValue(traits: readonly Held[], key: string): string | undefined {
  for (const held of traits) if (held.key === key) return held.value;
  return undefined;
}

export function holds({ traits }: { traits: readonly Held[] }, key: string): boolean {
  return heldValue(traits, key) !== undefined;
}

export function marginOf({ total, ac }: Swing): number {
  return total - ac;
}
