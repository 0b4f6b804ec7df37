import type { Ability, Skill } from "../vocabulary";

/** What a roll is for, beyond its ability and skill. */
export const ROLL_TAGS = [
  "melee",
  "ranged",
  "spell",
  "nimbleWeapon",
  "footing",
  "grapple",
  "fear",
  "concentration",
] as const;
export type RollTag = (typeof ROLL_TAGS)[number];

/** One effect on d20 rolls: the vocabulary that conditions, armor and injuries share. Every field given must match. */
export interface RollEffect {
  /** "attacked" is an attack on the bearer, "contested" a check against it, and "savedAgainst" a save against its doing. */
  on: "attack" | "check" | "save" | "attacked" | "contested" | "savedAgainst";
  /** 1 is advantage, -1 disadvantage, and "fails" an outright failure. */
  sign: 1 | -1 | "fails";
  abilities?: readonly Ability[];
  skills?: readonly Skill[];
  /** Only a plain ability check. */
  unlessSkilled?: true;
  /** Only a check with a skill. */
  skilled?: true;
  tag?: RollTag;
  unlessTag?: RollTag;
  /** Only with, or only without, the other creature that the condition names. */
  with?: "other" | "anyoneElse";
  distance?: "near" | "far";
  /** Only for an attacker that has not yet attacked the bearer this turn. */
  firstAttack?: true;
  /** The roll uses the condition up. */
  once?: true;
  /** Only while the bearer is not blinded. */
  needsSight?: true;
  /** In combat, only the first such roll of the bearer's own turn. */
  oncePerTurn?: true;
  /** It depends on what the roll is for, so the dialog can switch it. This is how it starts. */
  situational?: "on" | "off";
}

export const check = (sign: RollEffect["sign"], more: Partial<RollEffect>): RollEffect => ({
  on: "check",
  sign,
  ...more,
});
