import { deepClone, isPlainObject } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { Semaphore } from "../core/async.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML, h, iconButton } from "../core/html.ts";
import { game, isV14, ui } from "../core/state.ts";
import { lacks } from "../core/unimplemented.ts";
import { FormDataExtended } from "./form-data.ts";
import { nextLayer, onDrag, placeWindow } from "./window.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastAppId = 0;

/** Objects merge and arrays join, so a subclass adds to its parents' classes and actions. */
function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlainObject(value) && isPlainObject(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 {
  // biome-ignore lint/complexity/useLiteralKeys: a field may be named "constructor" only in this form.
  declare ["constructor"]: typeof ApplicationV2;

  static RENDER_STATES = STATES;
  static TABS: Data = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    for (let cls = this; cls !== Function.prototype; cls = Object.getPrototypeOf(cls)) yield cls;
  }

  readonly options: Data;
  position: Data;
  tabGroups: Record<string, string | null> = {};
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #window: Record<string, HTMLElement> = {};
  #queue = new Semaphore(1);

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(given: Data): Data {
    const chain = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const options = [...chain.map((cls) => cls.DEFAULT_OPTIONS), given].reduce(mergeOptions, {});
    options.uniqueId = String(++lastAppId);
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Null while the application is closed. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get window(): Record<string, HTMLElement> {
    return this.#window;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get state(): number {
    return this.#state;
  }

  /** False during a re-render too. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  render(options: boolean | Data = {}, more: Data = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: Data): Promise<this> {
    const first = !this.#element;
    if (first && !options.force) return this;
    options.isFirstRender = first;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn(escapeHTML((error as Error).message));
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    try {
      if (first) this.#element = await this._renderFrame(options);
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.element, options);
    } catch (cause) {
      this.#state = STATES.ERROR;
      if (first) this.#element = null;
      throw new Error(`Failed to render Application "${this.id}": ${(cause as Error).message}`, { cause });
    }
    if (first) {
      instances.set(this.id, this);
      this._attachFrameListeners();
      this._insertElement(this.element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.force) this.bringToFront();
    this.setPosition(options.position);

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    await this._postRender(context, options);
    return this;
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  _canRender(_options: Data): unknown {
    return undefined;
  }

  /** The title is set on the first render only, unless a caller or subclass passes one. */
  _configureRenderOptions(options: Data): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options: Data): Promise<Data> {
    const [only, ...others] = Object.keys(this.constructor.TABS);
    return only && !others.length ? { tabs: this._prepareTabs(only) } : {};
  }

  _getTabsConfig(group: string): Data | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab: Data) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true }: Data = {}): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    const all = (selector: string) => [
      ...this.element.querySelectorAll<HTMLElement>(`${selector}[data-group="${group}"]`),
    ];
    const links = all(".tabs [data-tab]");
    if (!links.some((link) => link.dataset.tab === tab))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const each of [...links, ...all(".tab")]) each.classList.toggle("active", each.dataset.tab === tab);
    for (const link of links)
      if (link instanceof HTMLButtonElement) link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _getHeaderControls(): Data[] {
    return [...this.options.window.controls];
  }

  async _renderFrame(_options: Data): Promise<HTMLElement> {
    const { tag, classes, window: config } = this.options;
    const frame: HTMLElement = h(tag, { id: this.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
    if (!this.hasFrame) return frame;
    const controls = this._getHeaderControls()
      .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible))
      .map(({ icon, label, action, onClick }) =>
        iconButton("", game.i18n.localize(label), {
          class: `header-control icon ${icon}`,
          "data-action": action,
          onclick: onClick,
        }),
      );
    const title = h("h1", { class: "window-title" });
    const close = iconButton("xmark", "Close window", {
      class: "header-control icon fa-solid fa-xmark",
      "data-action": "close",
    });
    const header = h(
      "header",
      { class: "window-header" },
      config.icon && h("i", { class: `window-icon ${config.icon}` }),
      title,
      controls,
      close,
    );
    const content = h(config.contentTag, { class: ["window-content", ...config.contentClasses].join(" ") });
    this.#window = { header, title, close, content };
    if (config.resizable) this.#window.resize = h("div", { class: "window-resize-handle" });
    frame.append(header, content, this.#window.resize ?? "");
    return frame;
  }

  async _renderHTML(_context: Data, _options: Data): Promise<Loose> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: Loose, _content: HTMLElement, _options: Data): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _updateFrame(options: Data): void {
    if (this.#window.title && options.window?.title !== undefined)
      this.#window.title.textContent = options.window.title;
  }

  async _preFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _preRender(_context: Data, _options: Data): Promise<void> {}
  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _onRender(_context: Data, _options: Data): Promise<void> {}
  async _postRender(_context: Data, _options: Data): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
      return this;
    });
  }

  _tearDown(_options: Data): void {
    this.#element?.remove();
    this.#element = null;
    this.#window = {};
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  setPosition(position: Data = {}): Data {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) this.position = placeWindow(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (!this.#element || !this.hasFrame) return;
    this.position.zIndex = nextLayer();
    this.#element.style.zIndex = this.position.zIndex;
  }

  _attachFrameListeners(): void {
    const { element, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), true);
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    if (this.form) {
      element.addEventListener("submit", (event) => this._onSubmitForm(options.form, event));
      element.addEventListener("change", (event) => this._onChangeForm(options.form, event));
    }
    const { header, resize } = this.#window;
    if (header) {
      onDrag(header, () => {
        const { left, top } = this.position;
        return (dx, dy) => this.setPosition({ left: left + dx, top: top + dy });
      });
    }
    if (resize) {
      onDrag(resize, () => {
        const { offsetWidth, offsetHeight } = element;
        return (dx, dy) => this.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
      });
    }
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    // Generation 14 lists the header's controls in a menu, and gives that menu's button as the target.
    const given =
      isV14 && target.matches(".header-control") ? h("button", { "data-action": "toggleControls" }) : target;
    if (action === "close") {
      if (event.button === 0) void this.close();
    } else if (action === "tab") {
      if (event.button === 0) this.changeTab(tab, group, { event });
    } else if (!entry) this._onClickAction(event, given);
    else if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, given);
  }

  _onChangeForm(formConfig: Data, event: Event): void {
    if (formConfig.submitOnChange) void this._onSubmitForm(formConfig, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Data, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(escapeHTML((error as Error).message));
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(submitOptions: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler)
      throw new Error(`The ${this.constructor.name} Application does not support a single top-level form.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), submitOptions);
  }
}

lacks(ApplicationV2.prototype, "ApplicationV2", [
  "minimize",
  "maximize",
  "toggleControls",
  "_createContextMenu",
  "addEventListener",
]);

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  void windows.sort((a, b) => b.position.zIndex - a.position.zIndex)[0]?.close();
});

addEventListener("resize", () => {
  for (const app of instances.values()) app.setPosition();
});
