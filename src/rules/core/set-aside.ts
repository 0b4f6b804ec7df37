import { type Condition, type Creature, condition, isDead } from "../creature";
import type { Play } from "../engine/play";
import type { Ruleset } from "../ruleset";
import { HOUR } from "./clock";
import { isAtDeathsDoor, isOutCold } from "./hit-points";

/**
 * Some states exist only under some rules. Under any others, the state's entry is renamed "setAside" and the nearest
 * harmless state stands in for it. It comes back whole with its rule, unless play has moved the creature on.
 */
interface State {
  isKept(creature: Creature, rules: Ruleset): boolean;
  /** Whether an entry of it is still true of the creature. */
  holds(creature: Creature): boolean;
  standIn?: {
    begin(play: Play, creature: Creature): void;
    holds(creature: Creature): boolean;
    end(play: Play, creature: Creature): void;
  };
}

const ASIDE = "setAside";
const REASON = "rules";

const awakeAtDeathsDoor: State = { isKept: (_, { tuning }) => tuning.awakeWhileDying, holds: isAtDeathsDoor };

/** By the key of the condition that marks each. */
const STATES: Record<string, State> = {
  reeling: {
    isKept: (creature, { vitality }) => vitality.keepsUp?.(creature) ?? false,
    holds: ({ system: { attributes } }) => attributes.hp.value <= 0 && attributes.hp.max > 0,
    standIn: {
      begin: (play, creature) => play.add(creature, "hp", 1, REASON),
      holds: ({ system }) => system.attributes.hp.value === 1,
      end: (play, creature) => play.add(creature, "hp", -1, REASON),
    },
  },
  outCold: {
    isKept: (creature, { vitality }) => vitality.keepsDown?.(creature) ?? false,
    holds: isOutCold,
    standIn: {
      begin: (play, creature) =>
        play.addCondition(creature, "stable", REASON, { source: ASIDE, endsAt: play.stage.now + HOUR }),
      holds: (creature) => condition(creature, "stable")?.source === ASIDE,
      end: (play, creature) => play.removeCondition(creature, "stable", REASON),
    },
  },
  knockedOut: {
    isKept: (creature, { vitality }) => vitality.figures(creature) !== null,
    holds: (creature) => !isDead(creature),
  },
  clinging: awakeAtDeathsDoor,
  fading: awakeAtDeathsDoor,
};

const setAsideOn = ({ system }: Creature): Condition[] => system.conditions.filter(({ key }) => key === ASIDE);

/** The hit point that only stands in for being up at 0. */
export const lentHitPoints = (creature: Creature): number =>
  setAsideOn(creature).filter(({ source }) => source === "reeling").length;

export function setStatesAside(play: Play, creature: Creature): void {
  for (const [key, { isKept, holds, standIn }] of Object.entries(STATES)) {
    const entry = condition(creature, key);
    if (!entry || isKept(creature, play.rules) || !holds(creature)) continue;
    play.patch(creature, "conditions", entry, { key: ASIDE, source: key }, REASON);
    standIn?.begin(play, creature);
  }
}

export function bringStatesBack(play: Play, creature: Creature): void {
  for (const entry of setAsideOn(creature)) {
    const state = STATES[entry.source];
    const hasRunOut = entry.endsAt !== null && entry.endsAt <= play.stage.now;
    if (!state || hasRunOut || !(state.standIn ?? state).holds(creature)) play.expire(creature, entry);
    else if (state.isKept(creature, play.rules)) {
      state.standIn?.end(play, creature);
      play.patch(creature, "conditions", entry, { key: entry.source, source: "" }, REASON);
    }
  }
}

/** Without this mark, other rules would take one that is out cold for one that has only just dropped to 0. */
export function markOutCold(play: Play, creature: Creature): void {
  const entry = condition(creature, "outCold");
  if (!isOutCold(creature)) {
    if (entry) play.expire(creature, entry);
  } else if (!entry) play.addCondition(creature, "outCold", "dropped");
}
