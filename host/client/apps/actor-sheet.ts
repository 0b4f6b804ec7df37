import type { Data, Loose } from "../../common/types.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game } from "../core/state.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token() {
    return this.actor.token;
  }

  override get title(): string {
    return this.token ? `[Token] ${super.title}` : super.title;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = canDrag;
      row.ondragstart = canDrag ? (event) => void this._onDragStart(event) : null;
    }
    const canDrop = this._canDragDrop("");
    this.element.ondragover = (event) => {
      event.preventDefault();
      this._onDragOver(event);
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (canDrop) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const cls = CONFIG[data.type]?.documentClass;
    if (cls) await this._onDropDocument(event, await cls.fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return (await (this as Loose)[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Document): Promise<unknown> {
    return null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }

  async _onDropItem(event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const source = item.pack ? game.items.fromCompendium(item) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [source]))[0] ?? null;
  }

  /** Moves the item to the place of the row that it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Document): Promise<unknown[]> | undefined {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    if (!row?.parentElement || row.dataset.itemId === item.id) return undefined;
    const ids = [...row.parentElement.children]
      .map((each) => (each as HTMLElement).dataset.itemId ?? "")
      .filter((id) => this.actor.items.has(id));
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
    );
  }
}
