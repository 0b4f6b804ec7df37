import { dequal } from "dequal";
import { activeRules } from "../../active-rules";
import type { CastMember } from "../../models/messages";
import { findActor } from "../../referee/actors";
import { type CardMessage, isRecord, mayUndo, records, speaksFor, waitingRequests } from "../../referee/cards";
import { oncePerGlance } from "../../referee/glance";
import type { Attack } from "../../rules/core/attack-roll";
import { type MoveOrder, makeMove } from "../../rules/core/moves";
import { aftermath, settle } from "../../rules/core/turns";
import { actorOf } from "../../rules/engine/action";
import { PARTY } from "../../rules/engine/changes";
import { type Ask, isRoll, type Note, type Step } from "../../rules/engine/record";
import { rollInitiative } from "../../rules/modules/initiative";
import { usePower } from "../../rules/powers/use";
import type { Text } from "../../rules/text";
import { keyEndsIn } from "../../rules/text";
import type { Landing } from "../../rules/traits";
import { say, word } from "../../words";
import { mayAmend } from "../dialogs/amend-dialog";
import { linked, type Piece } from "../first-run/terms";
import { offersFor } from "../offers";
import { liveTwists } from "./twists";
import { describeChange, describeSum } from "./working";

function distinct<T>(items: readonly T[], keyOf: (item: T) => string = JSON.stringify): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** An NPC's figures are for those who could open its sheet. */
function knowsFigures(member: CastMember | undefined): boolean {
  return (
    game.user.isGM ||
    (member !== undefined && (!member.npc || Boolean(findActor(member.id)?.testUserPermission(game.user, "OBSERVER"))))
  );
}

/** A treatment reads in the order that it happens: the healer's roll, then what it did for the patient. */
function isCare(step: Step | undefined): boolean {
  return step?.kind === makeMove.kind && Boolean(activeRules().moves[(step.input as MoveOrder).move]?.care);
}

/** Lines that come back each day of a long rest with a new figure. */
const RUNNING_COUNTS = ["injury.rests", "injury.wastes"];

function latestCounts(notes: readonly Note[]): Note[] {
  const counts = notes.map(({ text, about }) =>
    typeof text === "object" && RUNNING_COUNTS.includes(text.key)
      ? JSON.stringify([about, text.key, text.with?.injury])
      : undefined,
  );
  return notes.filter((_, index) => !counts[index] || counts.lastIndexOf(counts[index]) === index);
}

/** "Casts Fireball" says no more than the card's heading does. */
const isHeading = (text: Text) =>
  typeof text === "object" && ["power.cast", "power.used", "power.casts"].includes(text.key);

/** Lines that follow each other and read alike, as darts' do, become one with a count. */
function counted<Line extends { pieces: Piece[]; total?: string }>(lines: Line[]): Line[] {
  const runs: { line: Line; count: number }[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && line.total === undefined && dequal(last.line, line)) last.count++;
    else runs.push({ line, count: 1 });
  }
  return runs.map(({ line, count }) =>
    count > 1 ? { ...line, pieces: [...line.pieces, { text: word("card.times", { text: "", count }) }] } : line,
  );
}

function topicsOn({ system }: CardMessage, about: string | null): string[] {
  return system.steps.flatMap(({ state, notes }) =>
    state === "undone" ? [] : notes.flatMap((note) => (note.about === about && note.offer) || []),
  );
}

const latestFound = oncePerGlance(() => new Map<string, string | undefined>());

function latestOffering(about: string | null, topic: string): string | undefined {
  const [found, key] = [latestFound(), `${about} ${topic}`];
  if (!found.has(key))
    found.set(key, records().findLast((card) => card.visible && topicsOn(card, about).includes(topic))?.id);
  return found.get(key);
}

/** An offer stands on the latest card that makes it, and only while it is of use. */
export function liveOffers(message: CardMessage, about: string | null) {
  return [...new Set(topicsOn(message, about))].flatMap((topic) => {
    const actor = latestOffering(about, topic) === message.id && findActor(about ?? "");
    return actor ? offersFor(actor, topic) : [];
  });
}

export function awaitsGm({ id }: CardMessage): boolean {
  return !game.users.activeGM && waitingRequests().some(({ system }) => system.card === id);
}

/** A longer list would fill the chat, so its hints are tooltips. */
const MOST_SPELLED_OUT = 5;

/** A reaction that cannot turn the blow is offered, and not urged. */
const isFutile = (hint?: Text) => keyEndsIn(hint, "wouldHit");

function describeAsk(ask: Ask, message: CardMessage, aimedAt?: string): object[] {
  const label = say(ask.label);
  const isOptional = !isRoll(ask) && ask.optional;
  if (!speaksFor(game.user, ask.actor)) return isOptional ? [] : [{ waiting: word("card.waitingFor", { label }) }];
  const isSent = waitingRequests().some(
    ({ system }) => system.card === message.id && system.answers.some(({ key }) => key === ask.key),
  );
  const disabled = isSent && !game.users.activeGM;
  if (isRoll(ask)) return [{ buttons: [{ key: ask.key, label, hint: aimedAt, disabled, primary: true, roll: true }] }];
  const isLong = !isOptional && ask.options.length > MOST_SPELLED_OUT;
  const buttons = ask.options.map(({ id, label: text, hint }, index) => {
    return {
      key: ask.key,
      option: id,
      label: say(text),
      [isLong ? "tip" : "hint"]: hint && say(hint),
      disabled,
      primary: isLong ? id === ask.fallback : index === 0 && !isOptional && !isFutile(hint),
    };
  });
  return [{ question: (!isOptional || ask.asks) && label, buttons }];
}

/** A card as this user may see it: outcomes by creature, the buttons that are theirs, and the arithmetic folded. */
export function cardView(message: CardMessage) {
  const { steps, cast, heading } = message.system;
  const trusted = isRecord(message);
  const member = (id: string | null) => cast.find((entry) => entry.id === id);
  const knows = (id: string | null) => id === null || id === PARTY || knowsFigures(member(id));
  const isUnseen = (id: string | null) => Boolean(member(id)?.hidden) && !speaksFor(game.user, id);
  const isVisible = (note: Note) => !note.hidden || speaksFor(game.user, note.about);
  const isUndone = steps.every(({ state }) => state === "undone");
  const speaker = actorOf(steps[0]?.input ?? {});
  const isRoster = steps[0]?.kind === rollInitiative.kind;

  // One damage roll serves every target of an attack, and is shown once.
  const notes = distinct(
    steps.flatMap((step) => latestCounts(step.notes.filter(isVisible)).map((note, index) => ({ note, step, index }))),
    ({ note, step, index }) =>
      step.kind === "damageRoll" ? JSON.stringify([step.id.split("/strike")[0], note]) : `${step.id} ${index}`,
  );
  const asks = trusted
    ? distinct(
        steps.flatMap((step) =>
          step.ask ? { ask: step.ask, step, about: step.ask.actor ?? actorOf(step.input) } : [],
        ),
        ({ ask }) => ask.key,
      )
    : [];
  const speakerRank = isCare(steps[0]) ? 1 : 3;
  // A fight leaves many bodies, which get a short row each, above those who still have something to roll.
  const isBody = (id: string | null) =>
    steps[0]?.kind === aftermath.kind &&
    notes.every(({ note }) => note.about !== id || note.offer === "loot") &&
    !asks.some(({ about }) => about === id);
  const rank = (id: string | null) => {
    if (id === null) return asks.some(({ about }) => about === null) ? 4 : 0;
    return id === speaker ? speakerRank : isBody(id) ? 1 : 2;
  };
  const rolled = (id: string | null) =>
    (isRoster && notes.findLast(({ note }) => note.about === id && note.total !== undefined)?.note.total) || 0;
  const subjects = [
    ...new Set([
      ...notes.map(({ note }) => note.about),
      ...asks.map(({ about }) => about),
      ...steps.flatMap(({ twists = [] }) => twists.map(({ actor }) => actor)),
    ]),
  ].sort((a, b) => rank(a) - rank(b) || rolled(b) - rolled(a));

  const title = say(heading.title);
  const isPower = steps[0]?.kind === usePower.kind;
  // What a power did reads in the order that it happened, and comes before what it cost.
  const place = ({ step, note }: (typeof notes)[number]) =>
    (!step.parent && note.tone === "aside") || step.ask ? Number.MAX_SAFE_INTEGER : step.order;
  const told = notes.filter(({ note }) => note.text !== undefined);
  if (isPower) told.sort((a, b) => place(a) - place(b));
  // Several rays can wait at once, and their buttons would all read alike.
  const aimedAt = ({ input }: Step) => {
    const { swing, aims } = input as Partial<Landing & Attack>;
    const id = swing?.target ?? aims?.[0]?.target;
    return isPower && id && !isUnseen(id) ? member(id)?.name : undefined;
  };

  const groups = subjects.map((id) => ({
    who: (id !== speaker || subjects.length > 1) && member(id),
    lines: counted(
      told.flatMap(({ note, step }) => {
        if (note.about !== id || note.text === undefined) return [];
        const shown = knows(id) ? note.text : (note.veiled ?? note.text);
        const text = say(shown);
        if (isPower && told.length > 1 && !note.detail && (isHeading(shown) || (note.veiled && text === title)))
          return [];
        // The button, or the line that waits for it, says the same.
        if (step.ask?.actor === id && say(step.ask.label) === text && note.total === undefined) return [];
        const total = note.total === undefined ? undefined : String(note.total);
        return {
          pieces: linked(shown),
          total,
          tone: note.tone,
          detail: note.detail && linked(note.detail),
          undone: step.state === "undone",
        };
      }),
    ),
    asks: asks.filter(({ about }) => about === id).flatMap(({ ask, step }) => describeAsk(ask, message, aimedAt(step))),
    twists: isUndone ? [] : liveTwists(message, id),
    offers: trusted ? liveOffers(message, id) : [],
    unseen: isUnseen(id),
    isRow: isRoster || isBody(id),
  }));

  const named = (id: string | null) => (subjects.length > 1 ? member(id)?.name : undefined);
  const changes = steps
    .filter(({ state }) => state === "done")
    .flatMap((step) => step.changes.filter(({ actor }) => knows(actor) && !isUnseen(actor)));
  return {
    title,
    icon: heading.icon,
    isUndone,
    isPrivate: message.whisper.length > 0,
    groups: groups.filter(
      ({ lines, asks: open, twists, unseen }) => !unseen && lines.length + open.length + twists.length > 0,
    ),
    sums: notes.flatMap(({ note }) => (note.sum && knows(note.about) ? describeSum(note.sum, named(note.about)) : [])),
    changes: changes.flatMap((change) => describeChange(change, named(change.actor))),
    awaitsGm: awaitsGm(message),
    canAmend: trusted && mayAmend(message),
    canUndo: trusted && !isUndone && isUndoable(message) && mayUndo(game.user, message),
  };
}

/** A plain check changes nothing, and what follows from an edit made elsewhere goes only when that edit does. */
function isUndoable({ rolls, system }: CardMessage): boolean {
  return rolls.length === 0 && system.steps[0]?.kind !== settle.kind;
}
