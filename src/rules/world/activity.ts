import type { Listed } from "../catalog";
import type { Creature } from "../creature";
import type { Play, Stage } from "../engine/play";
import type { AnyItem, ItemType } from "../items";
import { type Phrase, type Text, t } from "../text";

/** The days in a workweek. */
export const WORKWEEK = 5;

export const daysText = (days: number): Phrase => t(days === 1 ? "downtime.oneDay" : "downtime.days", { days });

export type Choices = Readonly<Record<string, string | number | boolean>>;

/** One creature at one activity. `party` is the one that it belongs to, if any. */
export interface Doing {
  stage: Stage;
  actor: Creature;
  party?: Creature;
  /** An answer for each input. While the inputs are being read, only for the earlier ones. */
  choices: Choices;
  /** For one that `reads`: in its dialog all that it could be made from, and in play the one that its `pattern` names. */
  entries?: readonly { uuid: string; item: Listed; powers?: AnyItem[] }[];
}

/** Something that an activity asks. Its label is under "field.<name>". */
export type Input = { name: string; applies?(doing: Doing): boolean } & (
  | { kind: "choice"; options(doing: Doing): { id: string; label: Text }[] }
  | { kind: "number"; min: number; max: number; initial: number }
  | { kind: "flag" | "text" }
);

/** Something to do between fights. The sheet's dialog and the downtime window are both built from these. */
export interface Activity {
  /** Its words are under "activity.<id>": a name and a hint. */
  id: string;
  /** The rule that it belongs to. */
  rule: string;
  /** The types of compendium entry that its input `pattern` picks from, by UUID. Such an activity takes no days. */
  reads?: readonly ItemType[];
  inputs?: readonly Input[];
  /** The days of downtime that it takes. Left out, it takes no time to speak of. */
  days?(doing: Doing): number;
  forbids?(doing: Doing): Phrase | undefined;
  /** What it would cost and need, for the dialog. */
  preview?(doing: Doing): Text[];
  run(play: Play, doing: Doing): void;
}
