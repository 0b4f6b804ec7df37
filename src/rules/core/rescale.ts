import { type Creature, has } from "../creature";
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
  const isScaled =
    creature.reading?.hitPoints !== undefined || "abilities.con.value" in (creature.reading?.fields ?? {});
  const set = (counter: Counter, value: number) =>
    play.add(creature, counter, value - counterOf(creature, counter), "rules");
  const share = (of: number) => Math.min(hp.max, Math.ceil((hp.value * hp.max) / Math.max(1, of)));
  const plain = Math.max(1, hp.max - (creature.reading?.shift ?? 0));
  if (isScaled && vitality.scaledMax === 0) {
    set("keptHp", hp.value);
    set("hp", share(plain));
    set("givenHp", hp.value);
  } else if (!isScaled && vitality.scaledMax > 0) {
    set("hp", hp.value === vitality.givenHp ? Math.min(hp.max, vitality.keptHp) : share(vitality.scaledMax));
    for (const counter of ["keptHp", "givenHp"] as const) set(counter, 0);
  } else if (isScaled && vitality.plainMax !== plain) {
    // A new maximum, as from a level, leaves the kept figure out of date.
    for (const counter of ["keptHp", "givenHp"] as const) set(counter, 0);
  } else if (isScaled && vitality.scaledMax !== Math.max(1, hp.max)) {
    // From one such rule to another, by way of what it would have under neither.
    if (hp.value !== vitality.givenHp)
      set("keptHp", Math.max(Math.sign(hp.value), Math.floor((hp.value * plain) / vitality.scaledMax)));
    set("hp", Math.min(hp.max, Math.ceil((vitality.keptHp * hp.max) / plain)));
    set("givenHp", hp.value);
  }
  set("scaledMax", isScaled ? Math.max(1, hp.max) : 0);
  set("plainMax", isScaled ? plain : 0);
}

/** One that was up at 0 hit points has 1 under rules that would fell it, so that a switch of rules kills nobody. */
export function lendHitPoint(play: Play, creature: Creature): void {
  const { hp } = creature.system.attributes;
  if (hp.value > 0 || hp.max < 1 || !has(creature, "reeling") || play.rules.vitality.keepsUp?.(creature)) return;
  play.removeCondition(creature, "reeling", "rules");
  play.add(creature, "hp", 1, "rules");
  play.add(creature, "lentHp", 1, "rules");
}

export function takeBackHitPoint(play: Play, creature: Creature): void {
  const { attributes, vitality } = creature.system;
  const isAsLeft = attributes.hp.value === 1;
  if (vitality.lentHp === 0 || (isAsLeft && !play.rules.vitality.keepsUp?.(creature))) return;
  play.add(creature, "lentHp", -vitality.lentHp, "rules");
  if (!isAsLeft) return;
  play.add(creature, "hp", -1, "rules");
  play.addCondition(creature, "reeling", "rules");
}
