type Sign = 1 | -1;

/** What a condition does to d20 rolls. 1 is advantage and -1 disadvantage. */
export interface ConditionEffects {
  attacks?: Sign;
  checks?: Sign;
  dexteritySaves?: Sign;
  /** On attacks against the bearer from within 5 feet, and from farther. */
  attacked?: readonly [near: Sign, far: Sign];
  failsStrengthAndDexteritySaves?: true;
  /** Any hit from within 5 feet is a critical. */
  helpless?: true;
  incapacitates?: true;
  noReactions?: true;
}

const EXPOSED = { attacked: [1, 1], failsStrengthAndDexteritySaves: true, incapacitates: true } as const;

/** The conditions that a person can switch on. */
export const CONDITIONS = {
  blinded: { attacks: -1, attacked: [1, 1] },
  dazed: { noReactions: true },
  dead: { incapacitates: true },
  frightened: { attacks: -1, checks: -1 },
  incapacitated: { incapacitates: true },
  invisible: { attacks: 1, attacked: [-1, -1] },
  paralyzed: { ...EXPOSED, helpless: true },
  poisoned: { attacks: -1, checks: -1 },
  prone: { attacks: -1, attacked: [1, -1] },
  restrained: { attacks: -1, dexteritySaves: -1, attacked: [1, 1] },
  stunned: EXPOSED,
  unconscious: { ...EXPOSED, helpless: true },
} as const satisfies Record<string, ConditionEffects>;
export type ConditionKey = keyof typeof CONDITIONS;
export const CONDITION_KEYS = Object.keys(CONDITIONS) as ConditionKey[];

/** Statuses that follow from a creature's figures, and so cannot be switched. */
export const DERIVED_STATUSES = ["bloodied", "beaten", "bleeding", "dying", "stable", "doomed"] as const;
export type StatusKey = ConditionKey | (typeof DERIVED_STATUSES)[number];
