import { type MoveContext, why } from "../core/moves";
import { type Creature, condition, has, proficiencyBonus } from "../creature";
import type { Ruleset } from "../ruleset";
import { type Explained, explained, type Phrase, t } from "../text";
import type { Shelter } from "../zones/board";
import { terrainOf } from "../zones/position";
import { isSenseless, passivePerception } from "./perception";

const COVER_STEALTH = { half: 8, threeQuarters: 12, total: 16 } as const;
const EDGE = 5;

export interface Surroundings {
  cover: Shelter;
  /** Dim light, loud sounds or the like. */
  masked: boolean;
  /** Foes are on opposite sides of the cover. */
  surrounded: boolean;
}

export function passiveStealth({ cover, masked, surrounded }: Surroundings): Explained | undefined {
  if (cover === "none") return undefined;
  return explained([
    { label: t(`shelter.${cover}`), value: COVER_STEALTH[cover] },
    { label: t("field.masked"), value: masked ? EDGE : 0 },
    { label: t("field.surrounded"), value: surrounded ? -EDGE : 0 },
  ]);
}

/** The Passive Stealth of the cover that it hid behind, unless it has left that. */
export function coverKept(creature: Creature): number | undefined {
  const entry = condition(creature, "stealthCover");
  return entry && (!entry.source || entry.source === terrainOf(creature)) ? entry.count : undefined;
}

/** What a watcher has to beat. One that hides with no roll, by the condition alone, has none. */
export function stealthOf(creature: Creature): Explained | undefined {
  const rolled = has(creature, "hiding") ? condition(creature, "stealthTotal") : undefined;
  if (!rolled) return undefined;
  const still = {
    label: t("status.holdingStill"),
    value: has(creature, "holdingStill") ? proficiencyBonus(creature) : 0,
  };
  const own = explained([
    { label: t("skill.ste"), value: rolled.count },
    ...(has(creature, "invisible") ? [still] : []),
  ]);
  const cover = coverKept(creature);
  const behind = cover === undefined ? own : explained([{ label: t("stealth.passive"), value: cover }, still]);
  return behind.total > own.total ? behind : own;
}

/** Those that it chose to hide from. With none, it hides from everybody. */
export function watchersOf({ system }: Creature): string[] {
  return system.conditions.flatMap(({ key, other }) => (key === "hidingFrom" ? other : []));
}

/**
 * Judged afresh each time, so that a watcher who grows alert may find one that it had missed. A tie goes to the hider,
 * and one that is Distracted has no passive Perception.
 */
export function isHiddenFrom(hider: Creature, watcher: Creature, rules: Ruleset): boolean {
  if (!has(hider, "hiding")) return false;
  const stealth = stealthOf(hider);
  if (!stealth || isSenseless(watcher)) return true;
  const chosen = watchersOf(hider);
  if (chosen.length > 0 && !chosen.includes(watcher.id)) return false;
  return has(watcher, "distracted") || stealth.total >= passivePerception(watcher, rules).total;
}

export const isHiding = ({ actor }: MoveContext): Phrase | undefined =>
  has(actor, "hiding") ? undefined : why("notHiding");
