import type { Creature, CreatureData } from "../creature";
import type { Play } from "../engine/play";
import { lentHitPoints } from "./set-aside";

const REMEMBERED = ["scaledMax", "plainMax", "keptHp", "givenHp"] as const;

/** The hit points, with what is remembered of them while a rule scales their maximum. See `VITALITY_COUNTS`. */
type Scaling = { hp: number } & Pick<CreatureData["vitality"], (typeof REMEMBERED)[number]>;

/** Rounded up, so that nobody who has hit points is left with none. */
function scaled(keptHp: number, plainMax: number, max: number): Scaling {
  const hp = Math.min(max, Math.ceil((keptHp * max) / plainMax));
  return { hp, givenHp: hp, keptHp, plainMax, scaledMax: Math.max(1, max) };
}

/** Rounded down, so that scaling it again gives the same hit points and not one more. */
function plainHitPoints({ hp, givenHp, keptHp, scaledMax }: Scaling, plainMax: number): number {
  const share = Math.max(Math.sign(hp), Math.floor((hp * plainMax) / scaledMax));
  return Math.min(plainMax, hp === givenHp ? keptHp : share);
}

function unscaled(was: Scaling, max: number): Scaling {
  return { hp: plainHitPoints(was, max), givenHp: 0, keptHp: 0, plainMax: 0, scaledMax: 0 };
}

/** `plainMax` is what the maximum would be under no rule that scales it. */
function stillScaled(was: Scaling, plainMax: number, max: number): Scaling {
  const scaledMax = Math.max(1, max);
  // A new maximum, as from a level, leaves the kept figure out of date.
  if (plainMax !== was.plainMax) return { hp: was.hp, givenHp: 0, keptHp: 0, plainMax, scaledMax };
  if (scaledMax === was.scaledMax) return was;
  // From one such rule to another, by way of what it would have under neither.
  return scaled(plainHitPoints(was, plainMax), plainMax, max);
}

function rescaled({ system, reading }: Creature, was: Scaling): Scaling {
  const { max } = system.attributes.hp;
  const wasScaled = was.scaledMax > 0;
  const isScaled = reading?.hitPoints !== undefined || "abilities.con.value" in (reading?.fields ?? {});
  if (!isScaled) return wasScaled ? unscaled(was, max) : was;
  const plainMax = Math.max(1, max - (reading?.shift ?? 0));
  return wasScaled ? stillScaled(was, plainMax, max) : scaled(was.hp, plainMax, max);
}

/**
 * Where a rule changes the maximum, a creature keeps its share of it. One that nothing has hurt or healed in between
 * gets back exactly what it had. Safe to repeat.
 */
export function rescaleHitPoints(play: Play, creature: Creature): void {
  const { attributes, vitality } = creature.system;
  const was = { ...vitality, hp: attributes.hp.value - lentHitPoints(creature) };
  const now = rescaled(creature, was);
  for (const counter of ["hp", ...REMEMBERED] as const)
    play.add(creature, counter, now[counter] - was[counter], "rules");
}
