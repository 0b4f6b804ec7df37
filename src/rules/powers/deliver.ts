import { boonListing } from "../boons/circumstances";
import { wordsIn } from "../boons/held";
import { IMPOSED } from "../core/body";
import { conditionsOf, conditionThat, endConditions, isCondition, isImmune } from "../core/conditions";
import { COVER_BONUS } from "../core/cover";
import { takeDamage } from "../core/damage";
import { damageAfterSave, rollSave } from "../core/damage-save";
import { HEALING_TYPES } from "../core/direct-damage";
import { easeExhaustion } from "../core/exhaustion";
import { takeHealing } from "../core/healing";
import { heldBy, takeHold } from "../core/holds";
import { cannotBeStabilized, comeBack, die, stabilize } from "../core/life";
import { figureIn } from "../core/trait-tools";
import { type Condition, type Creature, has, isDead, isUnconscious } from "../creature";
import { hasSecondChance } from "../dice/d20";
import { parseFormula } from "../dice/formula";
import { findAll } from "../engine/find";
import type { Play, Procedure } from "../engine/play";
import { extraHurt } from "../modules/edit-by-hand";
import { regenerate } from "../modules/healing/magic";
import { t } from "../text";
import { DAMAGE_TYPES, isOneOf, keysOf } from "../vocabulary";
import { type RolledAmount, rollTerms } from "./amounts";
import { layPower, leavesSomething, threatsIn } from "./lasting";
import { rust } from "./rust";
import { offerWard, wardAgainst } from "./wards";
import { type Delivery, isDamage, type Rider, type Term } from "./working";

/** Whether it passes over this creature, for its kind or its state. */
export function passesOver({ effects, key = "" }: Delivery, target: Creature): boolean {
  const { details, attributes } = target.system;
  if (isDead(target) && !("revives" in effects)) return true;
  if (boonListing(target, "spellImmunity", key)) return true;
  if (effects.only !== undefined && !wordsIn(effects.only).includes(details.type.value)) return true;
  if (effects.unlessImmune && isImmune(target, effects.unlessImmune)) return true;
  if (effects.onlyWhile && !conditionsOf(target).some((key) => key === effects.onlyWhile)) return true;
  if (wordsIn(effects.except ?? "").includes(details.type.value)) return true;
  return effects.hitPointsAtMost !== undefined && attributes.hp.value > Number(effects.hitPointsAtMost);
}

function revive(play: Play, target: Creature, hitPoints: string, delivery: Delivery): void {
  const { hp } = target.system.attributes;
  if (!isDead(target) || hp.max <= 0) {
    play.log?.say(target, t("power.noEffect"));
    return;
  }
  if (play.rules.on.staysDead.some((hook) => hook(play, target, delivery))) return;
  play.removeCondition(target, "dead", "magic");
  play.add(
    target,
    "hp",
    Math.max(0, Math.min(hp.max, hitPoints === "full" ? hp.max : figureIn(hitPoints, 1)) - hp.value),
    "magic",
  );
  comeBack(play, target, "magic");
}

function restore(play: Play, target: Creature, delivery: Delivery, heals: boolean): void {
  const { effects, divine } = delivery;
  if (effects.revives !== undefined) revive(play, target, effects.revives, delivery);
  const cured = wordsIn(effects.cures ?? "");
  const resists = (entry: Condition) =>
    play.rules.on.resistsCure.some((hook) => hook(play, target, entry, delivery.level));
  endConditions(play, target, (entry) => cured.includes(entry.key) && entry.source !== IMPOSED && !resists(entry));
  if (effects.easesExhaustion !== undefined || cured.includes("exhausted"))
    easeExhaustion(play, target, figureIn(effects.easesExhaustion, 1), "magic");
  if ("regenerates" in effects) regenerate(play, target);
  if (effects.mends !== undefined && !heals)
    for (const hook of play.rules.on.magicHealed) hook(play, target, figureIn(effects.mends, 1), divine);
  if (!("stabilizes" in effects)) return;
  const isHelped = play.rules.on.steadied.filter((hook) => hook(play, target)).length > 0;
  if (isHelped && !has(target, "dying")) return;
  const hindrance = has(target, "dying") ? cannotBeStabilized(target) : t("power.noEffect");
  if (hindrance) play.log?.say(target, hindrance);
  else stabilize(play, target);
}

function slay(play: Play, target: Creature, { from, name, effects, save }: Delivery): void {
  // With no save to show for it, the death would seem to come of the blow before.
  if (!save) play.log?.say(target, t("power.takesHold", { name }), "bad");
  die(play, target, "slain");
  const user = play.stage.find(from);
  if (!effects.feeds || !user || !isDead(target)) return;
  const term: Term = { type: "healing", formula: parseFormula(effects.feeds), bonuses: [], source: name };
  for (const { value } of rollTerms(play, user, [term], false, "feeds"))
    play.next(takeHealing, { actor: from, amount: value, temporary: false });
}

function afflictByHitPoints(play: Play, target: Creature, delivery: Delivery, steps: string): void {
  const left = play.recall("hitPoints", target.system.attributes.hp.value);
  const [step] = steps
    .split(",")
    .map(wordsIn)
    .filter(([limit]) => left <= figureIn(limit))
    .sort(([a], [b]) => figureIn(a) - figureIn(b));
  if (!step) play.log?.say(target, t("power.noEffect"));
  else if (step.includes("dead")) slay(play, target, delivery);
  else {
    const effects = { ...delivery.effects, inflicts: step.filter(isCondition).join() };
    play.next(layPower, { actor: target.id, delivery: { ...delivery, effects, seconds: Number(step.at(-1)) || 0 } });
  }
}

const HURT_LISTS = { woundRisk: "risks", openWound: "wounds", injuryToken: "tokens" } as const;
const HURTS = keysOf(HURT_LISTS);
const DEEDS = [
  "revives",
  "cures",
  "easesExhaustion",
  "regenerates",
  "mends",
  "stabilizes",
  "kills",
  "byHitPoints",
  "rusts",
  "grapples",
  ...HURTS,
] as const;

/** Whether there is anything to deliver besides amounts. */
export function doesSomething(delivery: Delivery): boolean {
  return delivery.save !== undefined || leavesSomething(delivery) || DEEDS.some((key) => key in delivery.effects);
}

type Cover = keyof typeof COVER_BONUS;

interface Affecting {
  actor: string;
  delivery: Delivery;
  amounts: RolledAmount[];
  /** The attack missed, so half of the damage is all that it does. */
  missed?: boolean;
  cover?: Cover;
}

export const seize: Procedure<{ actor: string; delivery: Delivery }> = {
  kind: "seize",
  run(play, { actor, delivery: { from, effects } }) {
    const [holder, victim] = [play.stage.find(from), play.creature(actor)];
    if (!holder || isDead(victim) || conditionThat(holder, "incapacitates")) return;
    takeHold(play, holder, victim, "grappled", { count: Number(effects.grapples) });
    if ("restrains" in effects && heldBy(victim, holder, "grappled")) takeHold(play, holder, victim, "restrained");
  },
};

/** One target's save, and all that follows from it. */
export const affect: Procedure<Affecting> = {
  kind: "affect",
  run(play, { actor, delivery, amounts, missed, cover = "none" }) {
    const target = play.creature(actor);
    const { from, name, save, onSave, effects, level, divine } = delivery;
    if (play.recall("passed", passesOver(delivery, target))) {
      const source = boonListing(target, "spellImmunity", delivery.key ?? "")?.name;
      const text = t("power.noEffect");
      return play.log?.say(target, source ? t("condition.from", { text, source }) : text);
    }
    const damage = amounts.flatMap(({ type, value }) => (isOneOf(DAMAGE_TYPES, type) ? { type, value } : []));
    const hit = {
      actor,
      damage,
      source: name,
      facts: delivery.facts,
      location: delivery.location,
      spares: "spares" in effects,
      ...("drainsAll" in effects && { drainedBy: from }),
    };
    if (missed) return play.next(takeDamage, { ...hit, halvedBy: t("attack.miss") });
    const shelter = cover === "none" ? [] : [{ label: t(`cover.${cover}`), value: COVER_BONUS[cover] }];
    const saved =
      save !== undefined &&
      rollSave(play, target, save, from, [...damage.map(({ type }) => type), ...threatsIn(delivery)], shelter);
    if (damage.length > 0 && save) damageAfterSave(play, hit, save, onSave, saved);
    else if (damage.length > 0) play.next(takeDamage, hit);
    if (saved && effects.inflictsOnSave)
      play.next(layPower, {
        actor,
        delivery: { ...delivery, boons: [], later: [], effects: { ...effects, inflicts: effects.inflictsOnSave } },
      });
    if (saved) return;
    if (effects.byHitPoints) return afflictByHitPoints(play, target, delivery, effects.byHitPoints);
    const isDestroyed =
      effects.destroys && target.kind === "npc" && target.system.details.cr <= Number(effects.destroys);
    if ("kills" in effects || isDestroyed) return slay(play, target, delivery);
    for (const kind of HURTS) {
      const type = effects[kind];
      if (isOneOf(DAMAGE_TYPES, type))
        play.next(extraHurt, { actor, list: HURT_LISTS[kind], type, source: name }, kind);
    }

    if ("grapples" in effects) play.next(seize, { actor, delivery });
    if ("rusts" in effects) play.next(rust, { actor, from });

    const healing = amounts.filter(({ type }) => isOneOf(HEALING_TYPES, type));
    restore(
      play,
      target,
      delivery,
      healing.some(({ type }) => type === "healing"),
    );
    const magic = Math.max(level, figureIn(effects.mends));
    for (const [index, { type, value, least }] of healing.entries())
      play.next(takeHealing, { actor, amount: value, least, temporary: type === "temphp", magic, divine }, index);
    if (leavesSomething(delivery)) play.next(layPower, { actor, delivery });
    else if (!save && amounts.length === 0 && !("grapples" in effects) && play.log?.notes.length === 0)
      play.log.say(target, t("power.takesHold", { name }));
  },
};

function wardedAmong(play: Play, targets: readonly string[], delivery: Delivery): string[] {
  return [...new Set(targets)].filter((id) => {
    const target = play.stage.find(id);
    return target && !passesOver(delivery, target) && wardAgainst(play, target, delivery);
  });
}

/** Holds one target's darts back while its owner decides whether to raise a ward, such as Shield against Magic Missile. */
export const wardOff: Procedure<Affecting & { darts: number }> = {
  kind: "wardOff",
  run(play, { darts, ...affecting }) {
    offerWard(play, play.creature(affecting.actor), affecting.delivery);
    for (let index = 0; index < darts; index++) play.next(affect, affecting, index);
  },
};

/** The weakest are taken first, for as long as the pool holds out. */
function takenByPool(play: Play, delivery: Delivery, targets: readonly string[], pool: number): string[] {
  const [inflicted = ""] = wordsIn(delivery.effects.inflicts ?? "");
  const hitPoints = ({ system }: Creature) => system.attributes.hp.value;
  const open = findAll(play.stage, targets).filter(
    (target) => !passesOver(delivery, target) && !isUnconscious(target) && !isImmune(target, inflicted),
  );
  let left = pool;
  return play
    .recall(
      "weakest",
      open.sort((a, b) => hitPoints(a) - hitPoints(b)).map((target) => ({ id: target.id, hp: hitPoints(target) })),
    )
    .flatMap(({ id, hp }) => {
      left -= hp;
      return left >= 0 ? id : [];
    });
}

/** Rolls a power's amounts, once, and sends them to its targets. A target is listed once for each dart. */
export const deliverPower: Procedure<Rider & { actor: string; targets: string[]; missed?: boolean; covers?: Cover[] }> =
  {
    kind: "deliverPower",
    sharesDice: true,
    run(play, { actor, targets, delivery, terms, missed, covers }) {
      const user = play.stage.find(actor) ?? null;
      const { effects } = delivery;
      if ("pool" in effects) {
        const [pool] = rollTerms(play, user, terms.slice(0, 1), true, "pool", t("power.pool"));
        const taken = takenByPool(play, delivery, targets, pool?.value ?? 0);
        for (const [index, id] of targets.entries())
          if (taken.includes(id)) play.next(affect, { actor: id, delivery, amounts: [] }, index);
          else if (play.stage.find(id)) play.log?.say(play.creature(id), t("power.noEffect"));
        return;
      }
      const hasDice = terms.some((term) => isDamage(term) && term.formula.dice.length > 0);
      const isRerolled = hasDice && hasSecondChance(play, [actor, ...targets], "damage", "damage");
      const amounts = rollTerms(play, user, terms, !isRerolled, isRerolled ? "again" : "amount");
      const warded = play.log ? play.recall("warded", wardedAmong(play, targets, delivery)) : [];
      for (const [index, id] of targets.entries()) {
        const affecting = { actor: id, delivery, amounts, missed, cover: covers?.[index] };
        if (!warded.includes(id)) play.next(affect, affecting, index);
        else if (targets.indexOf(id) === index)
          play.next(wardOff, { ...affecting, darts: targets.filter((other) => other === id).length }, index);
      }
    },
  };
