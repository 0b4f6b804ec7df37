import { BaseActorSheet, PARTIAL_PATHS, type Parts, templatePath } from "../../foundry/applications";
import { lazy } from "../../lazy";
import type { CreatureActor } from "../../referee/actors";
import { orNotice } from "../../words";
import { once } from "../once";
import { savingEachField } from "../sheets/editable-sheet";
import { type Control, isControl } from "../sheets/editing";

const workings = lazy(() => import("./sheet-workings"));

/** All but its frame is loaded when it is first opened, and each tab when that is. */
export class PartySheet extends savingEachField(BaseActorSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-party"],
    position: { width: 820, height: 700 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { press: PartySheet.#press, turnTo: PartySheet.#turnTo },
  };

  static override PARTS: Parts = {
    body: { template: templatePath("party/sheet"), templates: PARTIAL_PATHS, scrollable: [".gg-party-page"] },
  };

  /** The tab that is shown, and the member that this user acts as. */
  readonly place = { page: "members", acting: "" };

  static #press(this: PartySheet, event: Event, target: HTMLElement): void {
    const row = target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const key = `${this.id} ${row} ${JSON.stringify(target.dataset)}`;
    void once(key, event, async () => (await workings()).press(this.#actor, this.place, target, event));
  }

  static #turnTo(this: PartySheet, _event: Event, { dataset }: HTMLElement): void {
    this.place.page = dataset.key ?? "";
    void this.render();
  }

  get #actor(): CreatureActor {
    return this.document as CreatureActor;
  }

  protected override async _prepareContext() {
    const shared = { tabs: {}, rootId: this.id, editable: this.isEditable };
    return (await workings()).sheetContext(this.#actor, this.place, shared);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    // Read first, so that what a page has disabled stays so.
    const open = this.element.querySelectorAll<HTMLButtonElement>("[data-open]:enabled");
    await super._onRender(context, options);
    for (const control of open) control.disabled = false;
  }

  protected override _onChangeForm(config: never, event: Event): void {
    const { target } = event;
    if (!isControl(target) || !target.matches("[data-open]")) super._onChangeForm(config, event);
    else void orNotice(() => this.saveField(target)).then(() => this.render());
  }

  protected async saveField(control: Control): Promise<unknown> {
    return (await workings()).saveField(this.#actor, this.place, control);
  }

  /** A player owns no party, and may still drag things to it and from it. */
  protected _canDragDrop(): boolean {
    return true;
  }

  protected _canDragStart(): boolean {
    return true;
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    await orNotice(async () => (await workings()).drop(this.#actor, this.place, item));
    return null;
  }

  protected async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    await orNotice(async () => (await workings()).drop(this.#actor, this.place, actor));
    return null;
  }
}
