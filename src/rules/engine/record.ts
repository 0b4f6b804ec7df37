import type { Part, Text } from "../text";
import type { Change } from "./changes";

interface Question {
  key: string;
  /** Whose owner answers. A GM may always answer, and only a GM where this is null. */
  actor: string | null;
  label: Text;
}

export interface RollAsk extends Question {
  count: number;
  faces: number;
  /** It has a button of its own. Other rolls follow by themselves. */
  press?: boolean;
}

export interface ChoiceAsk extends Question {
  options: { id: string; label: Text; hint?: Text }[];
  /** What full automation picks. Without one, a person must choose. */
  fallback?: string;
  /** Nothing is held up if it is never answered. */
  optional?: boolean;
  /** Its label is shown although it is optional. */
  asks?: boolean;
}

export type Ask = RollAsk | ChoiceAsk;

export function isRoll(ask: Ask): ask is RollAsk {
  return "faces" in ask;
}

/** A way to change a finished step afterwards, at a price. The step then runs again with the dice that it has. */
export interface Twist {
  key: string;
  actor: string;
  label: Text;
  hint?: Text;
  /** Its button's, by its name in Font Awesome. */
  icon?: string;
  /** It costs an Inspiration Point. */
  inspired?: boolean;
}

export interface Answer {
  key: string;
  value: number[] | string;
}

export interface Edge {
  label: Text;
  /** 1 for advantage, -1 for disadvantage, and 0 for a source that something has lifted. */
  sign: 1 | 0 | -1;
  /** With sign 0: nothing was lifted, and it names a way of rolling. */
  manner?: true;
}

export interface Die {
  faces: number;
  result: number;
  dropped?: boolean;
}

/** Arithmetic, as it was done. The parts add up to the total. */
export interface Sum {
  label: Text;
  total: number;
  parts: Part[];
  dice?: Die[];
  edges?: Edge[];
}

export type Tone = "good" | "bad" | "grave" | "warning" | "aside";

/** One line of a card: an outcome, a piece of arithmetic, or both. */
export interface Note {
  /** Whose line it is, and whose figures `text` and `sum` may give away. */
  about: string | null;
  text?: Text;
  /** Stands in for `text` for readers who may not know this creature's figures. */
  veiled?: Text;
  tone?: Tone;
  /** The number shown large beside the text. */
  total?: number;
  /** Longer wording under the text, such as a table row. */
  detail?: Text;
  sum?: Sum;
  /** The creature is hidden, so only its owners read the line. */
  hidden?: boolean;
  /** The button shown under the line for as long as it is of use. */
  offer?: string;
  /** The line goes once its step is done. */
  whileWaiting?: boolean;
}

/** A figure or plain data, which is stored with the step. */
export type Report = number | object;

/** One procedure's run. Its changes are applied together, and only once it is done. */
export interface Step {
  /** Its path in the card, the same on every replay. */
  id: string;
  parent: string | null;
  kind: string;
  input: object;
  /** Its rolls wait for no button. */
  forced: boolean;
  state: "ready" | "waiting" | "done" | "undone";
  ask: Ask | null;
  notes: Note[];
  changes: Change[];
  /** Ids of the entries that it relied on, which makes it a dependant of the steps that added them. */
  uses: string[];
  /** The twists that it offers, and the turn in which it finished. */
  twists?: Twist[];
  turn?: string;
  /** What it reported to the step that gathers. */
  result?: Report;
  /** Its place among all finished steps of the world. */
  order: number;
}

export interface Card {
  id: string;
  /** Not every player can read it. */
  secret: boolean;
  steps: Step[];
  answers: Answer[];
}

/** A value as it will read once stored, so that fresh and stored values compare alike. */
export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export function newStep(id: string, kind: string, input: object, parent: Step | null): Step {
  const forced = parent?.forced ?? false;
  const blank = { ask: null, notes: [], changes: [], uses: [], order: 0 };
  return { id, parent: parent?.id ?? null, kind, input: asStored(input), forced, state: "ready", ...blank };
}

export function newCard(id: string, kind: string, input: object, { secret = false, forced = false } = {}): Card {
  return { id, secret, steps: [{ ...newStep(kind, kind, input, null), forced }], answers: [] };
}
