import type { Switch } from "./choices";
import type { RollTag } from "./content/roll-effects";
import type { Hit } from "./core/damage";
import type { Move } from "./core/moves";
import type { Resting } from "./core/rest";
import type { Condition, Creature, VITALITY_COUNTS } from "./creature";
import type { Situation } from "./dice/d20";
import type { Play } from "./engine/play";
import type { Edge } from "./engine/record";
import type { Points } from "./points";
import type { Explained, Part, Phrase, Text } from "./text";
import type { Landing, Setup, Trait } from "./traits";
import type { Tuning } from "./tuning";
import type { Ability, DamageType, Frame, Mastery, PhysicalType, Skill } from "./vocabulary";

export interface DefenseFigures {
  ac: Explained;
  /** 10 and the armor alone, and what Dexterity, the shield and Hard pieces each give to `ac`. */
  armor: number;
  dexterity: number;
  shield: number;
  hard: number;
  isHard: boolean;
  frame: Frame;
  coverage: Explained;
  /** The attack total that gets past the armor, under a defense that has one. Sheets show it as the Coverage. */
  gap?: Explained;
  dr: Record<PhysicalType, Explained>;
  soak: Record<PhysicalType, Explained>;
}

/** How a creature avoids and blunts blows. Swapped whole. */
export interface Defense {
  figures(creature: Creature): DefenseFigures;
  /** What the armor takes off one type of damage, as negative parts in the order that they apply. */
  absorb(figures: DefenseFigures, type: DamageType, amount: number, hit: Hit): Part[];
}

/** One hit, after every reduction. */
export interface Blow {
  amount: number;
  /** The type that did the most. */
  type: DamageType;
  /** What each type came to. */
  taken: Partial<Record<DamageType, number>>;
  source: string;
  critical: boolean;
  /** The critical's second roll also hit. */
  confirmed: boolean;
  nonlethal: boolean;
  riders: string[];
  /** As it came, before any reduction. */
  hit: Hit;
}

/** How the dying fare where there are no death saves. */
export interface Decline {
  /** In place of so many death saves, rolled or failed outright. */
  worsen(play: Play, creature: Creature, rounds: number): void;
  /** What the Stabilize button does. */
  tend(play: Play, order: { actor: string; patient: string; situation: Situation }): void;
  /** How long one that has just been made stable stays down. */
  hoursDown(creature: Creature): number;
  /** Whether a friend would leave the fight to tend it. */
  needsTending(creature: Creature): boolean;
}

/** What damage does to a body. Swapped whole. */
export interface Vitality {
  /** Null where the model, or this creature, has no wounds. */
  figures(creature: Creature): { threshold: Explained; max: Explained } | null;
  suffer(play: Play, creature: Creature, blow: Blow): void;
  /** `magic` is the level of the magic that it comes from. */
  heal(play: Play, creature: Creature, amount: number, magic?: number): void;
  /** Brings the creature's state in line with figures that were edited by hand. `stepped` says that a gauge just was. */
  settle(play: Play, creature: Creature, stepped?: boolean): void;
  /** Why the creature's state cannot be, if it cannot. */
  contradiction(creature: Creature): Phrase | undefined;
  decline?: Decline;
  /** Whether this creature can be on its feet at 0 hit points. A model that says no sets that state aside. */
  keepsUp?(creature: Creature): boolean;
  /** The same for lying unconscious at 0 hit points, neither dying nor stable. */
  keepsDown?(creature: Creature): boolean;
  /** Bleeding that goes on round by round after a fight: who has it, and the move that stops it. */
  bloodLoss?: { afflicts(creature: Creature): boolean; move: string };
}

export interface RollContext {
  kind: "attack" | "check" | "save";
  creature: Creature;
  ability: Ability;
  skill?: Skill;
  subskill?: string;
  /** The target of an attack or a check, or the source of what is saved against. */
  other?: Creature;
  distance?: number;
  flanked?: boolean;
  tags?: readonly RollTag[];
  /** Further words for boons to read: what a save is against, and the attack being made. */
  facts?: readonly string[];
  attack?: Setup;
  /** The switches that the roller has turned. */
  flip?: readonly string[];
  /** The level of exhaustion to count, where it is not the present one. */
  exhaustion?: number;
}

export interface Modifiers {
  parts: Part[];
  edges: Edge[];
  /**
   * Sources that depend on what the roll is for, and that the roller can switch.
   * One that is a `manner` of rolling is for `beforeD20` to find among the edges.
   * One that `adds` is a bonus and no advantage. Whoever offers it reads the context's `flip`, and adds it.
   */
  switches: (Edge & { on: boolean; fails?: boolean; adds?: boolean })[];
  dice?: { label: Text; faces: number; sign: 1 | -1 }[];
  /** Conditions that the roll uses up, with their bearers. With `forTurn` they are only used until the next turn. */
  consumes: [Creature, Condition, forTurn?: boolean][];
  /** A success counts as exceptional. */
  inspired?: boolean;
  /** A d20 of this or less is rolled again, and the better kept. */
  reroll: number;
  /** A d20 below this counts as this. */
  least?: { label: Text; value: number };
  /** A d20 of this or less is rolled again, and the new one stands. */
  mustReroll?: number;
  /** Why the roll fails whatever the dice show. */
  fails?: Text;
}

export interface Reaction {
  id: string;
  /** The Combat Option that it is, where Fighting Styles narrow it. */
  option?: string;
  superiority?: boolean;
  /** Its button's hint where it is legal against this hit, otherwise nothing. */
  offer(play: Play, defender: Creature, landing: Landing): Text | undefined;
  /** Pays for it, and raises the swing's AC or adds to the reductions. `bonus` is the superiority die. */
  take(play: Play, defender: Creature, landing: Landing, bonus: readonly Part[]): void;
}

export type Trauma = "doubleThreshold" | "badConfirmation" | "critical" | "dropped" | "helpless" | "wounds" | "bledOut";

export interface Gauge {
  label: Text;
  value: number;
  max?: Explained;
  /** What the figure means now, such as "Heavily damaged". */
  note?: Text;
  /** It calls for attention, and so shows in the tracker too. */
  alarming?: boolean;
  /** The counter that its owner can step by hand, and whether that runs against `value`, as points lost do. */
  counter?: (typeof VITALITY_COUNTS)[number];
  countsDown?: boolean;
}

export type Masteries = Record<Mastery, { bonus: number; reroll: number }>;

export interface RuleModule extends Switch {
  /** Parts that have no switch, and that several rules need. Each acts once, however many bring it. */
  brings?: readonly RuleModule[];
  defense?: Defense;
  vitality?: Vitality;
  resting?: Resting;
  tuning?: Partial<Tuning>;
  /** The names of the reference's terms that mean something else under it. */
  redefines?: readonly string[];
  reactions?: readonly Reaction[];
  traits?: Record<string, Trait>;
  moves?: Record<string, Move>;
  on?: Partial<Points>;
}

export interface Ruleset {
  /** For deciding what to show, and which actions may be asked for. In play, rules plug into points instead. */
  active: ReadonlySet<string>;
  defense: Defense;
  vitality: Vitality;
  resting: Resting;
  tuning: Tuning;
  redefined: readonly string[];
  masteries: Masteries;
  reactions: readonly Reaction[];
  traits: Readonly<Record<string, Trait | undefined>>;
  moves: Readonly<Record<string, Move>>;
  on: { [Point in keyof Points]: readonly Points[Point][] };
}
