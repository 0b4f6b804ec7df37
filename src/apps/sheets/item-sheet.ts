import { BaseItemSheet, PARTIAL_PATHS, templatePath } from "../../foundry/applications";
import { isCreature, itemView, snapshotStage } from "../../referee/snapshot";
import { moveOrder } from "../../rules/core/moves";
import type { AnyItem } from "../../rules/items";
import { isGear, isUsable } from "../../rules/items";
import { activeRules } from "../../settings";
import { say, word } from "../../words";
import { judgeMoves } from "../dialogs/move-dialog";
import { optionsFrom } from "../dialogs/situation";
import { options } from "../form";
import { once } from "../once";
import { savingEachField } from "./editable-sheet";
import { type Control, readControl } from "./editing";
import { itemSections } from "./item-fields";
import { readingOf } from "./item-reading";
import { type TagList, tagsOf } from "./item-tags";
import { readPowerControl, withoutRow, withRow } from "./power-editing";
import { magicBlocks } from "./power-fields";

function tagContext({ title, add, group, held, known, initial }: TagList) {
  const addable = known.filter((key) => !held.some((tag) => tag.key === key));
  return {
    title,
    add,
    held: held.map(({ key, value }) => ({
      key,
      value,
      label: word(`${group}.${key}`),
      hint: word(`${group}Hint.${key}`),
      takesValue: initial(key) !== undefined,
    })),
    addable: options(addable, group).sort((a, b) => a.label.localeCompare(b.label)),
  };
}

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
      this.#inTurn(() => item.update(index ? withoutRow(item, path, Number(index)) : withRow(item, path))),
    );
  }

  static async #removeProperty(this: GritItemSheet, _event: Event, target: HTMLElement): Promise<void> {
    const tags = tagsOf(itemView(this.document));
    if (tags)
      await this.document.update({ [tags.path]: tags.held.filter(({ key }) => key !== target.dataset.property) });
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
    const item = this.document.toObject() as unknown as AnyItem;
    const tags = tagsOf(item);
    const work = this.#workOffered();
    this.#workShown = JSON.stringify(work);
    const sections = itemSections(item);
    const blocks = magicBlocks(item);
    const isRead = !this.isEditable && (isGear(item) || isUsable(item));
    return {
      tabs: {},
      rootId: this.id,
      editable: this.isEditable,
      name: item.name,
      img: this.document.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      sections,
      blocks,
      reading: isRead && { description: item.system.description, blocks: readingOf([...sections, ...blocks]) },
      work,
      properties: tags && tagContext(tags),
    };
  }

  protected saveField(control: Control): Promise<unknown> {
    return this.#inTurn(async () => {
      const changes = await readPowerControl(this.document, control);
      return changes ? this.document.update(changes) : this.#savePlain(control);
    });
  }

  #savePlain(control: Control): Promise<unknown> {
    const { name, value, dataset } = control;
    const tags = name === "addProperty" || dataset.property ? tagsOf(itemView(this.document)) : undefined;
    if (!tags) return this.document.update({ [name]: readControl(this.document, name, control) });
    const edited = tags.held.map(({ key, value: held }) => ({
      key,
      value: key === dataset.property ? tags.read({ key, value }) : held,
    }));
    const added =
      name === "addProperty" && tags.known.includes(value) ? [{ key: value, value: tags.initial(value) ?? "" }] : [];
    return this.document.update({ [tags.path]: [...edited, ...added] });
  }
}
