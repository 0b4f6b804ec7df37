import { BaseItemSheet, PARTIAL_PATHS, templatePath } from "../../foundry/applications";
import { parseFormula } from "../../rules/dice/formula";
import type { AnyItem, Property } from "../../rules/items";
import { isOneOf, PROPERTIES } from "../../rules/vocabulary";
import { word } from "../../words";
import { options } from "../form";
import { savingEachField } from "./editable-sheet";
import { type Control, readControl } from "./editing";
import { itemSections } from "./item-fields";

export class GritItemSheet extends savingEachField(BaseItemSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-item"],
    position: { width: 520, height: "auto" as const },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { removeProperty: GritItemSheet.#removeProperty },
  };

  static override PARTS = { body: { template: templatePath("item"), templates: PARTIAL_PATHS, scrollable: [""] } };

  static async #removeProperty(this: GritItemSheet, _event: Event, target: HTMLElement): Promise<void> {
    await this.#setProperties(this.#properties.filter(({ key }) => key !== target.dataset.property));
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
    const addable = PROPERTIES.filter((key) => !held.some((property) => property.key === key));
    return {
      tabs: {},
      rootId: this.id,
      editable: this.isEditable,
      name: item.name,
      img: this.document.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      sections: itemSections(item),
      properties: "properties" in item.system && {
        held: held.map(({ key, value }) => ({ key, value, label: word(`property.${key}`) })),
        addable: options(addable, "property").sort((a, b) => a.label.localeCompare(b.label)),
      },
    };
  }

  protected saveField(control: Control): Promise<unknown> {
    const { name, value, dataset } = control;
    if (name === "addProperty" && isOneOf(PROPERTIES, value))
      return this.#setProperties([...this.#properties, { key: value, value: "" }]);
    if (!dataset.property) return this.document.update({ [name]: readControl(this.document, name, control) });
    if (dataset.property === "versatile") parseFormula(value);
    return this.#setProperties(
      this.#properties.map((held) => (held.key === dataset.property ? { ...held, value: value.trim() } : held)),
    );
  }
}
