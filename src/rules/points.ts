import type { Guard } from "./core/armor-class";
import type { Due } from "./core/clock";
import type { Hit } from "./core/damage";
import type { MoveContext } from "./core/moves";
import type { Rest, RestKind } from "./core/rest";
import type { Slowing } from "./core/speed";
import type { WeaponUse } from "./core/weapon";
import type { Condition, Creature } from "./creature";
import type { D20Request } from "./dice/d20";
import type { DiceTerm } from "./dice/formula";
import type { Play, Stage } from "./engine/play";
import type { GearItem, ItemOf, WeaponData } from "./items";
import type { SlotKey } from "./powers/data";
import type { PowerPlan } from "./powers/plan";
import type { Delivery } from "./powers/working";
import type { Reading } from "./reading";
import type { Blow, Gauge, Modifiers, RollContext, Ruleset, Trauma } from "./ruleset";
import type { Part, Phrase } from "./text";
import type { Aim, Held, Landing, Setup, Swing } from "./traits";
import type { DamageType, PropertyKey } from "./vocabulary";

type CreatureHook = (play: Play, creature: Creature) => void;

/** The named points that rules plug into. */
export interface Points {
  /** As a creature is prepared. It must not change the creature. */
  read(creature: Creature, into: Reading): void;
  /** What a rule counts, for the sheet and the tracker. */
  gauges(creature: Creature, rules: Ruleset): Gauge[];
  /** Before any d20 roll, which it may change. */
  beforeD20(play: Play, request: D20Request): void;
  /** The dice that `beforeD20` will roll in place of this part of a bonus, for a preview. */
  partAsDice(creature: Creature, part: Part): DiceTerm | undefined;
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
  /** Returns true where a weapon is spared a level of degradation. */
  bearsStrain(play: Play, owner: Creature, weapon: ItemOf<"weapon">): boolean;
  /** What a piece of gear becomes as it leaves this creature for another. */
  handedOver(item: GearItem, from: Creature): GearItem;
  forbidsOption(creature: Creature, option: string): Phrase | undefined;
  forbidsDash(creature: Creature): Phrase | undefined;
  forbidsMove(context: MoveContext): Phrase | undefined;
  dashed: CreatureHook;
  /** It has moved otherwise than by a Dash. */
  moved(play: Play, creature: Creature, how: "walk" | "overrun" | "tumble" | "forced"): void;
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
  slotSpent: CreatureHook;
  /** How many of a pool's spent slots no rest gives back. */
  slotsWithheld(creature: Creature, key: SlotKey): number;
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
  /** Returns true where a power of this level is too weak to cure a condition. */
  resistsCure(play: Play, creature: Creature, entry: Condition, level: number): boolean;
  /** As magic cleans its wounds, and heals nothing. */
  cleansed(play: Play, creature: Creature): void;
  /** As rust reaches its armor. Returns true where a rule has dealt with that. */
  armorRusts(play: Play, creature: Creature): boolean;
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

export const POINTS = [
  "read",
  "gauges",
  "beforeD20",
  "partAsDice",
  "beforeDamage",
  "cheatsDeath",
  "rollModifiers",
  "twistRoll",
  "secondChance",
  "armorClass",
  "slowing",
  "initiative",
  "standingDc",
  "handsLost",
  "propertyLost",
  "broken",
  "weaponUsed",
  "bearsStrain",
  "handedOver",
  "forbidsOption",
  "forbidsDash",
  "forbidsMove",
  "dashed",
  "moved",
  "beforeAction",
  "attackTraits",
  "aimTaken",
  "attackRolled",
  "missed",
  "sparesCover",
  "forbidsPower",
  "slotSpent",
  "slotsWithheld",
  "powerUsed",
  "spoilsPower",
  "averts",
  "avertsAfterwards",
  "intercept",
  "holdsOn",
  "killsOutright",
  "afterDamage",
  "woundOpened",
  "confirmCritical",
  "armorStage",
  "damageStage",
  "hitPointsLost",
  "trauma",
  "woundOverdue",
  "survivedDrop",
  "turnStart",
  "turnEnd",
  "catchUp",
  "combatEnd",
  "aftermath",
  "nextDue",
  "drain",
  "lockedExhaustion",
  "imposes",
  "extraDamage",
  "saveFailed",
  "conditionGained",
  "lingers",
  "resistsCure",
  "cleansed",
  "armorRusts",
  "staysDead",
  "deathSaveDc",
  "deathSaveFails",
  "dyingChanged",
  "healed",
  "magicHealed",
  "steadied",
  "woundClosed",
  "forbidsRest",
  "restBegins",
  "rested",
  "settle",
  "statuses",
] as const satisfies readonly (keyof Points)[];
