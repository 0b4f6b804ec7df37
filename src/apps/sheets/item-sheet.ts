import { BaseItemSheet, PARTIAL_PATHS, templatePath } from "../../foundry/applications";
import { lazy } from "../../lazy";
import type { AnyItem } from "../../rules/items";
import { once } from "../once";
import { savingEachField } from "./editable-sheet";
import type { Control } from "./editing";

const form = lazy(() => import("./item-form"));

export class GritItemSheet extends savingEachField(BaseItemSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-item"],
    position: { width: 560, height: "auto" as const },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      removeProperty: GritItemSheet.#removeProperty,
      editRows: GritItemSheet.#editRows,
      work: GritItemSheet.#work,
      switchSecret: GritItemSheet.#switchSecret,
    },
  };

  static override PARTS = { body: { template: templatePath("item"), templates: PARTIAL_PATHS, scrollable: [""] } };

  #workShown = "";
  #saving: Promise<unknown> = Promise.resolve();

  /** A list is written whole, so each edit waits for the one before it and reads what that left. */
  #inTurn(edit: () => Promise<unknown>): Promise<unknown> {
    this.#saving = this.#saving.then(edit, edit);
    return this.#saving;
  }

  static #editRows(this: GritItemSheet, event: Event, { dataset: { key = "" } }: HTMLElement): void {
    const [path = "", index] = key.split(" ");
    const item = this.document;
    void once(`${this.id} ${path}`, event, () =>
      this.#inTurn(async () => {
        const { withoutRow, withRow } = await form();
        return item.update(index ? withoutRow(item, path, Number(index)) : withRow(item, path));
      }),
    );
  }

  static async #removeProperty(this: GritItemSheet, _event: Event, target: HTMLElement): Promise<void> {
    await this.document.update((await form()).withoutTag(this.document, target.dataset.property));
  }

  static #switchSecret(this: GritItemSheet, event: Event): void {
    void once(`${this.id} secret`, event, () => this.#inTurn(async () => (await form()).switchSecret(this.document)));
  }

  static #work(this: GritItemSheet, event: Event, { dataset: { key = "" } }: HTMLElement): void {
    void once(`${this.id} work`, event, async () => (await import("./item-work")).doWork(this.document, key, event));
  }

  async #workOffered() {
    return (await import("./item-work")).workOffered(this.document, this.isEditable);
  }

  /** What work can be done depends on the owner and the tracker, whose changes do not redraw this sheet. */
  async refreshOffers(): Promise<void> {
    if (this.rendered && JSON.stringify(await this.#workOffered()) !== this.#workShown) await this.render();
  }

  protected override async _prepareContext() {
    const { formContext, kindLine } = await form();
    const item = this.document.toObject() as unknown as AnyItem;
    const work = await this.#workOffered();
    this.#workShown = JSON.stringify(work);
    return {
      tabs: {},
      rootId: this.id,
      editable: this.isEditable,
      name: item.name,
      img: this.document.img,
      kind: kindLine(this.document),
      work,
      ...formContext(item, this.isEditable),
    };
  }

  protected saveField(control: Control): Promise<unknown> {
    return this.#inTurn(async () => this.document.update(await (await form()).changesFrom(this.document, control)));
  }
}
