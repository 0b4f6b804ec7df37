import { boonListing } from "../boons/circumstances";
import { type Creature, has, isDead } from "../creature";
import type { Play, Procedure } from "../engine/play";
import type { Blow } from "../ruleset";
import { type Part, sumOf, type Text, t } from "../text";
import type { Landing } from "../traits";
import type { DamageType } from "../vocabulary";
import { die } from "./life";

export interface Damage {
  type: DamageType;
  value: number;
}

export interface Hit {
  actor: string;
  /** The weapon's own damage comes first, which wins it a tie for the type of a wound. */
  damage: Damage[];
  source: string;
  critical?: boolean;
  confirmed?: boolean;
  nonlethal?: boolean;
  /** By a save, or by something else. */
  halved?: boolean;
  halvedBy?: Text;
  /** What a resistance may ask about it: "magic", "adamantine" or "silvered". */
  facts?: string[];
  /** The attack that dealt it. `own` is the weapon's own damage, without what features add. */
  attack?: { actor: string; melee: boolean; spell: boolean; own: number; roll?: { natural: number; total: number } };
  /** Where on the body it lands, under a rule that asks. */
  location?: string;
  /** What a defense has still to take off, where it counts once for all types together. */
  armor?: Part[];
  /** What the attack goes on to do only if this does damage. */
  sequel?: Landing & { rolled: number };
  /** The creature that regains what this takes. */
  drainedBy?: string;
  /** It leaves 1 hit point. */
  spares?: boolean;
  /** It comes from within, or cannot be warded off: nothing reduces it. */
  internal?: boolean;
  /** Negative parts from a reaction, and the least that they leave. */
  reductions?: Part[];
  least?: number;
  riders?: string[];
  /** What gives the target resistance or vulnerability to this hit alone. */
  resisted?: Text;
  vulnerable?: Text;
}

export function resistances(creature: Creature, type: DamageType, amount: number, hit: Hit): Part[] {
  const { traits } = creature.system;
  const stone = has(creature, "petrified") ? t("status.petrified") : undefined;
  const granted = (key: "resistance" | "immunity" | "vulnerability") => {
    const boon = boonListing(creature, key, type, hit.facts);
    return boon && t("condition.from", { text: t(`part.${key}`), source: boon.name });
  };
  const immune =
    traits.di.value.includes(type) || (stone && type === "poison") ? t("part.immunity") : granted("immunity");
  if (immune) return [{ label: immune, value: -amount }];
  const parts: Part[] = [];
  const resists = traits.dr.value.includes(type)
    ? t("part.resistance")
    : (stone ?? granted("resistance") ?? hit.resisted);
  const suffers = traits.dv.value.includes(type)
    ? t("part.vulnerability")
    : (granted("vulnerability") ?? hit.vulnerable);
  if (resists) parts.push({ label: resists, value: -Math.ceil(amount / 2) });
  if (suffers) parts.push({ label: suffers, value: amount + sumOf(parts) });
  return parts;
}

/** Armor counts once against each type, however many rolls made it up. */
function byType(damage: readonly Damage[]): readonly Damage[] {
  if (damage.length < 2) return damage;
  const totals = new Map<DamageType, number>();
  for (const { type, value } of damage) totals.set(type, (totals.get(type) ?? 0) + value);
  return [...totals].map(([type, value]) => ({ type, value }));
}

/** `reductions` are used up as they go, so what one type of damage does not need passes to the next. */
function reduce(play: Play, creature: Creature, { type, value }: Damage, hit: Hit, reductions: Part[]): Part[] {
  const parts: Part[] = [{ label: t("part.dealt"), value: Math.max(0, value) }];
  if (hit.internal) return parts;
  const halving = hit.halved ? t("part.saved") : hit.halvedBy;
  if (halving) parts.push({ label: halving, value: -Math.ceil(sumOf(parts) / 2) });
  for (const reduction of reductions) {
    const taken = Math.min(-reduction.value, Math.max(0, sumOf(parts) - (hit.least ?? 0)));
    if (taken > 0) parts.push({ label: reduction.label, value: -taken });
    reduction.value += taken;
  }
  const unstopped = sumOf(parts);
  parts.push(...play.rules.defense.absorb(play.figures(creature).defense, type, sumOf(parts), hit));
  for (const stage of play.rules.on.armorStage)
    parts.push(...stage(creature, type, sumOf(parts), unstopped - sumOf(parts)));
  for (const stage of play.rules.on.damageStage) parts.push(...stage(creature, type, sumOf(parts), hit));
  for (const hook of sumOf(parts) > 0 ? play.rules.on.extraDamage : [])
    parts.push(...hook(play, creature, type, sumOf(parts)));
  return parts;
}

/** The one path for all damage but bleeding. It reads its target as it is now, not as it was when the dice fell. */
export const takeDamage: Procedure<Hit> = {
  kind: "damage",
  run(play, given) {
    const hit = { ...given };
    const creature = play.creature(hit.actor);
    if (isDead(creature)) return play.log?.say(creature, t("damage.alreadyDead"));

    for (const hook of play.rules.on.beforeDamage) hook(play, creature, hit);
    const reductions = hit.reductions?.map((part) => ({ ...part })) ?? [];
    let amount = 0;
    let worst: Damage | undefined;
    const taken: Blow["taken"] = {};
    for (const damage of byType(hit.damage)) {
      const parts = reduce(play, creature, damage, hit, reductions);
      const total = sumOf(parts);
      play.log?.explain(creature, { label: t("sum.taken", { type: t(`damageType.${damage.type}`) }), total, parts });
      amount += total;
      taken[damage.type] = total;
      if (total > (worst?.value ?? 0)) worst = { type: damage.type, value: total };
    }
    play.log?.announce("damage", creature, { amount, type: worst?.type ?? null, source: hit.source });
    if (!worst) return play.log?.say(creature, t("damage.none"), "good");

    const { type } = worst;
    const mixed = worst.value < amount;
    play.log?.say(
      creature,
      t(mixed ? "damage.takenMixed" : "damage.taken", { amount, type: t(`damageType.${type}`) }),
      "bad",
      {
        veiled: t("damage.veiled"),
      },
    );
    const { source, critical = false, confirmed = false, nonlethal = false, riders = [] } = hit;
    const blow = { amount, type, taken, source, critical, confirmed, nonlethal, riders, hit };
    if (play.rules.on.killsOutright.some((hook) => hook(creature, blow))) die(play, creature, "overwhelmed");
    else play.rules.vitality.suffer(play, creature, blow);
    for (const hook of play.rules.on.afterDamage) hook(play, creature, blow);
  },
};
