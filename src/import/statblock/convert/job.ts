import type { Catalog, Listed } from "../../../rules/catalog";
import type { Creature } from "../../../rules/creature";
import { blankFeatureData, type FeatureData } from "../../../rules/powers/data";
import { type Text, t } from "../../../rules/text";
import type { Report } from "../../report";
import type { StatBlock } from "../block";

/** One stat block on its way to being an actor. */
export interface Job {
  block: StatBlock;
  catalog: Catalog;
  report: Report;
  creature: Omit<Creature, "items"> & { items: Listed[] };
}

/** What an entry became. `read` says what works, and `left` holds the words that do not. */
export interface Made {
  items: Listed[];
  read: Text[];
  left: string[];
}

export const note = (key: string, values?: Record<string, Text>) => t(`statBlock.note.${key}`, values);
export const topic = (key: string) => t(`statBlock.topic.${key}`);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function feature(name: string, more: Partial<FeatureData>): Listed<"feature"> {
  return { _id: "", name, type: "feature", system: { ...blankFeatureData(), ...more } };
}
