import { type Creature, condition, has, isDead, isUnconscious } from "../../creature";
import { MAX_AMOUNT, reference, wholeNumber } from "../../engine/action";
import { findAll } from "../../engine/find";
import type { Play, Stage } from "../../engine/play";
import { requireRule } from "../../require-rule";
import { type Phrase, Refusal, t } from "../../text";
import { brawl, chaseTrack, distanceChase } from "./rules";
import { countUp, setTally, TALLY, tally } from "./tally";

/** A bout is a chase or a brawl. Each kind is named by the mark that those in it bear. */
export const BOUT_RULES = { racing: chaseTrack, chasing: distanceChase, brawling: brawl };
export type BoutKind = keyof typeof BOUT_RULES;
export const BOUT_KINDS = Object.keys(BOUT_RULES) as BoutKind[];

/** Everybody carries the whole cast, so that the bout outlives any one token. */
export const CAST = "boutCast";

export interface Bout {
  kind: BoutKind;
  /** In the order of their initiative. */
  cast: Creature[];
}

/** A tally stores these by their index. */
const EXITS = [undefined, "quit", "lost", "escaped", "floored"] as const;
export type Exit = (typeof EXITS)[number] | "down" | "caught" | "holding";

export const kindOf = (creature: Creature) => BOUT_KINDS.find((kind) => condition(creature, kind));

/** In a chase the first side is the quarry. */
export const isFirstSide = (creature: Creature): boolean =>
  condition(creature, kindOf(creature) ?? "")?.source === "first";

export function boutOf(stage: Stage, creature: Creature): Bout | undefined {
  const kind = kindOf(creature);
  const roll = condition(creature, CAST)?.source;
  // A token that inherits its marks from an actor in the bout is not in it.
  if (!kind || !roll?.split("\n").includes(creature.id)) return undefined;
  const cast = findAll(stage, roll.split("\n"));
  return { kind, cast: cast.filter((other) => kindOf(other) === kind && condition(other, CAST)?.source === roll) };
}

/** Why it takes no more turns. A hold is read afresh, so a quarry that breaks free runs on. */
export function exitOf(creature: Creature): Exit {
  if (isDead(creature) || isUnconscious(creature)) return "down";
  const exit = EXITS[tally(creature, "out")];
  if (exit || kindOf(creature) === "brawling") return exit;
  if (isFirstSide(creature)) return has(creature, "grappled") ? "caught" : undefined;
  return has(creature, "holding") ? "holding" : undefined;
}

export function leave(play: Play, creature: Creature, exit: NonNullable<(typeof EXITS)[number]>): void {
  setTally(play, creature, "out", EXITS.indexOf(exit));
  play.log?.say(creature, t(`bout.exit.${exit}`), exit === "escaped" ? "good" : "bad");
}

export const stillIn = ({ cast }: Bout): Creature[] => cast.filter((creature) => !exitOf(creature));

export const foesOf = (bout: Bout, creature: Creature): Creature[] =>
  stillIn(bout).filter((other) => isFirstSide(other) !== isFirstSide(creature));

/** Nothing, for as long as each side has somebody in it. */
export function outcomeOf(bout: Bout): Phrase | undefined {
  const left = stillIn(bout);
  if (left.some(isFirstSide) && !left.every(isFirstSide)) return undefined;
  if (bout.kind === "brawling")
    return t(`bout.outcome.${left.length === 0 ? "draw" : left.some(isFirstSide) ? "first" : "second"}`);
  const free = bout.cast.filter(isFirstSide).map((quarry) => (exitOf(quarry) ?? "escaped") === "escaped");
  return t(`bout.outcome.${!free.includes(true) ? "caught" : free.includes(false) ? "some" : "escaped"}`);
}

export const roundOf = (bout: Bout): number => 1 + Math.min(...stillIn(bout).map((each) => tally(each, "turns")));

const dexterityOf = ({ system }: Creature) => system.abilities.dex.value;

/** Whose turn it is. In a distance chase that is whoever is furthest ahead of those yet to run this round. */
export function nextUp(bout: Bout): Creature | undefined {
  if (outcomeOf(bout)) return undefined;
  const due = stillIn(bout).filter((creature) => tally(creature, "turns") < roundOf(bout));
  if (bout.kind === "chasing")
    due.sort((a, b) => tally(b, "place") - tally(a, "place") || dexterityOf(b) - dexterityOf(a));
  return due[0];
}

export function refuseIf(creature: Creature, what: string, refusal: Phrase | undefined | false): void {
  if (refusal) throw new Refusal("illegal", { name: creature.name, what: t(what), why: refusal });
}

/** A step rests on all that the bout has counted, so its cards are undone latest first. */
export function requireBout(play: Play, id: string, kinds: readonly BoutKind[] = BOUT_KINDS) {
  const actor = play.creature(id);
  const bout = boutOf(play.stage, actor);
  if (!bout || !kinds.includes(bout.kind)) throw new Refusal("noBout", { name: actor.name });
  requireRule(play.rules, BOUT_RULES[bout.kind]);
  for (const { system } of bout.cast)
    for (const entry of system.conditions) if (entry.key === TALLY || entry.key === CAST) play.use(entry);
  return { actor, bout };
}

/** `deeds` is how many it had done when the user pressed, so that a second press does nothing. */
export const turnFields = { actor: reference, deeds: wholeNumber(0, MAX_AMOUNT) };

export function beginTurn(play: Play, kind: BoutKind, order: { actor: string; deeds: number }) {
  const { actor, bout } = requireBout(play, order.actor, [kind]);
  if (outcomeOf(bout)) throw new Refusal("boutIsOver");
  if (nextUp(bout) !== actor || tally(actor, "deeds") !== order.deeds)
    throw new Refusal("notItsTurn", { name: actor.name });
  countUp(play, actor, "deeds");
  return { actor, bout, round: roundOf(bout) };
}

export function sayWhatIsNext(play: Play, bout: Bout): void {
  const next = nextUp(bout);
  const outcome = outcomeOf(bout);
  if (outcome) play.log?.say(null, outcome, "grave");
  else if (next && !next.hidden)
    play.log?.say(null, t("bout.next", { name: next.name, round: roundOf(bout) }), "aside");
}
