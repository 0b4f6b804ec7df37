import { wordsIn } from "../boons/held";
import { dropLostConcentration } from "../core/concentration";
import { endConditions, isCondition, mark, timeInPlaceOfTurns } from "../core/conditions";
import { takeDamage } from "../core/damage";
import { rollSave } from "../core/damage-save";
import { dropLostHolds } from "../core/holds";
import { fallProne } from "../core/life";
import { type Condition, type Creature, type Ending, entriesOf, isDead, isUnconscious, type Origin } from "../creature";
import { parseFormula } from "../dice/formula";
import { findAll } from "../engine/find";
import type { Play, Procedure } from "../engine/play";
import type { UsableItem } from "../items";
import { totalOf } from "../numbers";
import { t } from "../text";
import { DAMAGE_TYPES, isOneOf } from "../vocabulary";
import { rollTerms } from "./amounts";
import { keepRaging } from "./idle";
import type { Delivery } from "./working";

const EARLY_ENDS = ["endsOnDamage", "endsOnAttack", "endsUnconscious"] as const;
const TURN_ENDINGS: Record<string, Ending> = {
  turnStart: "turnStart",
  turnEnd: "nextTurnEnd",
  casterTurnStart: "turnStart",
  casterTurnEnd: "nextTurnEnd",
};

const hangsOnUser = ({ effects }: Delivery) => Boolean(effects.until?.startsWith("caster"));

export function originOf({ name, key, level }: Pick<Origin, "name" | "key" | "level">, more: Partial<Origin>): Origin {
  return {
    name,
    ...(key && { key }),
    level,
    anchor: "",
    bearers: [],
    boons: [],
    hitPoints: 0,
    endedBy: [],
    save: null,
    later: [],
    ...more,
  };
}

function duration(play: Play, bearer: Creature, seconds: number, until = ""): Partial<Condition> {
  const ends = TURN_ENDINGS[until];
  if (ends) return { ends, endsAt: timeInPlaceOfTurns(play, bearer, ends) };
  return { ends: "never", untilRest: until === "rest", endsAt: seconds > 0 ? play.stage.now + seconds : null };
}

export function anchorOf({ system }: Creature, item: string): Condition | undefined {
  return system.conditions.find((entry) => entry.item === item && entry.origin?.anchor === "");
}

/** Gives the user the entry that all the power's effects will hang on, where it needs one. Returns its id. */
export function sustain(play: Play, user: Creature, item: UsableItem, delivery: Delivery, bearers: string[]): string {
  const { concentration, target } = item.system.power;
  const { effects, boons, seconds } = delivery;
  // A lasting area stays on the map for as long as its user has the entry.
  const lingers = target === "area" && seconds > 0 && !leavesSomething(delivery);
  if (!concentration && !lingers && !hangsOnUser(delivery) && !("repeats" in effects) && !("marks" in effects))
    return "";
  const replaced = user.system.conditions.filter(
    (entry) =>
      (concentration && entry.key === "concentrating") || ("repeats" in effects && entry === anchorOf(user, item._id)),
  );
  // Undoing this brings those back, so their own cards must not be undone first.
  for (const entry of replaced) play.use(entry);
  endConditions(play, user, (entry) => replaced.includes(entry));
  const origin = originOf(delivery, { bearers, boons: "marks" in effects ? boons : [] });
  const lasts = duration(play, user, seconds, hangsOnUser(delivery) && !concentration ? effects.until : "");
  play.addCondition(user, concentration ? "concentrating" : "affected", "cast", { ...lasts, item: item._id, origin });
  if (concentration) play.log?.say(user, t("power.concentrates", { name: item.name }), "aside");
  return user.system.conditions.at(-1)?.id ?? "";
}

/** A power that is used again reaches new targets. A mark moves. */
export function extend(
  play: Play,
  user: Creature,
  anchor: Condition,
  { effects }: Delivery,
  targets: string[],
): string {
  const origin = anchor.origin as Origin;
  for (const bearer of "marks" in effects ? findAll(play.stage, origin.bearers) : [])
    endConditions(play, bearer, (entry) => entry.origin?.anchor === anchor.id);
  play.patch(
    user,
    "conditions",
    anchor,
    { origin: { ...origin, bearers: [...new Set([...origin.bearers, ...targets])] } },
    "cast",
  );
  return anchor.id;
}

const conditionsIn = ({ effects }: Delivery) => wordsIn(effects.inflicts ?? "").filter(isCondition);

/** Words for what a save against it is against. */
export function threatsIn(delivery: Delivery): string[] {
  const words: Record<string, string> = {
    frightened: "fear",
    shaken: "fear",
    panicked: "fear",
    charmed: "charm",
    poisoned: "poison",
    nauseated: "poison",
    diseased: "disease",
  };
  return [...delivery.facts, ...conditionsIn(delivery).flatMap((key) => words[key] ?? [])];
}

export function leavesSomething(delivery: Delivery): boolean {
  const { boons, later, effects } = delivery;
  return boons.length + later.length + conditionsIn(delivery).length > 0 || "marks" in effects;
}

/** One entry holds all that the power leaves on the target, and the conditions hang on that. */
function carry(play: Play, target: Creature, delivery: Delivery, conditions: string[]): string {
  const { from, name, effects, anchor, save, recovery = null, later, seconds } = delivery;
  // A second casting by the same hand takes the first one's place. So does anybody's, where hit points would add up.
  for (const old of target.system.conditions.filter(
    ({ key, other, origin }) => key === "affected" && origin?.name === name && (other === from || origin.hitPoints > 0),
  ))
    play.expire(target, old);
  const boons = "marks" in effects ? [] : delivery.boons;
  const hitPoints = totalOf(boons, ({ key, value }) =>
    key === "hitPoints" ? Math.max(0, parseFormula(value).flat) : 0,
  );
  const origin = originOf(delivery, {
    anchor,
    boons,
    hitPoints,
    later,
    bearers: conditions.length > 0 ? [target.id] : [],
    endedBy: EARLY_ENDS.filter((key) => key in effects),
    save: recovery,
  });
  const lasts = duration(play, target, anchor ? 0 : seconds, hangsOnUser(delivery) ? "" : effects.until);
  play.addCondition(target, "affected", "cast", {
    ...lasts,
    other: from,
    origin,
    source: threatsIn(delivery).join(" "),
  });
  const id = target.system.conditions.at(-1)?.id ?? "";
  if (conditions.length === 0)
    play.log?.say(target, t("power.takesHold", { name }), save || "marks" in effects ? "bad" : undefined);
  // What happened before it began is not on record, so its first turn is never idle.
  if (boons.some(({ key }) => key === "endsIdle")) keepRaging(play, target);
  if (hitPoints > 0) play.rules.vitality.heal(play, target, hitPoints);
  return id;
}

/** A weapon's hit is no use of a power, so its user has no entry yet for what lasts until that user's turn. */
function anchored(play: Play, delivery: Delivery, bearer: string): Delivery {
  const user = !delivery.anchor && hangsOnUser(delivery) && play.stage.find(delivery.from);
  if (!user) return delivery;
  const origin = originOf(delivery, { bearers: [bearer] });
  play.addCondition(user, "affected", "cast", { ...duration(play, user, 0, delivery.effects.until), origin });
  return { ...delivery, anchor: user.system.conditions.at(-1)?.id ?? "" };
}

/** After the damage, so that what ends on damage outlasts its own. */
export const layPower: Procedure<{ actor: string; delivery: Delivery }> = {
  kind: "layPower",
  run(play, { actor, delivery }) {
    const target = play.creature(actor);
    const { from, anchor, name, save } = delivery;
    if (isDead(target)) return;
    if (anchor && !play.stage.find(from)?.system.conditions.some(({ id }) => id === anchor))
      return play.log?.say(target, t("power.ends", { status: name }));
    const all = conditionsIn(delivery);
    const conditions = all.filter((key) => key !== "prone");
    const isCarried = leavesSomething({ ...delivery, effects: { ...delivery.effects, inflicts: conditions.join() } });
    const carrier = isCarried ? carry(play, target, anchored(play, delivery, actor), conditions) : "";
    for (const key of conditions) {
      const count = key === "suffocating" ? 0 : (save?.dc ?? 0);
      mark(
        play,
        target,
        key,
        { ends: "never", other: from, count, origin: originOf(delivery, { anchor: carrier, facts: delivery.facts }) },
        name,
      );
    }
    if (all.includes("prone") || isUnconscious(target)) fallProne(play, target, all.includes("prone"), delivery.facts);
    dropLostConcentration(play, target);
    dropLostHolds(play, target);
  },
};

export function endEarly(play: Play, creature: Creature, cause: (typeof EARLY_ENDS)[number]): void {
  if (creature.system.conditions.length > 0)
    endConditions(play, creature, ({ origin }) => Boolean(origin?.endedBy.includes(cause)));
}

/** Among what a save to end a power is against, with the id of the entry that it would end. */
export const REPEATED = "repeated";

/** The entry goes with the step, as it may run out at this same turn's end. */
export const powerTurn: Procedure<{ actor: string; entry: Condition }> = {
  kind: "powerTurn",
  consequence: true,
  urgent: true,
  run(play, { actor, entry }) {
    const creature = play.creature(actor);
    const held = creature.system.conditions.find(({ id }) => id === entry.id);
    if (!entry.origin || isDead(creature) || (!held && entry.ends !== "turnEnd")) return;
    const { name, save, later } = entry.origin;
    play.use(entry);
    play.log?.say(creature, name, "aside");
    if (save && rollSave(play, creature, save, entry.other, [...wordsIn(entry.source), REPEATED, entry.id]))
      return endConditions(play, creature, (other) => other === held);
    const terms = later.map(({ type, formula }) => ({ type, formula: parseFormula(formula), bonuses: [] }));
    const damage = rollTerms(play, null, terms, false).flatMap(({ type, value }) =>
      isOneOf(DAMAGE_TYPES, type) ? { type, value } : [],
    );
    if (damage.length > 0) play.next(takeDamage, { actor, damage, source: name, facts: wordsIn(entry.source) });
  },
};

export function schedulePowerTurns(play: Play, creature: Creature): void {
  for (const entry of creature.system.conditions)
    if (entry.origin && (entry.origin.save || entry.origin.later.length > 0))
      play.next(powerTurn, { actor: creature.id, entry }, entry.id);
}

/** Ends what has nothing left to do, what hangs on an entry that is gone, and a concentration that an undo has brought back beside a later one. */
export function dropSpentPowers(play: Play, creature: Creature): void {
  if (!creature.system.conditions.some(({ origin }) => origin)) return;
  if (isUnconscious(creature)) endEarly(play, creature, "endsUnconscious");
  const [, ...earlier] = entriesOf(creature, "concentrating").reverse();
  endConditions(play, creature, (entry) => earlier.includes(entry));
  const { conditions } = creature.system;
  for (const entry of conditions.filter(({ origin, other }) => origin && other)) {
    const { anchor, bearers, boons, later } = entry.origin as Origin;
    const isEmpty =
      bearers.length > 0 &&
      boons.length + later.length === 0 &&
      !conditions.some(({ origin }) => origin?.anchor === entry.id);
    // A condition hangs on its bearer's own entry, and that on the user's.
    const holders = [creature, play.stage.find(entry.other)];
    const isAdrift = anchor !== "" && !holders.some((one) => one?.system.conditions.some(({ id }) => id === anchor));
    if (isEmpty || isAdrift) play.expire(creature, entry);
  }
}
