import type { Creature } from "./creature";
import type { Play } from "./engine/play";
import type { Edge } from "./engine/record";
import type { Explained, Part, Phrase, Text } from "./text";
import type { Ability, DamageType, Frame, Mastery, PhysicalType, Skill } from "./vocabulary";

export interface DefenseFigures {
  ac: Explained;
  frame: Frame;
  coverage: Explained;
  dr: Record<PhysicalType, Explained>;
  soak: Record<PhysicalType, Explained>;
}

/** How a creature avoids and blunts blows. Swapped whole. */
export interface Defense {
  figures(creature: Creature): DefenseFigures;
  /** What the armor takes off one type of damage, as negative parts in the order that they apply. */
  absorb(figures: DefenseFigures, type: DamageType, amount: number): Part[];
}

/** One hit, after every reduction. */
export interface Blow {
  amount: number;
  /** The type that did the most. */
  type: DamageType;
  source: string;
  critical: boolean;
  /** The critical's second roll also hit. */
  confirmed: boolean;
  nonlethal: boolean;
}

/** What damage does to a body. Swapped whole. */
export interface Vitality {
  /** Null where the model, or this creature, has no wounds. */
  figures(creature: Creature): { threshold: Explained; max: Explained } | null;
  suffer(play: Play, creature: Creature, blow: Blow): void;
  heal(play: Play, creature: Creature, amount: number): void;
  /** Brings the creature's state in line with figures that were edited by hand. */
  settle(play: Play, creature: Creature): void;
  /** Why the creature's state cannot be, if it cannot. */
  contradiction(creature: Creature): Phrase | undefined;
}

export interface RollContext {
  kind: "attack" | "check" | "save";
  creature: Creature;
  ability: Ability;
  skill?: Skill;
  subskill?: string;
  target?: Creature;
  /** The attacker is within 5 feet of the target. */
  near?: boolean;
  /** The level of exhaustion to count, where it is not the present one. */
  exhaustion?: number;
}

export interface Modifiers {
  parts: Part[];
  edges: Edge[];
  /** A d20 of this or less is rolled again, and the better kept. */
  reroll: number;
  /** Why the roll fails whatever the dice show. */
  fails?: Text;
}

/** An attack roll that has been read against one target. */
export interface Swing {
  actor: string;
  target: string;
  melee: boolean;
  spell: boolean;
  natural: number;
  total: number;
  ac: number;
  /** All that was added to the d20, and the sources of advantage: enough to make the same roll again. */
  parts: Part[];
  edges: Edge[];
  dominance: boolean;
}

export interface Reaction {
  id: string;
  /** Its button's hint where it is legal against this hit, otherwise nothing. */
  offer(play: Play, defender: Creature, swing: Swing): Text | undefined;
  /** Pays for it, and returns what it adds to the defender's AC. */
  take(play: Play, defender: Creature): number;
}

export type Trauma = "doubleThreshold" | "badConfirmation" | "critical" | "dropped" | "helpless" | "wounds" | "bledOut";

type CreatureHook = (play: Play, creature: Creature) => void;

/** The named points that rules plug into. */
export interface Points {
  rollModifiers(context: RollContext, into: Modifiers, rules: Ruleset): void;
  /** Once for each attack, with the roll as read against each target. */
  attackRolled(play: Play, attacker: Creature, swings: readonly Swing[]): void;
  /** Returns whether the critical is confirmed. */
  confirmCritical(play: Play, swing: Swing): boolean;
  /** A stage after the armor: what it adds to or takes off one type of damage. */
  damageStage(creature: Creature, type: DamageType, amount: number): Part[];
  /** `before` is the hit points held before the loss. */
  hitPointsLost(play: Play, creature: Creature, before: number): void;
  trauma(play: Play, creature: Creature, type: DamageType, cause: Trauma): void;
  /** A wound opened late, after its bearer had started this many turns. */
  woundOverdue(play: Play, creature: Creature, wound: string, missedTurns: number): void;
  /** It has come through a drop to 0 hit points alive. */
  survivedDrop: CreatureHook;
  turnStart: CreatureHook;
  /** For every combatant at the end of anyone's turn. */
  turnEnd(play: Play, creature: Creature, own: boolean): void;
  /** Makes the rolls that the creature still owes. */
  catchUp: CreatureHook;
  combatEnd: CreatureHook;
  /** After `combatEnd` and the death saves. `exhaustion` is the level held as the combat ended. */
  aftermath(play: Play, creature: Creature, exhaustion: number): void;
  timePassed: CreatureHook;
  settle: CreatureHook;
  statuses(creature: Creature): string[];
}

/** Figures and choices that one rule reads and another may change. */
export interface Tuning {
  /** The most that further sources of advantage or disadvantage add or take off. */
  stackedEdgeLimit: number;
  exceptionalMargin: number;
  confirmOnOwnTurn: boolean;
  criticalTableNeedsDominance: boolean;
  fumbleExhaustion: number;
}

export type Masteries = Record<Mastery, { bonus: number; reroll: number }>;

export interface RuleModule {
  /** Its name and explanation are under "rule.<id>" in lang/en.json. */
  id: string;
  default: boolean;
  excludes?: readonly string[];
  /** It has no effect while one of these is off. */
  requires?: readonly string[];
  defense?: Defense;
  vitality?: Vitality;
  tuning?: Partial<Tuning>;
  reactions?: readonly Reaction[];
  on?: Partial<Points>;
}

export interface Ruleset {
  /** For deciding what to show. Rules plug into points and never ask this. */
  active: ReadonlySet<string>;
  defense: Defense;
  vitality: Vitality;
  tuning: Tuning;
  masteries: Masteries;
  reactions: readonly Reaction[];
  on: { [Point in keyof Points]: readonly Points[Point][] };
}
