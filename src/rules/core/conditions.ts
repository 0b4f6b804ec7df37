import { activeBoons } from "../boons/circumstances";
import { wordsIn } from "../boons/held";
import { CONDITIONS, type ConditionEffects, type ConditionKey, EFFECTS } from "../content/conditions";
import {
  type Condition,
  type Creature,
  conditionName,
  type Ending,
  endOf,
  has,
  isDead,
  isUnconscious,
} from "../creature";
import type { Play, Procedure } from "../engine/play";
import type { Modifiers, RollContext, Ruleset } from "../ruleset";
import { isObject } from "../siege/data";
import { Refusal, type Text, t } from "../text";
import { type Due, dueConditions, ROUND } from "./clock";
import { dropLostConcentration } from "./concentration";
import { applyRollEffects, USED } from "./roll-effects";

const SHORT_FIGHT = 60;

export function isCondition(key: string): key is ConditionKey {
  return Object.hasOwn(CONDITIONS, key);
}

interface Borne {
  key: string;
  effects: ConditionEffects;
  /** Missing where it comes from an Active Effect, or from the creature's state. */
  entry?: Condition;
}

const OUT: Borne = { key: "unconscious", effects: CONDITIONS.unconscious };

const effectsFor = ({ reading }: Creature, key: string) => reading?.conditions?.[key] ?? EFFECTS.get(key);

function effectsIn(creature: Creature, { key, ends }: Condition): ConditionEffects | undefined {
  const effects = effectsFor(creature, key);
  return effects?.waits && ends === "nextTurnEnd" ? undefined : effects;
}

/** Everything on a creature that has effects now. */
export function effectsOf(creature: Creature): Borne[] {
  const borne: Borne[] = isUnconscious(creature) && !isDead(creature) ? [OUT] : [];
  for (const entry of creature.system.conditions) {
    const effects = effectsIn(creature, entry);
    if (effects) borne.push({ key: entry.key, effects, entry });
  }
  for (const key of creature.statuses)
    if (isCondition(key)) borne.push({ key, effects: effectsFor(creature, key) ?? {} });
  return borne;
}

/** The conditions that show on a token, each once. */
export function conditionsOf(creature: Creature): ConditionKey[] {
  return [...new Set(effectsOf(creature).map(({ key }) => key))].filter(isCondition);
}

/** The icons on its token. Those that follow from its figures speak of flesh, so an object has none of them. */
export function statusesOf(creature: Creature, rules: Ruleset): string[] {
  const statuses = rules.on.statuses.flatMap((hook) => hook(creature));
  return isObject(creature) ? statuses.filter(isCondition) : statuses;
}

export function conditionThat(creature: Creature, effect: keyof ConditionEffects): string | undefined {
  // Asked so often that it builds no list.
  if (OUT.effects[effect] && isUnconscious(creature) && !isDead(creature)) return OUT.key;
  for (const entry of creature.system.conditions) if (effectsIn(creature, entry)?.[effect]) return entry.key;
  return creature.statuses.find((key) => isCondition(key) && effectsFor(creature, key)?.[effect]);
}

export function requireAbleToAct(creature: Creature, { attacks = false } = {}): void {
  const key =
    conditionThat(creature, "incapacitates") ?? (attacks ? undefined : conditionThat(creature, "onlyAttacks"));
  if (key) throw new Refusal("cannotAct", { name: creature.name, status: t(`status.${key}`) });
}

/** An immunity that brings others with it. */
const IMMUNE_THROUGH: Record<string, string> = {
  restrained: "grappled",
  pinned: "grappled",
  shaken: "frightened",
  panicked: "frightened",
  nauseated: "poisoned",
};

export function isImmune(creature: Creature, key: string, facts?: readonly string[]): boolean {
  const { traits, details } = creature.system;
  if (key === "painWracked" && ["undead", "construct"].includes(details.type.value)) return true;
  if ((key === "poisoned" || key === "diseased") && has(creature, "petrified")) return true;
  const immunities = [
    ...traits.ci.value,
    ...activeBoons(creature, "conditionImmunity", facts).flatMap(({ value }) => wordsIn(value)),
  ];
  return immunities.some((immunity) => immunity === key || immunity === IMMUNE_THROUGH[key]);
}

/** Outside a combat, what would last a turn lasts six seconds. */
export function timeInPlaceOfTurns(play: Play, creature: Creature, ends: Ending): number | null {
  const hasTurns = ends === "never" || creature.inCombat || creature.place !== undefined;
  return hasTurns ? null : play.stage.now + (ends === "fightEnd" ? SHORT_FIGHT : ROUND);
}

/** Puts a condition or a mark on a creature and says so. */
export function mark(play: Play, creature: Creature, key: string, more: Partial<Condition> = {}, source?: Text): void {
  const status = conditionName({ key, origin: more.origin });
  if (isImmune(creature, key, more.origin?.facts)) {
    play.log?.say(creature, t("condition.immune", { status }), "good");
    return;
  }
  if (play.rules.on.conditionGained.some((hook) => hook(play, creature, key, more))) return;
  const ends = more.ends ?? EFFECTS.get(key)?.ends ?? "never";
  const endsAt = more.endsAt ?? timeInPlaceOfTurns(play, creature, ends);
  play.addCondition(creature, key, "condition", { ...more, ends, endsAt });
  if (play.log) {
    const text = t(`condition.began.${ends}`, { status });
    const detail = isCondition(key) || more.origin ? {} : { detail: t(`mark.${key}`) };
    play.log.say(creature, source ? t("condition.from", { text, source }) : text, "bad", detail);
  }
  dropLostConcentration(play, creature);
}

const isHeldStill = (creature: Creature) =>
  effectsOf(creature).some(({ effects }) => effects.incapacitates || effects.speed === "none");

export function conditionModifiers(context: RollContext, into: Modifiers): void {
  const { creature, other } = context;
  for (const bearer of other ? [creature, other] : [creature]) {
    for (const { key, effects, entry } of effectsOf(bearer)) {
      if (!effects.rolls || (effects.needsFooting && isHeldStill(bearer))) continue;
      const status = t(`status.${key}`);
      applyRollEffects(
        effects.rolls,
        bearer === creature ? status : t("edge.target", { status }),
        bearer,
        context,
        into,
        entry,
      );
    }
  }
}

export function exhaustionModifiers({ kind, creature, ability, exhaustion }: RollContext, into: Modifiers): void {
  const level = exhaustion ?? creature.system.attributes.exhaustion;
  const physical = ability === "str" || ability === "dex";
  const from = kind !== "check" ? 3 : physical ? 1 : 2;
  if (level >= from) into.edges.push({ label: t("edge.exhaustion", { level }), sign: -1 });
}

export function endConditions(play: Play, creature: Creature, isOver: (entry: Condition) => boolean): void {
  for (const entry of creature.system.conditions.filter(isOver)) {
    if (!creature.system.conditions.includes(entry)) continue;
    play.expire(creature, entry);
    if (isCondition(entry.key) || entry.origin) play.log?.say(creature, endOf(entry), "good");
  }
}

export const dropMarks = (play: Play, creature: Creature, ...keys: string[]): void =>
  endConditions(play, creature, ({ key }) => keys.includes(key));

/** What only a turn would end goes once there are no more turns. Of the dead, that is no news. */
export function endWithTheTurns(play: Play, creature: Creature): void {
  if (creature.inCombat || creature.place) return;
  const isTurnBound = ({ ends, endsAt }: Condition) => ends !== "never" && endsAt === null;
  if (isDead(creature))
    for (const entry of creature.system.conditions.filter(isTurnBound)) play.expire(creature, entry);
  else endConditions(play, creature, isTurnBound);
}

/** Whether a condition stays although its ending has come. */
export function lingers(play: Play, creature: Creature, entry: Condition): boolean {
  return play.rules.on.lingers.some((hook) => hook(play, creature, entry));
}

/** One that lingers gets as long again as it has lasted, so that a leap of the clock calls for few saves. */
export function conditionClocks(creature: Creature): Due[] {
  return dueConditions(
    creature,
    (key) => EFFECTS.has(key),
    (play, entry) => {
      const { now } = play.stage;
      if (lingers(play, creature, entry))
        play.tick(creature, entry, { endsAt: now + Math.max(ROUND, now - entry.since) });
      else endConditions(play, creature, (other) => other === entry);
    },
  );
}

/** A step apart from the rest of the turn, so that undoing that turn's bleeding is not tied to it. */
export const tickConditions: Procedure<{ actor: string; phase: "turnStart" | "turnEnd" }> = {
  kind: "tickConditions",
  consequence: true,
  run(play, { actor, phase }) {
    const creature = play.creature(actor);
    endConditions(
      play,
      creature,
      (entry) => entry.ends === phase && entry.turns <= 1 && !lingers(play, creature, entry),
    );
    for (const entry of [...creature.system.conditions]) {
      const fresh = {
        ...(entry.ends === "nextTurnEnd" && { ends: "turnEnd" as const }),
        ...(entry.item === USED && { item: "" }),
      };
      if (phase === "turnStart" && Object.keys(fresh).length > 0) play.tick(creature, entry, fresh);
      if (phase === "turnEnd" && entry.ends === "turnEnd")
        play.tick(creature, entry, { ends: "nextTurnEnd", turns: Math.max(1, entry.turns - 1) });
    }
  },
};

export function scheduleTick(play: Play, creature: Creature, phase: "turnStart" | "turnEnd"): void {
  if (
    creature.system.conditions.some(
      ({ ends, item }) => ends === phase || (phase === "turnStart" && (ends === "nextTurnEnd" || item === USED)),
    )
  ) {
    play.next(tickConditions, { actor: creature.id, phase });
  }
}
