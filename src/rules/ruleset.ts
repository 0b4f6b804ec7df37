import type { Career } from "./advancement/career";
import type { HeldBoon } from "./boons/held";
import type { RollTag } from "./content/roll-effects";
import type { Guard } from "./core/armor-class";
import type { Due } from "./core/clock";
import type { Hit } from "./core/damage";
import type { Fall, Impact } from "./core/fall";
import type { Move, MoveContext } from "./core/moves";
import type { Rest, Resting, RestKind } from "./core/rest";
import type { Slowing } from "./core/speed";
import type { WeaponUse } from "./core/weapon";
import type { Condition, Creature, VITALITY_COUNTS } from "./creature";
import type { D20Request, Situation } from "./dice/d20";
import type { Play, Stage } from "./engine/play";
import type { Edge } from "./engine/record";
import type { ItemOf, WeaponData } from "./items";
import type { PowerPlan } from "./powers/plan";
import type { Delivery } from "./powers/working";
import type { Reading } from "./reading";
import type { Explained, Part, Phrase, Text } from "./text";
import type { Aim, Held, Landing, Setup, Swing, Trait } from "./traits";
import type { Ability, DamageType, Frame, Mastery, PhysicalType, PropertyKey, Skill } from "./vocabulary";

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
  /** Brings the creature's state in line with figures that were edited by hand. */
  settle(play: Play, creature: Creature): void;
  /** Why the creature's state cannot be, if it cannot. */
  contradiction(creature: Creature): Phrase | undefined;
  decline?: Decline;
  /** Whether this creature can be on its feet at 0 hit points. */
  keepsUp?(creature: Creature): boolean;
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
  /** Sources that depend on what the roll is for, and that the roller can switch. */
  /** One that is a `manner` of rolling is for `beforeD20` to find among the edges. */
  /** One that `adds` is a bonus and no advantage. Whoever offers it reads the context's `flip`, and adds it. */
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

type CreatureHook = (play: Play, creature: Creature) => void;

/** The named points that rules plug into. */
export interface Points {
  /** As a creature is prepared. It must not change the creature. */
  read(creature: Creature, into: Reading): void;
  /** What a rule counts, for the sheet and the tracker. */
  gauges(creature: Creature, rules: Ruleset): Gauge[];
  /** Before any d20 roll, which it may change. */
  beforeD20(play: Play, request: D20Request): void;
  /** Before any reduction. `hit` is this step's own copy, whose fields it may replace. */
  beforeDamage(play: Play, creature: Creature, hit: Hit): void;
  /** Returns true where it does not die after all. */
  cheatsDeath(play: Play, creature: Creature, reason: string): boolean;
  rollModifiers(context: RollContext, into: Modifiers, rules: Ruleset): void;
  /** Before a check or save is rolled, for what its owner may add afterwards. */
  twistRoll(play: Play, context: RollContext, into: Modifiers): void;
  /** Whether a roll that concerns these creatures is made a second time. */
  secondChance(play: Play, involved: readonly string[], use: "reroll" | "damage" | "table", key: string): boolean;
  armorClass(guard: Guard, parts: Part[], rules: Ruleset): void;
  slowing(creature: Creature): Slowing[];
  initiative(creature: Creature): Part[];
  standingDc(creature: Creature): Part[];
  handsLost(creature: Creature): number;
  propertyLost(weapon: WeaponData, key: PropertyKey): boolean;
  broken(weapon: WeaponData): boolean;
  /** After a move or a reaction that was made with a weapon. */
  weaponUsed(play: Play, owner: Creature, weapon: ItemOf<"weapon">): void;
  forbidsOption(creature: Creature, option: string): Phrase | undefined;
  forbidsDash(creature: Creature): Phrase | undefined;
  forbidsMove(context: MoveContext): Phrase | undefined;
  dashed: CreatureHook;
  /** As it starts to use its action. Returns false where the action is lost. */
  beforeAction(play: Play, creature: Creature): boolean;
  attackTraits(setup: Setup, into: Held[]): void;
  aimTaken(play: Play, attacker: Creature, aim: Aim): void;
  /** Once for each attack, with the roll as read against each target. It may add to the attack's traits. */
  attackRolled(play: Play, swings: readonly Swing[], weapon: WeaponUse, traits: Held[]): void;
  missed(play: Play, swing: Swing): void;
  /** Returns true where a blow that only this creature stopped does not hit it either. */
  sparesCover(play: Play, swing: Swing, cover: Creature): boolean;
  forbidsPower(stage: Stage, plan: PowerPlan): Phrase | undefined;
  /** Once it is paid for. */
  powerUsed(play: Play, plan: PowerPlan): void;
  /** Once it is paid for. Returns true where it then does nothing. */
  spoilsPower(play: Play, plan: PowerPlan): boolean;
  /** Returns true where a failed save against a power or damage is made a success. */
  averts(play: Play, creature: Creature): boolean;
  /** The same for any other save, which never waits for an answer. `key` tells apart the saves of one step. */
  avertsAfterwards(play: Play, creature: Creature, key: string): boolean;
  /** Before the target reacts to a hit, for what others may do about it. */
  intercept(play: Play, landing: Landing): void;
  /** Returns true where a blow that would drop it leaves it 1 hit point. */
  holdsOn(play: Play, creature: Creature): boolean;
  /** Whether the blow kills before the body has any say. */
  killsOutright(creature: Creature, blow: Blow): boolean;
  afterDamage(play: Play, creature: Creature, blow: Blow): void;
  woundOpened(play: Play, creature: Creature, cause: Pick<Blow, "type" | "critical" | "riders">): void;
  /** Returns whether the critical is confirmed. */
  confirmCritical(play: Play, swing: Swing): boolean;
  /** Right after the armor, which `stopped` this much and left `amount`. */
  armorStage(creature: Creature, type: DamageType, amount: number, stopped: number): Part[];
  /** A stage after the armor: what it adds to or takes off one type of damage. */
  damageStage(creature: Creature, type: DamageType, amount: number, hit: Hit): Part[];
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
  /** What is set to happen to it at a world time. */
  nextDue(creature: Creature): Due[];
  /** What a rule takes off the maximum hit points, the levels of exhaustion that it holds fast, and the conditions that it keeps on. */
  drain(creature: Creature): number;
  lockedExhaustion(creature: Creature): number;
  imposes(creature: Creature): string[];
  /** After every reduction: what more one type of damage does. */
  extraDamage(play: Play, creature: Creature, type: DamageType, amount: number): Part[];
  /** `against` holds the roll's tags, or the types of the damage. */
  saveFailed(
    play: Play,
    creature: Creature,
    against: readonly string[],
    roll?: { natural: number; margin: number },
  ): void;
  /** Returns true where something else comes of it than the condition itself. */
  conditionGained(play: Play, creature: Creature, key: string, more: Partial<Condition>): boolean;
  /** Returns true where a condition outstays its time. */
  lingers(play: Play, creature: Creature, entry: Condition): boolean;
  /** As a power would raise it. Returns true where it stays dead. */
  staysDead(play: Play, creature: Creature, delivery: Delivery): boolean;
  deathSaveDc(creature: Creature): Part[];
  /** It fell short by `by`. Returns true where it is made a success, and then no later rule is asked. */
  deathSaveFails(play: Play, creature: Creature, by: number): boolean;
  dyingChanged: CreatureHook;
  /** Before the hit points are added. */
  healed(play: Play, creature: Creature, amount: number): void;
  magicHealed(play: Play, creature: Creature, level: number, divine: boolean): void;
  /** A power stabilizes it. Returns true where that did something besides saving the dying. */
  steadied(play: Play, creature: Creature): boolean;
  woundClosed(play: Play, creature: Creature, reason: string): void;
  forbidsRest(creature: Creature, kind: RestKind): Phrase | undefined;
  restBegins(play: Play, creature: Creature, rest: Rest): void;
  rested(play: Play, creature: Creature, rest: Rest): void;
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
  /** An initiative die no higher than the Intelligence modifier is rolled again. */
  wittyInitiative: boolean;
  shovesWithPolearms: boolean;
  /** Some rule rewards flanking, so an attack asks about it. */
  flanks: boolean;
  overcomingPain: boolean;
  awakeWhileDying: boolean;
  regeneratesAtZero: boolean;
  bleedsAfterCombat: boolean;
  woundsFester: boolean;
  /** Whether a boon that gives AC does so, or is read by a rule in some other way. */
  givesAc(boon: HeldBoon): boolean;
  impact(play: Play, creature: Creature, fall: Fall): Impact;
  concentrationDc(held: Condition, damage: number): number;
  /** Half of a group, rounded up, must succeed, and nobody counts twice. */
  strictGroupChecks: boolean;
  /** A search for missiles is offered as a combat ends. */
  offersSearch: boolean;
  /** Whether what this trait does after a blow waits on the blow's doing damage. A rule then plays `Hit.sequel`. */
  needsDamage(trait: string): boolean;
  /** A hit carries its attack roll. Amending that roll then deals the damage afresh, which it otherwise need not. */
  damageReadsRoll: boolean;
  career?: Career;
  inventorySlots: boolean;
  /** The weight of its gear can slow a character. */
  gearIsLoad: boolean;
  /** Whether its armor alone is a Medium load. */
  armorLoad(creature: Creature): boolean;
  /** Hit points that each wound costs a turn. */
  bleedRate(creature: Creature): number;
}

export type Masteries = Record<Mastery, { bonus: number; reroll: number }>;

export interface RuleModule {
  /** Its name and explanation are under "rule.<id>" in lang/en.json. */
  id: string;
  default: boolean;
  /** Alternatives to it. Switching one on switches the others off. */
  excludes?: readonly string[];
  /** Rules that it stands in for. They are idle while it is on, and come back when it is off. */
  replaces?: readonly string[];
  /** It has no effect while one of these is off. */
  requires?: readonly string[];
  /** Parts that have no switch, and that several rules need. Each acts once, however many bring it. */
  brings?: readonly RuleModule[];
  defense?: Defense;
  vitality?: Vitality;
  resting?: Resting;
  tuning?: Partial<Tuning>;
  reactions?: readonly Reaction[];
  traits?: Record<string, Trait>;
  moves?: Record<string, Move>;
  on?: Partial<Points>;
}

export interface Ruleset {
  /** For deciding what to show. Rules plug into points and never ask this. */
  active: ReadonlySet<string>;
  defense: Defense;
  vitality: Vitality;
  resting: Resting;
  tuning: Tuning;
  masteries: Masteries;
  reactions: readonly Reaction[];
  traits: Readonly<Record<string, Trait | undefined>>;
  moves: Readonly<Record<string, Move>>;
  on: { [Point in keyof Points]: readonly Points[Point][] };
}
