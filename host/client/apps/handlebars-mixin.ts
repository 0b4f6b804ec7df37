import { deepClone } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { h } from "../core/html.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

const within = (part: HTMLElement, selector: string) => (selector ? part.querySelector<HTMLElement>(selector) : part);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    /** Unlike `DEFAULT_OPTIONS`, a subclass's `PARTS` replaces its parent's. */
    static PARTS: Record<string, Data> = {};
    #descriptors: Record<string, Data> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: Data): Record<string, Data> {
      return deepClone((this.constructor as Loose).PARTS);
    }

    override _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: Data): Promise<void> {
      await super._preRender(context, options);
      const parts = Object.values(this.#descriptors);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: Data): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: Data): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`Part "${partId}" is not a template part of ${this.constructor.name}.`);
        const holder = h("div");
        holder.innerHTML = await renderTemplate(
          part.template,
          await this._preparePartContext(partId, context, options),
        );
        if (!part.root && holder.children.length !== 1)
          throw new Error(`Template part "${partId}" must render a single HTML element.`);
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = partId;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[partId] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const root = this.#descriptors[partId]?.root;
        const slot = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const prior = root && !this.#parts[partId] ? null : slot;
        const element = root ? content : fresh;
        const state: Data = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(partId, element, prior, state);
        this.#parts[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }

    /** Keeps scroll positions, and focus that can be found again by id or name. Half-typed text is lost, and an id is not escaped. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: Data): void {
      const focus = prior.querySelector<HTMLInputElement>(":focus");
      if (focus?.id) state.focus = `#${focus.id}`;
      else if (focus?.name) state.focus = `${focus.tagName}[name="${CSS.escape(focus.name)}"]`;
      state.scrollPositions = (this.#descriptors[partId]?.scrollable ?? []).map((selector: string) => {
        const scroller = within(prior, selector);
        return [selector, scroller?.scrollTop ?? 0, scroller?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: Data): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(within(fresh, selector) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: Data): void {
      for (const [selector, config] of Object.entries<Data>(this.#descriptors[partId]?.forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
