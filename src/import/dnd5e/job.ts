import type { Boon } from "../../rules/boons/vocabulary";
import type { Catalog, Listed } from "../../rules/catalog";
import type { Creature } from "../../rules/creature";
import { blankFeatureData, type FeatureData } from "../../rules/powers/data";
import type { Text } from "../../rules/text";
import type { Field } from "../field";
import type { Report, Say } from "../report";

/** One of the export's items. */
export interface Source {
  id: string;
  name: string;
  type: string;
  description: string;
  /** The whole document, and its `system` or `data`. */
  root: Field;
  data: Field;
  /** Its effects as they stand on the actor. */
  copies: Field[];
  /** How it was converted, for its line in the report. */
  notes: Text[];
}

/** One change of an Active Effect, with `system.` or `data.` taken off its key. */
export interface Change {
  key: string;
  mode: string;
  value: string;
}

/** One export on its way to being an actor of ours. */
export interface Job {
  root: Field;
  data: Field;
  sources: Source[];
  catalog: Catalog;
  report: Report;
  say: Say;
  /** What has been made so far, as it will be stored. */
  creature: Omit<Creature, "items"> & { items: Listed[] };
  /** The changes in force that bear on the actor's own fields, and the boons that all the others amount to. */
  changes: Change[];
  boonsInForce: Boon[];
  newId(): string;
}

/** What an item became: itself first, then any parts. `like` is the compendium's item that it was taken for. */
export interface Made {
  items: [Listed, ...Listed[]];
  like?: string;
}

export function newFeature(job: Job, name: Text, more: Partial<FeatureData>): Listed<"feature"> {
  return { _id: job.newId(), name: job.say(name), type: "feature", system: { ...blankFeatureData(), ...more } };
}

export const boon = (key: Boon["key"], value: string | number = "", when = ""): Boon => ({
  key,
  value: String(value),
  when,
});

export function boonsOn({ system }: Listed): Boon[] {
  return "boons" in system ? system.boons : [];
}
