import type { Data } from "../../common/types.ts";
import { Collection } from "../core/collection.ts";
import { h, iconButton, withHTML } from "../core/html.ts";
import { game } from "../core/state.ts";

const GAP_PX = 18;

/** Beside the target where there is room, and otherwise below it. It always stays on the screen. */
function placeBeside(box: HTMLElement, { left, right, top, bottom }: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = box;
  const beside = [right + GAP_PX, left - GAP_PX - width].find((x) => x >= 0 && x + width <= innerWidth);
  box.style.left = `${beside ?? Math.min(left, innerWidth - width)}px`;
  box.style.top = `${Math.min(beside === undefined ? bottom + GAP_PX : top, innerHeight - height)}px`;
}

/** A series of guided steps. Its progress lasts until the page is reloaded. */
export class Tour {
  static readonly STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static HIGHLIGHT_PADDING = 10;
  static activeTour: Tour | null = null;

  static get tourInProgress(): boolean {
    return Tour.activeTour !== null;
  }

  config: Data;
  id: string;
  namespace: string;
  targetElement?: Element | null;
  #index = -1;
  #shown: HTMLElement[] = [];

  constructor(config: Data) {
    this.config = structuredClone(config);
    this.id = config.id;
    this.namespace = config.namespace;
  }

  get key(): string {
    return `${this.namespace}.${this.id}`;
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get description(): string {
    return game.i18n.localize(this.config.description ?? "");
  }

  get steps(): Data[] {
    return this.config.steps.filter(({ restricted }: Data) => !restricted || game.user.isGM);
  }

  get stepIndex(): number | null {
    return this.status === Tour.STATUS.COMPLETED ? null : this.#index;
  }

  get currentStep(): Data | null {
    return this.steps[this.#index] ?? null;
  }

  get hasNext(): boolean {
    return this.#index < this.steps.length - 1;
  }

  get hasPrevious(): boolean {
    return this.#index > 0;
  }

  get canStart(): boolean {
    return true;
  }

  get status(): string {
    if (this.#index < 0) return Tour.STATUS.UNSTARTED;
    return this.#index < this.steps.length ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start(): Promise<void> {
    const resumes = this.config.canBeResumed && this.status === Tour.STATUS.IN_PROGRESS;
    return this.progress(resumes ? this.#index : 0);
  }

  next(): Promise<void> {
    return this.progress(this.#index + 1);
  }

  previous(): Promise<void> {
    return this.progress(this.#index - 1);
  }

  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    void this._postStep();
    Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (index < -1 || index > this.steps.length) throw new Error(`The tour ${this.key} has no step ${index}.`);
    if (Tour.activeTour !== this) Tour.activeTour?.exit();
    await this._postStep();
    this.#index = index;
    const step = this.currentStep;
    Tour.activeTour = step && this;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement?.checkVisibility()) {
      this.exit();
      throw new Error(`The tour ${this.key} found nothing to show at "${step.selector}".`);
    }
    await this._renderStep();
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async _preStep(): Promise<void> {}

  async _postStep(): Promise<void> {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  async _renderStep(): Promise<void> {
    const { title, content } = this.currentStep as Data;
    const button = (action: "exit" | "previous" | "next", symbol: string, label: string) =>
      iconButton(symbol, label, { "data-action": action, onclick: () => this[action]() });
    const next = this.hasNext ? button("next", "chevron-right", "Next") : button("next", "check", "Finish");
    const box = h(
      "aside",
      { class: "tour", role: "dialog", "aria-label": this.title },
      h("header", {}, h("h3", {}, game.i18n.localize(title)), button("exit", "xmark", "Leave the tour")),
      withHTML(h("p"), game.i18n.localize(content)),
      h(
        "footer",
        {},
        h("span", {}, `Step ${this.#index + 1} of ${this.steps.length}`),
        this.hasPrevious && button("previous", "chevron-left", "Back"),
        next,
      ),
    );
    box.addEventListener("keydown", ({ key }) => key === "Escape" && this.exit());
    const target = this.targetElement?.getBoundingClientRect() ?? new DOMRect(innerWidth / 3, innerHeight / 3);
    const fade = h("div", { class: "tour-fadeout" });
    const margin = this.targetElement ? Tour.HIGHLIGHT_PADDING : 0;
    Object.assign(fade.style, {
      left: `${target.left - margin / 2}px`,
      top: `${target.top - margin / 2}px`,
      width: `${target.width + margin}px`,
      height: `${target.height + margin}px`,
    });
    this.#shown = [h("div", { class: "tour-overlay" }), fade, box];
    document.body.append(...this.#shown);
    placeBeside(box, target);
    next.focus();
  }
}

export class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    Object.assign(tour, { namespace, id });
    if (this.has(tour.key)) throw new Error(`The tour ${tour.key} is already registered.`);
    this.set(tour.key, tour);
  }
}
