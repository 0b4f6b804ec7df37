import { expandObject, getProperty, mergeObject } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { h } from "../core/html.ts";
import { game } from "../core/state.ts";
import type { Document } from "../documents/document.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormDataExtended } from "./form-data.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
) {
  if (!this.isEditable) return;
  const { updateData, ...updateOptions } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), updateOptions);
}

/** There is no file picker, so the path is typed. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path)
    throw new Error("The editImage action is available only for IMG elements with data-edit.");
  if (!this.isEditable) return;
  const input = h("input", {
    type: "text",
    name: "src",
    value: getProperty(this.document._source, path),
    autofocus: true,
  });
  const answer = await DialogV2.input({
    window: { title: "Choose an image" },
    content: h("div", {}, h("label", {}, "Path or address", input)),
  });
  if (answer) await this.document.update({ [path]: answer.src });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument, submitOnChange: false, closeOnSubmit: false },
  };

  override _initializeApplicationOptions(given: Data): Data {
    if (!given.document) throw new Error("A DocumentSheetV2 must be given a document.");
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): Document {
    return this.options.document;
  }

  override get title(): string {
    return `${this.document.constructor.defaultName(this.document)}: ${this.document.name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error("You do not have permission to view this sheet.");
  }

  override _configureRenderOptions(options: Data): void {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: Data): Promise<Data> {
    const { document } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable: this.isEditable };
    return { ...(await super._prepareContext(options)), ...own, user: game.user, rootId: this.id };
  }

  /** A subclass that skips `super` here is never re-rendered when its document changes. */
  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are disabled too, tab buttons included. */
  _toggleDisabled(disabled: boolean): void {
    const controls = (this.window.content ?? this.element).querySelectorAll(
      "input, select, textarea, button, prose-mirror",
    );
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }
}

/** It handles no drops: only generation 14's does, so a system cannot count on it. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Loose {
    return this.document.parent;
  }
}
