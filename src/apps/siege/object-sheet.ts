import { BaseActorSheet, PARTIAL_PATHS, type Parts, templatePath } from "../../foundry/applications";
import { lazy } from "../../lazy";
import type { CreatureActor } from "../../referee/actors";
import { orNotice } from "../../words";
import { once } from "../once";
import { savingEachField } from "../sheets/editable-sheet";
import { type Control, isControl } from "../sheets/editing";

const workings = lazy(() => import("./sheet-workings"));

/** For siege weapons and structures. All but its frame is loaded when one is first opened. */
export class ObjectSheet extends savingEachField(BaseActorSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-object"],
    position: { width: 560 },
    form: { submitOnChange: true },
    actions: { work: ObjectSheet.#work },
  };

  static override PARTS: Parts = {
    body: { template: templatePath("siege/sheet"), templates: PARTIAL_PATHS, scrollable: [".gg-object-body"] },
  };

  /** Who this user has at work on it. */
  #worker = "";

  static #work(this: ObjectSheet, event: Event, { dataset }: HTMLElement): void {
    const click = { actor: this.#actor, worker: this.#worker, event };
    void once(`${this.id} ${dataset.key}`, event, async () => (await workings()).press(dataset.key ?? "", click));
  }

  get #actor(): CreatureActor {
    return this.document as CreatureActor;
  }

  protected override async _prepareContext() {
    const context = await (await workings()).objectContext(this.#actor, this.#worker);
    this.#worker = context.worker;
    const isOpen = Boolean(this.element?.querySelector("details[open]"));
    return { ...context, tabs: {}, rootId: this.id, editable: this.isEditable, isOpen };
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    // Foundry disables every control for an observer, whose character may still work the weapon.
    for (const control of this.element.querySelectorAll<HTMLButtonElement>("[data-crewed]")) control.disabled = false;
  }

  protected override _onChangeForm(config: never, event: Event): void {
    const { target } = event;
    if (!isControl(target) || !target.matches("[data-crewed]")) super._onChangeForm(config, event);
    else void orNotice(() => this.#changeWorker(target)).then(() => this.render());
  }

  async #changeWorker(control: Control): Promise<void> {
    if (control.name === "worker") this.#worker = control.value;
    else await (await workings()).train(this.#worker, (control as HTMLInputElement).checked);
  }

  protected async saveField(control: Control): Promise<unknown> {
    return (await workings()).saveField(this.#actor, control);
  }
}
