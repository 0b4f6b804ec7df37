import { BaseItemSheet, PARTIAL_PATHS, templatePath } from "../../foundry/applications";
import { isCreature, snapshotStage } from "../../referee/snapshot";
import { moveOrder } from "../../rules/core/moves";
import type { AnyItem } from "../../rules/items";
import { activeRules } from "../../settings";
import { say, word } from "../../words";
import { judgeMoves } from "../dialogs/move-dialog";
import { optionsFrom } from "../dialogs/situation";
import { once } from "../once";
import { savingEachField } from "./editable-sheet";
import type { Control } from "./editing";

const form = () => import("./item-form");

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

  static #work(this: GritItemSheet, event: Event, { dataset: { key } }: HTMLElement): void {
    const item = this.document;
    const move = activeRules().moves[key ?? ""];
    const asksNothing = !move?.variants && !move?.amount;
    void once(`${this.id} work`, event, () =>
      item.actor?.takeAction(key, { ...optionsFrom(event), item, ...(asksNothing && { skipDialog: true }) }),
    );
  }

  /** Repair, salvage and the like, each with why it cannot be done where it cannot. */
  #workOffered() {
    const { actor, id } = this.document;
    const stage = snapshotStage();
    const owner = isCreature(actor) && this.isEditable ? stage.find(actor.uuid) : undefined;
    if (!owner || !id) return [];
    return judgeMoves(stage, moveOrder(owner, "work", { item: id }), ({ onItem }) => Boolean(onItem))
      .filter(({ context }) => context.item)
      .map(({ id: key, name, refusal }) => ({
        key,
        name,
        barred: Boolean(refusal),
        why: refusal ? say(refusal) : word(`move.${key}.hint`),
      }));
  }

  /** What work can be done depends on the owner and the tracker, whose changes do not redraw this sheet. */
  refreshOffers(): void {
    if (this.rendered && JSON.stringify(this.#workOffered()) !== this.#workShown) void this.render();
  }

  protected override async _prepareContext() {
    const { formContext } = await form();
    const item = this.document.toObject() as unknown as AnyItem;
    const work = this.#workOffered();
    this.#workShown = JSON.stringify(work);
    return {
      tabs: {},
      rootId: this.id,
      editable: this.isEditable,
      name: item.name,
      img: this.document.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      work,
      ...formContext(item, this.isEditable),
    };
  }

  protected saveField(control: Control): Promise<unknown> {
    return this.#inTurn(async () => this.document.update(await (await form()).changesFrom(this.document, control)));
  }
}
