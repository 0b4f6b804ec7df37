import type { CreatureActor } from "../../referee/actors";
import type { Creature } from "../../rules/creature";
import type { Stage } from "../../rules/engine/play";
import type { Control } from "../sheets/editing";

/** The party as one user has it before them. */
export interface PartyView {
  actor: CreatureActor;
  stage: Stage;
  party: Creature;
  /** The UUID of the member that this user acts as. It is empty for one who owns none. */
  acting: string;
}

export interface PageClick extends PartyView {
  /** The party's item that the button is inside, by `data-item-id`. */
  item: Item.Implementation | undefined;
  data: DOMStringMap;
  event: Event;
}

/**
 * One tab of the party sheet, drawn by templates/party/<id>.hbs. A button is `data-action="press"` with the name of
 * its click in `data-press`. One that a player may press also has `data-open`, as Foundry disables the rest for them.
 */
export interface PartyPage {
  context(view: PartyView): object | Promise<object>;
  clicks: Record<string, (click: PageClick) => unknown>;
  /** Returns undefined for a control whose name is just a path on the party or its item. */
  saveField?(view: PartyView, control: Control): Promise<unknown> | undefined;
  /** Takes an item or an actor dropped on the sheet, whichever tab is shown. Returns undefined for one that is not its own. */
  drop?(view: PartyView, dropped: Item.Implementation | Actor.Implementation): Promise<unknown> | undefined;
}
