import type { Data, Loose } from "../../common/types.ts";
import { cleanHTML, h } from "../core/html.ts";
import { game } from "../core/state.ts";
import { lacks } from "../core/unimplemented.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  /** Resolves to the button's callback value, or else its action, or to null when dismissed. */
  static wait({ rejectClose = false, close, render, ...config }: Data = {}): Promise<Loose> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.#rendered = () => render?.(new Event("render"), dialog);
      dialog.#closed = () => {
        const result = close?.(new Event("close"), dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      };
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: Data = {}): Promise<Loose> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static confirm({ yes, no, buttons = [], ...config }: Data = {}): Promise<Loose> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static input({ ok, ...config }: Data = {}): Promise<Loose> {
    const callback = (_event: Event, button: HTMLButtonElement) =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  #rendered?: () => void;
  #closed?: () => void;

  override _initializeApplicationOptions(given: Data): Data {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    const { content = "" } = options;
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a <div> with no attributes.");
    }
    // An element is trusted, but only its markup is used: listeners on it are lost.
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    options.buttons = Object.fromEntries(options.buttons.map((button: Data) => [button.action, button]));
    return options;
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const configs = Object.values<Data>(this.options.buttons);
    const preferred = configs.find((config) => config.default) ?? configs[0];
    const buttons = configs.map((config) => {
      const { action, label, icon, type = "submit", disabled } = config;
      const attributes = {
        type,
        disabled,
        class: config.class,
        "data-action": action,
        autofocus: config === preferred,
      };
      return h("button", attributes, icon && h("i", { class: icon }), h("span", {}, game.i18n.localize(label)));
    });
    const content = h("div", { class: "dialog-content standard-form" });
    content.innerHTML = this.options.content;
    const onsubmit = (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event);
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      content,
      h("footer", { class: "form-footer" }, buttons),
    );
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
  }

  override _onClickAction(event: MouseEvent, target: HTMLButtonElement): void {
    if (event.button === 0 && (target.dataset.action ?? "") in this.options.buttons) void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLButtonElement | null, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action ?? ""];
    const enabled = [...this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled")];
    for (const each of enabled) each.disabled = true;
    try {
      const result = (await button?.callback?.(event, target, this)) ?? button?.action;
      await this.options.submit?.(result, this);
    } finally {
      for (const each of enabled) each.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  override async _postRender(): Promise<void> {
    this.#rendered?.();
  }

  override _onClose(): void {
    this.#closed?.();
  }
}

lacks(DialogV2, "DialogV2", ["query"]);
