import { MODES, type Mode } from "../foundry/visibility";
import type { Change } from "../rules/engine/changes";
import type { Answer, Step } from "../rules/engine/record";
import type { Text } from "../rules/text";
import { formatVersion, group, listOf, modelOf, oneOf, type Schema, text, yesOrNo } from "./fields";

const { ObjectField } = foundry.data.fields;

/** A creature as a card shows it, kept so that the card still reads after the actor is deleted. */
export interface CastMember {
  id: string;
  name: string;
  img: string;
  npc: boolean;
  hidden: boolean;
}

/** Writes that a card has recorded and that may not all have landed yet. */
export interface PendingCommit {
  id: string;
  changes: Change[];
  undone: { card: string; step: string }[];
}

export interface Heading {
  title: Text;
  icon: string;
}

export interface CardData {
  formatVersion: number;
  heading: Heading;
  /** The user who asked for it; empty for the tracker's own cards. */
  requester: string;
  /** The turn event that it answers, which must not be answered twice. */
  event: string;
  steps: Step[];
  answers: Answer[];
  cast: CastMember[];
  /** Ids of the requests that it has taken in. */
  handled: string[];
  pending: PendingCommit | null;
}

export class CardModel extends modelOf<CardData>() {
  static defineSchema(): Schema {
    return {
      formatVersion: formatVersion(),
      heading: new ObjectField(),
      requester: text(),
      event: text(),
      steps: listOf(new ObjectField()),
      answers: listOf(new ObjectField()),
      cast: listOf(group({ id: text(), name: text(), img: text(), npc: yesOrNo(), hidden: yesOrNo() })),
      handled: listOf(text()),
      pending: new ObjectField({ nullable: true, initial: null }),
    };
  }
}

export const VERBS = ["start", "answer", "amend", "twist", "undo", "hurry", "leave"] as const;
export type Verb = (typeof VERBS)[number];

export interface RequestData {
  formatVersion: number;
  verb: Verb;
  /** The card that it is about, or the id that its card will have. */
  card: string;
  /** The action to start. */
  kind: string;
  input: object;
  /** Dice that the requester rolled and options that they chose. */
  answers: Answer[];
  mode: Mode;
  /** The twist to take, on the card or on the one that is started. */
  twist: { step: string; key: string };
  /** The requester's own card, whose place the started one takes. */
  replaces: string;
  heading: Heading;
}

/** A user's wish, in a message that the user owns. The referee deletes it once it has dealt with it. */
export class RequestModel extends modelOf<RequestData>() {
  static defineSchema(): Schema {
    return {
      formatVersion: formatVersion(),
      verb: oneOf(VERBS),
      card: text(),
      kind: text(),
      input: new ObjectField(),
      answers: listOf(new ObjectField()),
      mode: oneOf(MODES),
      twist: group({ step: text(), key: text() }),
      replaces: text(),
      heading: new ObjectField(),
    };
  }
}
