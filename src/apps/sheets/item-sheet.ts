import { BaseItemSheet, PARTIAL_PATHS, templatePath } from "../../foundry/applications";
import { isCreature, snapshotStage } from "../../referee/snapshot";
import { checkPropertyValue, PROPERTY_VALUES, propertiesFor } from "../../rules/content/properties";
import { moveOrder } from "../../rules/core/moves";
import type { AnyItem, Property } from "../../rules/items";
import { isOneOf, PROPERTIES } from "../../rules/vocabulary";
import { activeRules } from "../../settings";
import { say, word } from "../../words";
import { judgeMoves } from "../dialogs/move-dialog";
import { optionsFrom } from "../dialogs/situation";
import { options } from "../form";
import { once } from "../once";
import { savingEachField } from "./editable-sheet";
import { type Control, readControl } from "./editing";
import { itemSections } from "./item-fields";

export class GritItemSheet extends savingEachField(BaseItemSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-item"],
    position: { width: 520, height: "auto" as const },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { removeProperty: GritItemSheet.#removeProperty, work: GritItemSheet.#work },
  };

  static override PARTS = { body: { template: templatePath("item"), templates: PARTIAL_PATHS, scrollable: [""] } };

  #workShown = "";

  static async #removeProperty(this: GritItemSheet, _event: Event, target: HTMLElement): Promise<void> {
    await this.#setProperties(this.#properties.filter(({ key }) => key !== target.dataset.property));
  }

  static #work(this: GritItemSheet, event: Event, { dataset: { key } }: HTMLElement): void {
    const item = this.document;
    const asksNothing = !activeRules().moves[key ?? ""]?.variants;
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

  get #properties(): Property[] {
    return (this.document._source.system as { properties?: Property[] }).properties ?? [];
  }

  #setProperties(properties: Property[]) {
    return this.document.update({ system: { properties } });
  }

  protected override async _prepareContext() {
    const item = this.document.toObject() as unknown as AnyItem;
    const held = this.#properties;
    const addable = propertiesFor(item).filter((key) => !held.some((property) => property.key === key));
    const work = this.#workOffered();
    this.#workShown = JSON.stringify(work);
    return {
      tabs: {},
      rootId: this.id,
      editable: this.isEditable,
      name: item.name,
      img: this.document.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      sections: itemSections(item),
      work,
      properties: "properties" in item.system && {
        held: held.map(({ key, value }) => ({
          key,
          value,
          label: word(`property.${key}`),
          hint: word(`propertyHint.${key}`),
          takesValue: key in PROPERTY_VALUES,
        })),
        addable: options(addable, "property").sort((a, b) => a.label.localeCompare(b.label)),
      },
    };
  }

  protected saveField(control: Control): Promise<unknown> {
    const { name, value, dataset } = control;
    if (name === "addProperty" && isOneOf(PROPERTIES, value))
      return this.#setProperties([...this.#properties, { key: value, value: PROPERTY_VALUES[value]?.initial ?? "" }]);
    if (!dataset.property) return this.document.update({ [name]: readControl(this.document, name, control) });
    if (isOneOf(PROPERTIES, dataset.property)) checkPropertyValue({ key: dataset.property, value });
    return this.#setProperties(
      this.#properties.map((held) => (held.key === dataset.property ? { ...held, value: value.trim() } : held)),
    );
  }
}
