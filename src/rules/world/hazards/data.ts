import type { Condition, Creature } from "../../creature";
import { type Phrase, t } from "../../text";
import type { Ability, DamageType, Size } from "../../vocabulary";
import type { HAZARDS_MARKS } from "./marks";

export interface Hazard {
  /** The level of danger that the book gives it. */
  danger: "setback" | "dangerous" | "deadly";
  save?: Ability;
  damage?: DamageType;
  /** A success leaves none of the damage. */
  negates?: true;
  onFailure?: "buried" | "prone" | "blinded";
  /** What a creature bears while it is in the hazard. */
  mark?: keyof typeof HAZARDS_MARKS;
  again?: "turn" | "hour";
  /** It goes on for a number of hours. */
  isWeather?: true;
  /** It takes along any creature up to this size, which has to swim out. */
  carries?: Size;
  /** It loses a die each round. */
  weakens?: true;
  /** What keeps a creature from harm. Its words are under "field.hazardGuard". */
  guard?: "shelter" | "fire" | "cover" | "goggles" | "aloft";
  /** The key of a line that says what else it does. */
  say?: string;
}

const STORM = { save: "con", damage: "cold", again: "hour", isWeather: true, guard: "shelter" } as const;

// biome-ignore format: one hazard a line
const BOOK = {
  avalanche: { danger: "dangerous", save: "dex", damage: "bludgeoning", onFailure: "buried", say: "hazard.rubble" },
  blizzard: { danger: "setback", ...STORM, mark: "inBlizzard" },
  earthquake: { danger: "dangerous", save: "dex", onFailure: "prone", guard: "aloft" },
  hailstorm: { danger: "dangerous", ...STORM, mark: "inHailstorm" },
  insectSwarm: { danger: "setback", save: "con", damage: "piercing", mark: "inInsects", again: "turn", guard: "fire" },
  lava: { danger: "deadly", damage: "fire", mark: "inLava", again: "turn" },
  lightningStorm: { danger: "dangerous", save: "dex", damage: "lightning", guard: "cover" },
  magmaEruption: { danger: "dangerous", save: "dex", damage: "fire" },
  poisonCloud: { danger: "setback", save: "con", damage: "poison", mark: "inPoisonCloud", again: "turn" },
  rapids: { danger: "setback", save: "str", damage: "bludgeoning", negates: true, mark: "inRapids", carries: "lg", say: "hazard.swept" },
  rogueWave: { danger: "dangerous", save: "str", damage: "bludgeoning", mark: "inWave", again: "turn", carries: "huge", weakens: true, say: "hazard.rollsOn" },
  sandstorm: { danger: "dangerous", save: "con", onFailure: "blinded", mark: "inSandstorm", isWeather: true, guard: "goggles" },
  unsteadyGround: { danger: "setback", mark: "onUnsteadyGround", guard: "aloft" },
} as const satisfies Record<string, Hazard>;

export type HazardId = keyof typeof BOOK;
export const HAZARDS: Record<HazardId, Hazard> = BOOK;
export const HAZARD_IDS = Object.keys(BOOK) as HazardId[];

/** One that only does damage, and allows no save, asks for no roll at all. */
export const hasDc = ({ save, damage }: Hazard): boolean => Boolean(save || !damage);

export const hazardName = (id: HazardId): Phrase => t(`hazard.${id}.name`);

/** A hazard that a creature is in. Its mark keeps the DC in `count`, the d10s in `item`, and the last strike in `since`. */
export interface Exposure {
  id: HazardId;
  hazard: Hazard;
  entry: Condition;
}

const BY_MARK = new Map<string | undefined, HazardId>(HAZARD_IDS.map((id) => [HAZARDS[id].mark, id]));

export function exposuresOf({ system }: Creature): Exposure[] {
  const found: Exposure[] = [];
  for (const entry of system.conditions) {
    const id = BY_MARK.get(entry.key);
    if (id) found.push({ id, hazard: HAZARDS[id], entry });
  }
  return found;
}
