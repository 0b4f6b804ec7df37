import type { Creature } from "../creature";
import { type Counter, counterOf } from "../engine/changes";
import type { Play } from "../engine/play";

/**
 * Where a rule changes the maximum, a creature keeps its share of it. One that nothing has hurt or healed in between
 * gets back exactly what it had. Safe to repeat.
 */
export function rescaleHitPoints(play: Play, creature: Creature): void {
  const {
    attributes: { hp },
    vitality,
  } = creature.system;
  const isScaled = creature.reading?.hitPoints !== undefined;
  const set = (counter: Counter, value: number) =>
    play.add(creature, counter, value - counterOf(creature, counter), "rules");
  const share = (of: number) => Math.min(hp.max, Math.ceil((hp.value * hp.max) / Math.max(1, of)));
  if (isScaled && vitality.scaledMax === 0) {
    set("keptHp", hp.value);
    set("hp", share(hp.max - (creature.reading?.shift ?? 0)));
    set("givenHp", hp.value);
  } else if (!isScaled && vitality.scaledMax > 0) {
    set("hp", hp.value === vitality.givenHp ? Math.min(hp.max, vitality.keptHp) : share(vitality.scaledMax));
    for (const counter of ["keptHp", "givenHp"] as const) set(counter, 0);
  } else if (isScaled && vitality.scaledMax !== Math.max(1, hp.max)) {
    // A new maximum, as from a level, leaves the kept figure out of date.
    for (const counter of ["keptHp", "givenHp"] as const) set(counter, 0);
  }
  set("scaledMax", isScaled ? Math.max(1, hp.max) : 0);
}
