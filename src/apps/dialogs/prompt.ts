import { PARTIAL_PATHS, type PartState, TemplatedApplication, templatePath } from "../../foundry/applications";
import { Refusal, unlessRefused } from "../../rules/text";
import { orNotice, say } from "../../words";
import { Entries, type Field } from "../form";

export interface Section {
  legend?: string;
  /** It starts closed, under its legend. */
  folded?: boolean;
  fields: Field[];
}

export interface Question<Result> {
  title: string;
  submit: string;
  /** As a function it is asked again after each change, for a window whose choices depend on each other. */
  sections: Section[] | ((entries?: Entries) => Section[]);
  /** May refuse, and then the window stays open with what was typed. */
  read(entries: Entries): Result | Promise<Result>;
  /** Lines that say what the present entries would do. */
  preview?(entries: Entries): string[];
  width?: number;
}

function shapeOf(sections: readonly Section[]): string {
  const shape = ({ name, kind, value, options }: Field) => [
    name,
    kind === "lines" && value,
    options?.map((option) => option.value),
  ];
  return JSON.stringify(sections.map(({ fields }) => fields.map(shape)));
}

/** In "Name: Task", a long name would push the task out of the title bar. */
const withShortName = (title: string) => title.replace(/^([^:]{22})[^:]{3,}(?=: )/u, "$1…");

/** The one dialog behind every question that the system asks. */
export class Prompt<Result> extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["gg", "gg-prompt"],
    position: { width: 440 },
    form: { handler: Prompt.#submit, closeOnSubmit: false },
  };

  static override PARTS = {
    body: { template: templatePath("dialogs/prompt"), templates: PARTIAL_PATHS, scrollable: [".gg-prompt-sections"] },
  };

  /** Resolves to null if the window is closed instead. */
  static ask<Result>(question: Question<Result>): Promise<Result | null> {
    const sections = typeof question.sections === "function" ? question.sections() : question.sections;
    return new Promise((resolve) => void new Prompt(question, sections, resolve).render({ force: true }));
  }

  static async #submit(this: Prompt<unknown>): Promise<void> {
    const read = await orNotice(async () => ({ result: await this.question.read(this.#entries) }));
    if (!read) return;
    this.resolve(read.result);
    await this.close({ animate: false });
  }

  private constructor(
    private readonly question: Question<Result>,
    private sections: Section[],
    private readonly resolve: (result: Result | null) => void,
  ) {
    super({ window: { title: withShortName(question.title) }, position: { width: question.width ?? 440 } });
  }

  get #entries(): Entries {
    return new Entries(this.element as HTMLFormElement);
  }

  protected override async _prepareContext() {
    return {
      tabs: {},
      rootId: this.id,
      sections: this.sections.filter(({ fields }) => fields.length > 0),
      submit: this.question.submit,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    // Not on "change", which comes as a field is left: drawing again then would swallow the click that left it.
    this.element.addEventListener("input", () => this.#follow());
    this.element.addEventListener("toggle", () => this.setPosition(), { capture: true });
    this.element.querySelector<HTMLElement>("[autofocus], button[type=submit]")?.focus();
  }

  protected override async _onRender(): Promise<void> {
    // A new choice of action brings choices of its own, so the window may need to settle twice.
    this.#follow();
    // A window that has grown may reach below the screen.
    this.setPosition();
  }

  /** Typing goes on while the window is drawn again, so text and caret are carried over at the last moment. */
  protected override _syncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._syncPartState(partId, fresh, prior, state);
    for (const typed of prior.querySelectorAll<HTMLInputElement>("input[type=text]")) {
      const input = fresh.querySelector<HTMLInputElement>(`input[name="${typed.name}"]`);
      if (!input) continue;
      input.value = typed.value;
      input.setSelectionRange(typed.selectionStart, typed.selectionEnd);
    }
  }

  #follow(): void {
    this.#reshape();
    this.#showPreview();
    // Only what scrolls is a stop for the keyboard, which could not read it otherwise.
    for (const region of this.element.querySelectorAll<HTMLElement>("output, .gg-prompt-sections")) {
      if (region.scrollHeight > region.clientHeight && !region.querySelector("[name]")) region.tabIndex = 0;
      else region.removeAttribute("tabindex");
    }
  }

  /** Draws the window again, with what was entered, if other controls now apply. */
  #reshape(): void {
    const { sections: build } = this.question;
    if (typeof build !== "function") return;
    const entries = this.#entries;
    const fresh = unlessRefused(() => build(entries));
    if (!fresh || shapeOf(fresh) === shapeOf(this.sections)) return;
    const drawn = new Set(this.sections.flatMap(({ fields }) => fields.map(({ name }) => name)));
    const open = [...this.element.querySelectorAll("details[open] > summary")].map(({ textContent }) => textContent);
    this.sections = fresh.map((section) => ({
      ...section,
      open: open.includes(section.legend ?? ""),
      fields: section.fields.map((field) => (drawn.has(field.name) ? entries.refill(field) : field)),
    }));
    void this.render();
  }

  #showPreview(): void {
    const output = this.element.querySelector("output");
    if (!output) return;
    try {
      output.textContent = (this.question.preview?.(this.#entries) ?? []).join("\n");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      output.textContent = say(error.reason);
    }
  }

  protected override _onClose(): void {
    this.resolve(null);
  }
}
