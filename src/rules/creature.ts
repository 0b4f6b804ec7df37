import type { AdvancementData } from "./advancement/data";
import type { Boon } from "./boons/vocabulary";
import type { Figures } from "./figures";
import type { CrowdData } from "./hordes/data";
import type { InventoryData } from "./inventory/data";
import type { AnyItem } from "./items";
import type { PersonaData } from "./persona/data";
import type { Slots } from "./powers/data";
import type { Reading } from "./reading";
import type { ObjectData } from "./siege/data";
import type { WatchData } from "./stealth/data";
import { type Phrase, type Text, t } from "./text";
import type { Ability, BodyPlanChoice, Build, CreatureType, DamageType, Size, Skill, Tool } from "./vocabulary";

/** Everything on a list has an id, so that a record can name exactly what it added or removed. */
export interface Entry {
  id: string;
}

interface Hurt extends Entry {
  type: DamageType;
  /** The weapon or hazard that caused it. */
  source: string;
  /** It came from a private card, so what follows from it stays private. */
  secret: boolean;
}

export interface Risk extends Hurt {
  damage: number;
  critical: boolean;
  /** What the hit carried that acts only if it opens a wound, such as Wounding or an arrow. */
  riders: string[];
  /** Risks that share this mark share one open Confirmation Roll. Empty until a turn ends. */
  due: string;
  /** Turns that the creature started while the roll stayed open. */
  missedTurns: number;
}

export interface Wound extends Hurt {
  /** Hit points lost each turn. */
  bleeding: number;
  festering: boolean;
}

export interface InjuryToken extends Entry {
  type: DamageType;
  /** From passing out through wounds or bleeding, which spares the worst three rows of the injury table. */
  mild: boolean;
  /** The level held when the token was gained, as exhaustion from the same fight does not count on the injury roll. */
  exhaustion: number | null;
  secret: boolean;
}

/** "nextTurnEnd" becomes "turnEnd" when the bearer's turn starts. */
export const ENDINGS = ["never", "turnStart", "turnEnd", "nextTurnEnd", "fightEnd"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Condition extends Entry {
  key: string;
  ends: Ending;
  /** How many of its bearer's turn ends it lasts through. */
  turns: number;
  /** The other creature concerned, such as a grappler, and the item. */
  other: string;
  item: string;
  /** World time at which it began. */
  since: number;
  /** It lasts until its bearer's next night of rest. */
  untilRest: boolean;
  /** The DC of the save that it takes to be rid of it when its time is up, or 0. */
  aggravated: number;
  /** World time at which it ends by itself. */
  endsAt: number | null;
  /** What the condition counts, such as the rounds left to live. */
  count: number;
  /** What it came from, such as the damage type of a mortal injury. */
  source: string;
  /** A roll that it called for is still open. */
  due: boolean;
  /** Switched on by a person, so the rules leave it alone. */
  manual: boolean;
  /** The spell or feature that it comes from. */
  origin?: Origin | null;
}

/** What a power leaves with a condition. The user keeps one entry, the anchor, and the rest end with it. */
export interface Origin {
  name: string;
  /** The key of its item, where it came from one. */
  key?: string;
  /** The id of the anchor. Empty on the anchor itself, and where there is none. */
  anchor: string;
  /** On the anchor: who bears the rest, and the level that it was cast at. */
  bearers: string[];
  level: number;
  boons: Boon[];
  /** What it adds to the maximum hit points. */
  hitPoints: number;
  /** What ends it early: keys of the power's effects. */
  endedBy: string[];
  /** What an immunity may ask about it, such as "magic". */
  facts?: string[];
  /** The save that ends it, and the damage at the end of each of its bearer's turns. */
  save: { ability: Ability; dc: number } | null;
  later: { formula: string; type: DamageType }[];
}

/** What the other rule sets count. Each is kept while its rule is off. */
export const VITALITY_COUNTS = [
  // Wounds and Vigor: Wound points lost, and those of them that still bleed.
  "woundPoints",
  "freshWoundPoints",
  // The Wound points lost when it was last judged whether the creature stands.
  "judgedWoundPoints",
  // Damage past 0 hit points: Hit Locations' critical damage, and Body and Grit's.
  "criticalDamage",
  "belowZero",
  "heroPointsSpent",
  "sanityLost",
  "corruption",
  "winded",
  "concordance",
  "resurrections",
  "milestonePoints",
  // While a rule changes the maximum: that and the plain one, and the hit points just before and just after it began to.
  "scaledMax",
  "plainMax",
  "keptHp",
  "givenHp",
] as const;

/** A sheet holds no more, though a stat block may. */
export const MOST_HIT_DICE = 30;

export interface CreatureData extends InventoryData, AdvancementData, PersonaData, ObjectData, CrowdData, WatchData {
  formatVersion: number;
  abilities: Record<Ability, { value: number; proficient: number }>;
  /** 1 is proficiency, 2 expertise. */
  skills: Record<Skill, { value: number }>;
  attributes: {
    /** `lost` is what harm has taken off the maximum. In a snapshot `max` is what is left; stored, it is the whole. */
    hp: { value: number; max: number; temp: number; lost: number };
    hd: { faces: number; spent: number };
    /** `worn` is the armor that a stat block names, such as "chain shirt, shield". */
    ac: { flat: number | null; bonus: number; natural: boolean; worn: string };
    /** How many the Attack action gives. */
    attacks: number;
    init: { bonus: number };
    /** `aid` is what an ally's Medicine check takes off the death save DC. */
    death: { success: number; failure: number; aid: number };
    exhaustion: number;
    mentalExhaustion: number;
    movement: { walk: number };
    senses: { darkvision: number };
    /** For one that casts with no class: its ability, and its level as a caster. */
    spellcasting: Ability;
    casterLevel: number;
  };
  bonuses: { attack: number; damage: number; save: number; check: number };
  /** `style` lists the Combat Options that it has trained; empty, it may use them all. */
  details: {
    level: number;
    cr: number;
    type: { value: CreatureType };
    important: boolean;
    build: Build;
    bodyPlan: BodyPlanChoice;
    style: string[];
    xp: { value: number };
    notes: string;
  };
  /** `parts` is the worth of salvaged repair parts, in silver pieces. */
  resources: { superiority: { value: number; max: number; faces: number }; parts: number };
  traits: Record<"dr" | "di" | "dv", { value: DamageType[] }> & {
    ci: { value: string[] };
    size: Size;
    tools: Tool[];
    toolExpertise: Tool[];
    languages: string[];
    armorProf: string[];
    weaponProf: string[];
  };
  spells: Slots;
  /** `suffers` is an NPC's switch; null leaves it to the creature's type. */
  wounds: { suffers: boolean | null; risks: Risk[]; open: Wound[]; closed: number; scars: number; hideous: number };
  injuryTokens: InjuryToken[];
  vitality: Record<(typeof VITALITY_COUNTS)[number], number>;
  conditions: Condition[];
  /** Only a party has them: its actors' UUIDs. */
  members?: string[];
}

/** A snapshot of one actor: plain data that the rules may read and, through a Play, change. */
export interface Creature {
  id: string;
  /** The name that players know it by. */
  name: string;
  kind: "character" | "npc";
  system: CreatureData;
  items: AnyItem[];
  /** Statuses from Active Effects that the rules did not place. */
  statuses: string[];
  inCombat: boolean;
  /** Its row in a tracker, whether or not that combat has begun. */
  place?: { initiative: number | null; acted: boolean; current: boolean };
  /** Players cannot see its token. */
  hidden: boolean;
  reading?: Reading;
  /** Kept from the last derivation until armor, an injury or the list of items changes; no other change bears on them. */
  figures?: Figures;
}

export function condition(creature: Creature, key: string): Condition | undefined {
  for (const entry of creature.system.conditions) if (entry.key === key) return entry;
  return undefined;
}

/** Every entry with this key, where `condition` gives the first. */
export const entriesOf = ({ system }: Creature, key: string): Condition[] =>
  system.conditions.filter((entry) => entry.key === key);

export function conditionName({ key, origin }: Pick<Condition, "key" | "origin">): Text {
  if (origin && key === "concentrating") return t("power.concentration", { name: origin.name });
  return origin && key === "affected" ? origin.name : t(`status.${key}`);
}

export function endOf(entry: Condition): Phrase {
  const isPower = entry.origin && (entry.key === "affected" || entry.key === "concentrating");
  return t(isPower ? "power.ends" : "condition.ended", { status: conditionName(entry) });
}

export function has(creature: Creature, key: string): boolean {
  return condition(creature, key) !== undefined || creature.statuses.includes(key);
}

export function isDead(creature: Creature): boolean {
  return has(creature, "dead");
}

/** A condition that only the living suffer. One marked dead by hand keeps it, idle, in case the mark is taken off. */
export function mortalCondition(creature: Creature, key: "dying" | "doomed"): Condition | undefined {
  return isDead(creature) ? undefined : condition(creature, key);
}

/** It has no hit points, and no model of vitality keeps it on its feet by the mark "reeling". */
export function isAtZero(creature: Creature): boolean {
  return creature.system.attributes.hp.value <= 0 && !has(creature, "reeling");
}

export function isFelled(creature: Creature): boolean {
  return isDead(creature) || isAtZero(creature);
}

export function isUnconscious(creature: Creature): boolean {
  const isDown = isAtZero(creature) && !has(creature, "clinging") && !has(creature, "fading");
  return isDown || has(creature, "unconscious") || has(creature, "knockedOut");
}

export function suffersWounds({ kind, system }: Creature): boolean {
  return kind === "character" || (system.wounds.suffers ?? system.details.type.value === "humanoid");
}

/** Lesser NPCs die at 0 hit points and roll no injuries. */
export function mattersToTheStory({ kind, system }: Creature): boolean {
  return kind === "character" || system.details.important;
}

export function abilityModifier(creature: Creature, ability: Ability): number {
  return Math.floor((creature.system.abilities[ability].value - 10) / 2);
}

export function proficiencyBonus({ kind, system, reading }: Creature): number {
  if (reading?.proficiency !== undefined) return reading.proficiency;
  const rank = kind === "character" ? system.details.level : Math.ceil(system.details.cr);
  return 2 + Math.floor((Math.max(rank, 1) - 1) / 4);
}

export const isBloodied = ({ system: { attributes } }: Creature): boolean =>
  attributes.hp.value * 2 <= attributes.hp.max;

/** Its entry with this key that names that other creature. */
export const markFrom = (bearer: Creature, key: string, other: string): Condition | undefined =>
  bearer.system.conditions.find((entry) => entry.key === key && entry.other === other);

export const hasMarkFrom = (bearer: Creature, key: string, other: string): boolean =>
  markFrom(bearer, key, other) !== undefined;
