import type { CreatureActor } from "../../referee/actors";
import type { Creature } from "../../rules/creature";
import { Refusal } from "../../rules/text";
import type { Pictures } from "./gear-context";

export interface Click {
  actor: CreatureActor;
  item: Item.Implementation | undefined;
  data: DOMStringMap;
  event: Event;
}

/** One tab of a creature's sheet, drawn by templates/creature/<id>.hbs. */
export interface SheetTab {
  id: string;
  /** What its template finds under its id. `creature` has its items in the sheet's order. */
  context(actor: CreatureActor, creature: Creature, pictures: Pictures): object;
  /** What its buttons do, by their `data-action`. */
  clicks: Record<string, (click: Click) => unknown>;
  /** Returns undefined for an item that it leaves to the sheet. */
  drop?(actor: CreatureActor, item: Item.Implementation): Promise<unknown> | undefined;
}

export function requireItem({ item }: Click): Item.Implementation {
  if (!item) throw new Refusal("missingEntry");
  return item;
}
